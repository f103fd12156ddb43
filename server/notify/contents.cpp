#include "notify/contents.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/alerts.hpp"
#include "hexmarch/detail/words.hpp"
#include "notify/policy.hpp"

namespace hexmarch::server {
namespace {

using Part = NoticeContent::Part;

/// Names two at most, and counts the rest.
std::string name_seats(const Game& game, const std::vector<Seat>& seats) {
  const auto name = [&](std::size_t at) { return game.name_of(*game.find(seats.at(at))); };
  if (seats.size() == 1) return name(0);
  if (seats.size() == 2) return name(0) + " and " + name(1);
  return fmt::format("{} and {} others", name(0), seats.size() - 1);
}

Part describe_attack(const Game& game, const Player& reader, const AttackAlert& attack) {
  const std::string attacked = fmt::format(
      "{} attacked you at {}{}.", name_seats(game, {attack.rivals.begin(), attack.rivals.end()}),
      to_string(attack.first),
      attack.hexes > 1 ? " and " + hexes_in_words(attack.hexes - 1) + " more" : "");
  if (reader.out) {
    return {NoticeKind::attacked, "You are out", attacked + " You lost your last hex."};
  }
  return {NoticeKind::attacked, "You were attacked",
          attacked + (attack.lost == 0 ? " You lost no land."
                                       : " You lost " + hexes_in_words(attack.lost) + ".")};
}

void describe_alerts(const Game& game, const SeatAlerts& alerts, NoticeContent& content) {
  if (alerts.attack)
    content.parts.push_back(describe_attack(game, *content.reader, *alerts.attack));
  if (const auto& calamities = alerts.calamities) {
    content.parts.push_back(
        {NoticeKind::calamity, "Calamity",
         fmt::format("Your land at {} ran short of supply, and {} perished.",
                     to_string(calamities->first), detail::armies_in_words(calamities->lost))});
  }
  if (const auto& massing = alerts.massing) {
    content.parts.push_back(
        {NoticeKind::massing, "An enemy is massing",
         fmt::format("{} now has {} on your border, near {}.", name_seats(game, {massing->rival}),
                     detail::armies_in_words(massing->armies), to_string(massing->strongest))});
  }
}

void describe_turn(const Game& before, const Change& change, NoticeContent& content) {
  const Game& game = change.game;
  const Player& reader = *content.reader;
  if (before.status == Status::open) {
    content.parts.push_back({NoticeKind::started, "The game has started",
                             fmt::format("You are one of {} players.", game.players.size())});
  }
  if (reader.is_absent(change.now)) return;
  if (change.alerts && change.alerts->of.contains(reader.seat)) {
    describe_alerts(game, change.alerts->of.at(reader.seat), content);
  }
  if (!reader.plays_on()) return;
  const std::string turn = "Turn " + std::to_string(game.turn.number);
  const bool again = game.rollbacks != before.rollbacks;
  content.parts.push_back({NoticeKind::turn, turn,
                           turn + (again ? " is to be played again." : " is open for orders.")});
}

Part describe_result(const Game& game, const Player& reader) {
  const Result& result = *game.result;
  const bool won = std::ranges::count(result.winners, reader.seat) > 0;
  if (result.reason == Ending::draw) {
    return {NoticeKind::game_over, "Game over",
            won ? "The game ended in a draw, which you share." : "The game ended in a draw."};
  }
  if (won) {
    return {NoticeKind::game_over, "You won",
            result.winners.size() == 1 ? "The game is over, and you won."
                                       : "The game is over, and you share the win."};
  }
  return {NoticeKind::game_over, "Game over",
          result.winners.empty() ? "The game is over, with no winner."
                                 : name_seats(game, result.winners) + " won the game."};
}

Part describe_cancellation(const Game& game) {
  if (game.cancel_cause == CancelCause::declined) {
    return {NoticeKind::game_over, "Declined", "The challenge was declined."};
  }
  return {NoticeKind::game_over, "Cancelled",
          game.cancel_cause == CancelCause::expired
              ? "The game was cancelled, since its seats did not fill in time."
              : "The game was cancelled."};
}

Part describe_challenge(const Game& game) {
  return {NoticeKind::challenge, "You are challenged",
          (game.hides_names() ? "Somebody" : game.setup->creator.name) +
              " challenges you to a game. Accept or decline."};
}

/// An admin who plays alone needs no telling of what it did itself.
bool hears_announcements(const Game& game, const Player& reader) {
  return game.is_under_way() && reader.plays_on() &&
         (!reader.account->admin || std::ranges::count_if(game.players, &Player::has_account) > 1);
}

void describe_event(const Game& before, const Change& change, GameEvent::Kind kind,
                    NoticeContent& content) {
  const Game& game = change.game;
  const auto say = [&](Part part) { content.parts.push_back(std::move(part)); };
  switch (kind) {
    case GameEvent::Kind::turn: return describe_turn(before, change, content);
    case GameEvent::Kind::finished: return say(describe_result(game, *content.reader));
    case GameEvent::Kind::cancelled:
      if (game.cancel_cause == CancelCause::declined && content.reader->invited) return;
      return say(describe_cancellation(game));
    case GameEvent::Kind::challenge: return say(describe_challenge(game));
    case GameEvent::Kind::roll_call:
      return say({NoticeKind::roll_call, "Roll call",
                  "The game is about to start. Say that you are here, or you lose your seat."});
    case GameEvent::Kind::stand_in:
      if (!content.reader->stand_in) return;
      return say({NoticeKind::stand_in, "The computer plays for you",
                  "You missed too many turns, so the computer stands in. Give orders to take your "
                  "seat back, before a substitute claims it."});
    case GameEvent::Kind::announcement:
      if (!hears_announcements(game, *content.reader)) return;
      return say({NoticeKind::announcement, "An admin stepped in",
                  "An admin has changed the game. Its page says how."});
    default: return;
  }
}

Part describe_outcome(const Game& game, const AccountEvent& event) {
  using enum AccountEvent::Kind;
  const auto lost = [](const char* how) {
    return Part{NoticeKind::stand_in, "You lost your seat", how};
  };
  const std::string answerer =
      event.answerer && !game.setup->terms.anonymous ? event.answerer->name : "A player";
  switch (event.kind) {
    case seat_assigned:
      return {NoticeKind::stand_in, "You have a seat",
              "An admin has given you a seat in this game."};
    case seat_claimed:
      return {NoticeKind::stand_in, "You have a seat", "You have taken a seat as a substitute."};
    case seat_lost_to_substitute:
      return lost("A substitute took your seat while the computer stood in for you.");
    case seat_lost_to_admin: return lost("An admin has given your seat away.");
    case seat_emptied: return lost("You were removed from the game before it started.");
    case roll_call_missed: return lost("You did not answer the roll call in time.");
    case challenge_lapsed:
      return {NoticeKind::challenge, "The challenge is off", "No seat is held for you any longer."};
    case challenge_accepted:
      return {NoticeKind::challenge, "Challenge accepted", answerer + " accepted your challenge."};
    case challenge_declined: break;
  }
  return {NoticeKind::challenge, "Challenge declined", answerer + " declined your challenge."};
}

/// A seated challenger whose game a refusal cancels hears of that, and of nothing else.
bool needs_telling(const Game& game, const AccountEvent& event) {
  return game.status != Status::cancelled || game.seat_of(event.reader) == nobody;
}

/// One line, short enough for every channel.
std::string excerpt_of(std::string_view text) {
  constexpr std::size_t most_bytes = 300;
  std::string excerpt(first_bytes(text, most_bytes));
  std::ranges::replace_if(excerpt, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text.size() > most_bytes ? excerpt + "…" : excerpt;
}

}  // namespace

std::vector<NoticeContent> contents_of_change(const Game& before, const Change& change) {
  std::vector<NoticeContent> contents;
  for (const GameEvent& event : change.events) {
    if (event.kind >= GameEvent::Kind::changed) continue;
    for (const Player& player : change.game.players) {
      const bool hears = event.only.empty() || std::ranges::count(event.only, player.seat) > 0;
      if (!player.account || !hears) continue;
      NoticeContent content{
          .user = &*player.account, .reader = &player, .is_for_invitee = player.invited};
      describe_event(before, change, event.kind, content);
      if (!content.parts.empty()) contents.push_back(std::move(content));
    }
  }
  for (const AccountEvent& event : change.account_events) {
    if (!needs_telling(change.game, event)) continue;
    contents.push_back({.user = &event.reader,
                        .parts = {describe_outcome(change.game, event)},
                        .is_for_invitee = event.kind == AccountEvent::Kind::challenge_lapsed,
                        .subject = event.answerer ? "/" + event.answerer->id : ""});
  }
  return contents;
}

std::vector<NoticeContent> contents_of_reminders(const Game& game, Instant now) {
  const int turn = game.turn.number;
  const Part reminder{NoticeKind::deadline, fmt::format("Turn {} ends soon", turn),
                      fmt::format("You have saved no orders for turn {}.", turn)};
  std::vector<NoticeContent> contents;
  for (const Player& player : game.players) {
    if (owes_orders(player, now)) contents.push_back({&*player.account, &player, {reminder}});
  }
  return contents;
}

std::vector<NoticeContent> contents_of_message(const Game& game, Seat from,
                                               const std::vector<Seat>& to, std::string_view text) {
  const std::string sender = name_seats(game, {from});
  const Part message{NoticeKind::message, "Message from " + sender,
                     sender + ": " + excerpt_of(text)};
  std::vector<NoticeContent> contents;
  for (const Player& player : game.players) {
    if (!player.account || player.seat == from) continue;
    if (std::ranges::count(to, player.seat) > 0)
      contents.push_back({&*player.account, &player, {message}});
  }
  return contents;
}

std::optional<Notice> compose_notice(const Game& game, const NoticeContent& content,
                                     NoticeKinds wanted, Instant now) {
  Notice notice{.path = "/games/" + game.setup->id,
                .reader = game.hides_names() ? "" : content.user->name,
                .at = now,
                .game = game.setup->id,
                .turn = game.turn,
                .rollbacks = game.rollbacks,
                .is_outcome = content.reader == nullptr};
  for (const Part& part : content.parts) {
    if (!wanted.has(part.kind)) continue;
    if (notice.kinds.empty() || part.kind > notice.kind) {
      notice.kind = part.kind;
      notice.title = game.setup->name + ": " + part.headline;
    }
    (notice.text += notice.kinds.empty() ? "" : " ") += part.sentence;
    notice.kinds.add(part.kind);
  }
  if (notice.kinds.empty()) return std::nullopt;
  return notice;
}

}  // namespace hexmarch::server
