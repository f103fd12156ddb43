#include "notify/drafts.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/tidings.hpp"
#include "hexmarch/detail/words.hpp"
#include "notify/policy.hpp"

namespace hexmarch::server {
namespace {

using Part = Draft::Part;

/// Names two at most, and counts the rest.
std::string name_seats(const Game& game, const std::vector<Seat>& seats) {
  const auto name = [&](std::size_t at) { return game.name_of(*game.find(seats.at(at))); };
  if (seats.size() == 1) return name(0);
  if (seats.size() == 2) return name(0) + " and " + name(1);
  return fmt::format("{} and {} others", name(0), seats.size() - 1);
}

Part word_assault(const Game& game, const Player& reader, const Assault& assault) {
  const std::string attacked = fmt::format(
      "{} attacked you at {}{}.", name_seats(game, {assault.rivals.begin(), assault.rivals.end()}),
      to_string(assault.first),
      assault.hexes > 1 ? " and " + hexes_in_words(assault.hexes - 1) + " more" : "");
  if (reader.out) {
    return {NoticeKind::attacked, "You are out", attacked + " You lost your last hex."};
  }
  return {NoticeKind::attacked, "You were attacked",
          attacked + (assault.lost == 0 ? " You lost no land."
                                        : " You lost " + hexes_in_words(assault.lost) + ".")};
}

void word_tidings(const Game& game, const SeatTidings& tidings, Draft& draft) {
  if (tidings.assault) draft.parts.push_back(word_assault(game, *draft.reader, *tidings.assault));
  if (const auto& starving = tidings.starving) {
    draft.parts.push_back(
        {NoticeKind::calamity, "Calamity",
         fmt::format("Your land at {} ran short of supply, and {} perished.",
                     to_string(starving->first), detail::armies_in_words(starving->lost))});
  }
  if (const auto& massing = tidings.massing) {
    draft.parts.push_back(
        {NoticeKind::massing, "An enemy is massing",
         fmt::format("{} now has {} on your border, near {}.", name_seats(game, {massing->rival}),
                     detail::armies_in_words(massing->armies), to_string(massing->strongest))});
  }
}

void word_turn(const Game& before, const Change& change, Draft& draft) {
  const Game& game = change.game;
  const Player& reader = *draft.reader;
  if (before.status == Status::open) {
    draft.parts.push_back({NoticeKind::started, "The game has started",
                           fmt::format("You are one of {} players.", game.players.size())});
  }
  if (reader.is_absent(change.now)) return;
  if (change.tidings && change.tidings->of.contains(reader.seat)) {
    word_tidings(game, change.tidings->of.at(reader.seat), draft);
  }
  if (!reader.plays_on()) return;
  const std::string turn = "Turn " + std::to_string(game.turn.number);
  const bool again = game.rollbacks != before.rollbacks;
  draft.parts.push_back({NoticeKind::turn, turn,
                         turn + (again ? " is to be played again." : " is open for orders.")});
}

Part word_result(const Game& game, const Player& reader) {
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

Part word_cancellation(const Game& game) {
  if (game.cancel_cause == CancelCause::declined) {
    return {NoticeKind::game_over, "Declined", "The challenge was declined."};
  }
  return {NoticeKind::game_over, "Cancelled",
          game.cancel_cause == CancelCause::expired
              ? "The game was cancelled, since its seats did not fill in time."
              : "The game was cancelled."};
}

Part word_challenge(const Game& game) {
  return {NoticeKind::challenge, "You are challenged",
          (game.is_masked() ? "Somebody" : game.setup->creator.name) +
              " challenges you to a game. Accept or decline."};
}

/// An admin who plays alone needs no telling of what it did itself.
bool hears_announcements(const Game& game, const Player& reader) {
  return game.is_under_way() && reader.plays_on() &&
         (!reader.account->admin || std::ranges::count_if(game.players, &Player::has_account) > 1);
}

void word_news(const Game& before, const Change& change, News::Kind kind, Draft& draft) {
  const Game& game = change.game;
  const auto say = [&](Part part) { draft.parts.push_back(std::move(part)); };
  switch (kind) {
    case News::Kind::turn: return word_turn(before, change, draft);
    case News::Kind::finished: return say(word_result(game, *draft.reader));
    case News::Kind::cancelled:
      if (game.cancel_cause == CancelCause::declined && draft.reader->invited) return;
      return say(word_cancellation(game));
    case News::Kind::challenge: return say(word_challenge(game));
    case News::Kind::roll_call:
      return say({NoticeKind::roll_call, "Roll call",
                  "The game is about to start. Say that you are here, or you lose your seat."});
    case News::Kind::stand_in:
      if (!draft.reader->stand_in) return;
      return say({NoticeKind::stand_in, "The computer plays for you",
                  "You missed too many turns, so the computer stands in. Give orders to take your "
                  "seat back, before a substitute claims it."});
    case News::Kind::announcement:
      if (!hears_announcements(game, *draft.reader)) return;
      return say({NoticeKind::announcement, "An admin stepped in",
                  "An admin has changed the game. Its page says how."});
    default: return;
  }
}

Part word_outcome(const Game& game, const PersonalNews& news) {
  using enum PersonalNews::Kind;
  const auto lost = [](const char* how) {
    return Part{NoticeKind::stand_in, "You lost your seat", how};
  };
  const std::string answerer =
      news.answerer && !game.setup->terms.anonymous ? news.answerer->name : "A player";
  switch (news.kind) {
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
bool needs_telling(const Game& game, const PersonalNews& news) {
  return game.status != Status::cancelled || game.seat_of(news.reader) == nobody;
}

/// One line, short enough for every channel.
std::string excerpt_of(std::string_view text) {
  constexpr std::size_t most_bytes = 300;
  std::string excerpt(first_bytes(text, most_bytes));
  std::ranges::replace_if(excerpt, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text.size() > most_bytes ? excerpt + "…" : excerpt;
}

}  // namespace

std::vector<Draft> draft_news(const Game& before, const Change& change) {
  std::vector<Draft> drafts;
  for (const News& news : change.news) {
    if (news.kind >= News::Kind::changed) continue;
    for (const Player& player : change.game.players) {
      const bool hears = news.only.empty() || std::ranges::count(news.only, player.seat) > 0;
      if (!player.account || !hears) continue;
      Draft draft{.user = &*player.account, .reader = &player, .is_for_invitee = player.invited};
      word_news(before, change, news.kind, draft);
      if (!draft.parts.empty()) drafts.push_back(std::move(draft));
    }
  }
  for (const PersonalNews& news : change.personal_news) {
    if (!needs_telling(change.game, news)) continue;
    drafts.push_back({.user = &news.reader,
                      .parts = {word_outcome(change.game, news)},
                      .is_for_invitee = news.kind == PersonalNews::Kind::challenge_lapsed,
                      .subject = news.answerer ? "/" + news.answerer->id : ""});
  }
  return drafts;
}

std::vector<Draft> draft_reminders(const Game& game, Instant now) {
  const int turn = game.turn.number;
  const Part reminder{NoticeKind::deadline, fmt::format("Turn {} ends soon", turn),
                      fmt::format("You have saved no orders for turn {}.", turn)};
  std::vector<Draft> drafts;
  for (const Player& player : game.players) {
    if (owes_orders(player, now)) drafts.push_back({&*player.account, &player, {reminder}});
  }
  return drafts;
}

std::vector<Draft> draft_message(const Game& game, Seat from, const std::vector<Seat>& to,
                                 std::string_view text) {
  const std::string sender = name_seats(game, {from});
  const Part message{NoticeKind::message, "Message from " + sender,
                     sender + ": " + excerpt_of(text)};
  std::vector<Draft> drafts;
  for (const Player& player : game.players) {
    if (!player.account || player.seat == from) continue;
    if (std::ranges::count(to, player.seat) > 0)
      drafts.push_back({&*player.account, &player, {message}});
  }
  return drafts;
}

std::optional<Notice> compose_notice(const Game& game, const Draft& draft, NoticeKinds wanted,
                                     Instant now) {
  Notice notice{.path = "/games/" + game.setup->id,
                .reader = game.is_masked() ? "" : draft.user->name,
                .at = now,
                .game = game.setup->id,
                .turn = game.turn,
                .rollbacks = game.rollbacks,
                .is_outcome = draft.reader == nullptr};
  for (const Part& part : draft.parts) {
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
