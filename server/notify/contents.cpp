#include "notify/contents.hpp"

#include <fmt/format.h>

#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "game/alerts.hpp"
#include "notify/policy.hpp"

namespace hexmarch::server {
namespace {

using Part = NoticeContent::Part;

/// Names two at most, and counts the rest.
Text name_seats(const Game& game, const std::vector<Seat>& seats) {
  const auto name = [&](std::size_t at) { return game.name_of(*game.find(seats.at(at))); };
  if (seats.size() == 1) return name(0);
  if (seats.size() == 2)
    return Text("server.notices.twoNames", {{"first", name(0)}, {"second", name(1)}});
  return Text("server.notices.manyNames", {{"first", name(0)}, {"others", seats.size() - 1}});
}

Part describe_attack(const Game& game, const Player& reader, const AttackAlert& attack) {
  const Text attacked =
      Text("server.notices.attacked.where",
           {{"rivals", name_seats(game, {attack.rivals.begin(), attack.rivals.end()})},
            {"hex", to_string(attack.first)},
            {"more", attack.hexes - 1}});
  if (reader.out) {
    return {NoticeKind::attacked, Text("server.notices.out.title"),
            Text("server.notices.out.text", {{"attack", attacked}})};
  }
  return {NoticeKind::attacked, Text("server.notices.attacked.title"),
          Text("server.notices.attacked.text", {{"attack", attacked}, {"lost", attack.lost}})};
}

void describe_alerts(const Game& game, const SeatAlerts& alerts, NoticeContent& content) {
  if (alerts.attack)
    content.parts.push_back(describe_attack(game, *content.reader, *alerts.attack));
  if (const auto& calamities = alerts.calamities) {
    content.parts.push_back(
        {NoticeKind::calamity, Text("server.notices.calamity.title"),
         Text("server.notices.calamity.text",
              {{"hex", to_string(calamities->first)}, {"armies", calamities->lost}})});
  }
  if (const auto& massing = alerts.massing) {
    content.parts.push_back(
        {NoticeKind::massing, Text("server.notices.massing.title"),
         Text("server.notices.massing.text", {{"rival", name_seats(game, {massing->rival})},
                                              {"armies", massing->armies},
                                              {"hex", to_string(massing->strongest)}})});
  }
}

/// A loss is told as a calamity, and all else with the new turn.
void describe_news(const Game& game, std::span<const News> all, NoticeContent& content) {
  const Text turn("server.notices.turn.title", {{"turn", game.turn}});
  for (const auto& [sentence, headline] : all) {
    content.parts.push_back(
        {headline ? NoticeKind::calamity : NoticeKind::turn, headline.value_or(turn), sentence});
  }
}

void describe_turn(const Game& before, const Change& change, NoticeContent& content) {
  const Game& game = change.game;
  const Player& reader = *content.reader;
  if (before.status == Status::open) {
    content.parts.push_back(
        {NoticeKind::started, Text("server.notices.started.title"),
         Text("server.notices.started.text", {{"players", game.players.size()}})});
  }
  if (reader.is_absent(change.now)) return;
  const bool has_alerts = change.alerts && change.alerts->of.contains(reader.seat);
  if (has_alerts) describe_alerts(game, change.alerts->of.at(reader.seat), content);
  if (!reader.plays_on()) return;

  const bool again = game.rollbacks != before.rollbacks;
  content.parts.push_back({NoticeKind::turn,
                           Text("server.notices.turn.title", {{"turn", game.turn}}),
                           again ? Text("server.notices.turn.again", {{"turn", game.turn}})
                                 : Text("server.notices.turn.open", {{"turn", game.turn}})});
  if (has_alerts) describe_news(game, change.alerts->of.at(reader.seat).news, content);
}

Part describe_result(const Game& game, const Player& reader) {
  const Result& result = *game.result;
  const bool won = std::ranges::count(result.winners, reader.seat) > 0;
  if (result.reason == Ending::draw) {
    return {
        NoticeKind::game_over, Text("server.notices.gameOver.title"),
        won ? Text("server.notices.gameOver.drawShared") : Text("server.notices.gameOver.draw")};
  }
  if (result.reason == Ending::held || result.reason == Ending::fallen) {
    return {NoticeKind::game_over,
            won ? Text("server.notices.gameOver.wonTitle") : Text("server.notices.gameOver.title"),
            won ? Text("server.notices.gameOver.held") : Text("server.notices.gameOver.fallen")};
  }
  if (won) {
    return {NoticeKind::game_over, Text("server.notices.gameOver.wonTitle"),
            result.winners.size() == 1 ? Text("server.notices.gameOver.won")
                                       : Text("server.notices.gameOver.winShared")};
  }
  return {NoticeKind::game_over, Text("server.notices.gameOver.title"),
          result.winners.empty() ? Text("server.notices.gameOver.noWinner")
                                 : Text("server.notices.gameOver.othersWon",
                                        {{"winners", name_seats(game, result.winners)}})};
}

Part describe_cancellation(const Game& game) {
  if (game.cancel_cause == CancelCause::declined) {
    return {NoticeKind::game_over, Text("server.notices.cancelled.declinedTitle"),
            Text("server.notices.cancelled.declined")};
  }
  return {NoticeKind::game_over, Text("server.notices.cancelled.title"),
          game.cancel_cause == CancelCause::expired ? Text("server.notices.cancelled.expired")
                                                    : Text("server.notices.cancelled.text")};
}

Part describe_challenge(const Game& game) {
  return {NoticeKind::challenge, Text("server.notices.challenge.title"),
          Text("server.notices.challenge.text",
               {{"name", game.hides_names() ? Text("server.names.somebody")
                                            : untranslated(game.setup->creator.name)}})};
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
      return say({NoticeKind::roll_call, Text("server.notices.rollCall.title"),
                  Text("server.notices.rollCall.text")});
    case GameEvent::Kind::stand_in:
      if (!content.reader->stand_in) return;
      return say({NoticeKind::stand_in, Text("server.notices.standIn.title"),
                  Text("server.notices.standIn.text")});
    case GameEvent::Kind::announcement:
      if (!hears_announcements(game, *content.reader)) return;
      return say({NoticeKind::announcement, Text("server.notices.announcement.title"),
                  Text("server.notices.announcement.text")});
    default: return;
  }
}

Part describe_outcome(const Game& game, const AccountEvent& event) {
  using enum AccountEvent::Kind;
  const auto lost = [](const Text& how) {
    return Part{NoticeKind::stand_in, Text("server.notices.seat.lostTitle"), how};
  };
  const Text answerer = event.answerer && !game.setup->terms.anonymous
                            ? untranslated(event.answerer->name)
                            : Text("server.names.aPlayer");
  switch (event.kind) {
    case seat_assigned:
      return {NoticeKind::stand_in, Text("server.notices.seat.gainedTitle"),
              Text("server.notices.seat.assigned")};
    case seat_claimed:
      return {NoticeKind::stand_in, Text("server.notices.seat.gainedTitle"),
              Text("server.notices.seat.claimed")};
    case seat_lost_to_substitute: return lost(Text("server.notices.seat.lostToSubstitute"));
    case seat_lost_to_admin: return lost(Text("server.notices.seat.lostToAdmin"));
    case seat_emptied: return lost(Text("server.notices.seat.emptied"));
    case roll_call_missed: return lost(Text("server.notices.seat.rollCallMissed"));
    case challenge_lapsed:
      return {NoticeKind::challenge, Text("server.notices.challenge.lapsedTitle"),
              Text("server.notices.challenge.lapsed")};
    case challenge_accepted:
      return {NoticeKind::challenge, Text("server.notices.challenge.acceptedTitle"),
              Text("server.notices.challenge.acceptedBy", {{"name", answerer}})};
    case challenge_declined: break;
  }
  return {NoticeKind::challenge, Text("server.notices.challenge.declinedTitle"),
          Text("server.notices.challenge.declinedBy", {{"name", answerer}})};
}

Part describe_truce_news(const Game& game, const TruceNews& news) {
  const Text name = name_seats(game, {news.from});
  const Text title("server.notices.truce.title", {{"name", name}});
  switch (news.kind) {
    case TruceNews::Kind::offered:
      return {NoticeKind::message, title,
              Text("server.notices.truce.offered", {{"name", name}, {"turns", news.turns}})};
    case TruceNews::Kind::agreed:
      return {NoticeKind::message, title,
              Text("server.notices.truce.agreed", {{"name", name}, {"turns", news.turns}})};
    case TruceNews::Kind::declined:
      return {NoticeKind::message, title, Text("server.notices.truce.declined", {{"name", name}})};
    case TruceNews::Kind::broken: break;
  }
  return {NoticeKind::attacked, title, Text("server.notices.truce.broken", {{"name", name}})};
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
    if (!reaches_players_unasked(event.kind)) continue;
    for (const Player& player : change.game.players) {
      const bool hears = event.only.empty() || std::ranges::count(event.only, player.seat) > 0;
      if (!player.account || !hears) continue;
      NoticeContent content{
          .user = &*player.account, .reader = &player, .is_for_invitee = player.invited};
      describe_event(before, change, event.kind, content);
      if (!content.parts.empty()) contents.push_back(std::move(content));
    }
  }
  for (const TruceNews& news : change.truce_news) {
    const Player& reader = *change.game.find(news.to);
    if (!reader.account) continue;
    contents.push_back({.user = &*reader.account,
                        .reader = &reader,
                        .parts = {describe_truce_news(change.game, news)},
                        .subject = "/truce/" + std::to_string(news.from.number)});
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
  const Turn turn = game.turn;
  const Part reminder{NoticeKind::deadline, Text("server.notices.deadline.title", {{"turn", turn}}),
                      Text("server.notices.deadline.text", {{"turn", turn}})};
  std::vector<NoticeContent> contents;
  for (const Player& player : game.players) {
    if (has_no_orders_yet(player, now)) contents.push_back({&*player.account, &player, {reminder}});
  }
  return contents;
}

std::vector<NoticeContent> contents_of_message(const Game& game, Seat from,
                                               const std::vector<Seat>& to, std::string_view text) {
  const Text sender = name_seats(game, {from});
  const Part message{
      NoticeKind::message, Text("server.notices.message.title", {{"sender", sender}}),
      Text("server.notices.message.text", {{"sender", sender}, {"excerpt", excerpt_of(text)}})};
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
                .is_outcome = content.reader == nullptr,
                .language = content.user->language()};
  for (const Part& part : content.parts) {
    if (!wanted.has(part.kind)) continue;
    if (notice.kinds.empty() || part.kind > notice.kind) {
      notice.kind = part.kind;
      notice.title = format_text(
          Text("server.notices.title", {{"game", game.setup->name}, {"headline", part.headline}}),
          notice.language);
    }
    notice.text = format_text(notice.kinds.empty()
                                  ? part.sentence
                                  : Text("server.notices.twoSentences",
                                         {{"first", notice.text}, {"second", part.sentence}}),
                              notice.language);
    notice.kinds.add(part.kind);
  }
  if (notice.kinds.empty()) return std::nullopt;
  return notice;
}

}  // namespace hexmarch::server
