#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "api/talk/talk_wire.hpp"
#include "base/crypto.hpp"
#include "hexmarch/json/map.hpp"
#include "notify/notifier.hpp"
#include "store/talk.hpp"
#include "store/users.hpp"
#include "talk/talk.hpp"
#include "talk/text_checks.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_game_message = 2000;
constexpr std::size_t max_lobby_message = 500;

void read_audience(const Reader& body, MessageContent& words) {
  if (body.flag("team")) words.audience = Audience::team;
  const auto to = body.find("to");
  if (const auto earlier = body.find("reply_to")) {
    if (to || words.audience == Audience::team)
      earlier->fail(Text("server.talk.replyWithAudience"));
    words.audience = Audience::chosen;
    words.reply_to = earlier->text();
  }
  if (!to) return;
  if (words.audience == Audience::team) to->fail(Text("server.talk.toWithTeam"));
  words.audience = Audience::chosen;
  for (const Reader& seat : to->items(max_seats)) words.to.push_back(read_seat(seat));
  // An empty list is more likely a slip than a wish to tell everybody.
  if (words.to.empty()) to->fail(Text("server.talk.noAddressees"));
}

std::vector<Seat> seats_held_by(const Game& game, const std::vector<UserId>& users) {
  return game.seats_where([&](const Player& player) {
    return player.account && std::ranges::count(users, player.account->id) > 0;
  });
}

/// Stores the words once, however often they are sent, and tells those who hear them.
Task<Reply> publish(Services& services, const Call& call, const std::optional<GameId>& game_id,
                    const MessageContent& words) {
  const User& sender = call.user();
  services.limits.spend(Rate::messages, sender.id);
  const auto request_key = call.request_key(call.body().dump());
  const Instant now = services.clock.now();
  const MessageId id = random_id();
  GameRef game;
  std::vector<UserId> recipients;
  std::function<void()> send_notices;
  const Message message = co_await services.store.write([&](Db& db) {
    game = load_game_if_any(db, game_id);
    if (const auto earlier = store::claim_request_key(db, request_key, id, now)) {
      return store::find_message(db, *earlier).value();
    }
    Message said = say(db, game.get(), sender, id, words, now);
    recipients = store::list_recipients(db, said.number);
    if (game) {
      send_notices = services.notifier.record_message(
          db, *game, said.seat, seats_held_by(*game, recipients), said.spelled_out(), now);
    }
    return said;
  });
  if (message.id == id)
    announce_message(services.sockets, "posted", message, game.get(), recipients);
  if (send_notices) send_notices();
  const Viewer viewer{.user = sender.id};
  co_return json_reply(write_message(message, game.get(), viewer, 0), 201);
}

Task<Reply> post_game_message(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Body body(call, {"text", "to", "team", "reply_to"});
  MessageContent words{.text = read_paragraphs(body["text"], max_game_message)};
  read_audience(body, words);
  const std::optional<GameId> id = call.game();
  co_return co_await publish(services, call, id, words);
}

Task<Reply> post_signal(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Body body(call, {"code", "hex", "text", "to", "team", "reply_to"});
  const Grid grid{Layout::odd_r, game->setup->width, game->setup->height};
  MessageContent words{.signal =
                           Signal{static_cast<SignalCode>(body["code"].choice(signal_code_names)),
                                  grid.coord(read_hex(body["hex"], grid))}};
  if (const auto text = body.find("text")) {
    words.text = text->blame([&] { return check_signal_text(text->text()); });
  }
  read_audience(body, words);
  const std::optional<GameId> id = call.game();
  co_return co_await publish(services, call, id, words);
}

Task<Reply> post_lobby_message(Services& services, Call call) {
  static_cast<void>(call.user());
  const Body body(call, {"text"});
  const MessageContent words{.text = read_paragraphs(body["text"], max_lobby_message)};
  const std::optional<GameId> no_game;
  co_return co_await publish(services, call, no_game, words);
}

auto message_writer(Db& db, const Game* game, const Viewer& viewer) {
  const MessageNumber read =
      viewer.seated ? store::load_read_mark(db, *viewer.user, *viewer.game) : 0;
  return [=](const Message& one) { return write_message(one, game, viewer, read); };
}

store::MessageFilter read_message_filter(Db& db, const Call& call, const Viewer& viewer) {
  store::MessageFilter filter{.limit = fetch_limit_of(call, 100)};
  if (const auto cursor = call.query("cursor")) {
    filter.before = store::find_message_number(db, viewer, *cursor);
    if (!filter.before) throw InvalidJson("cursor", Text("server.talk.badCursor"));
  }
  if (const auto name = call.query("audience")) {
    const auto* const known = std::ranges::find(audience_names, *name);
    if (known == audience_names.end())
      throw InvalidJson("audience", Text("server.talk.unknownAudience"));
    filter.audience = static_cast<Audience>(known - audience_names.begin());
  }
  if (const auto seat = call.query_number("with", 1, max_seats)) {
    filter.with = Seat{static_cast<int>(*seat)};
  }
  return filter;
}

Reply message_page(Db& db, const Call& call, const Game* game) {
  const Viewer viewer = require_viewer(game, call.user_if_any());
  const store::MessageFilter filter = read_message_filter(db, call, viewer);
  return json_reply(write_page("messages", store::list_messages(db, viewer, filter), filter.limit,
                               message_writer(db, game, viewer), &Message::id));
}

Task<Reply> get_game_messages(Services& services, Call call) {
  call.allow_query({"cursor", "limit", "audience", "with"});
  co_return co_await read_reply(services, call, [&](Db& db) {
    return message_page(db, call, load_game_if_any(db, call.game()).get());
  });
}

Task<Reply> get_lobby_messages(Services& services, Call call) {
  call.allow_query({"cursor", "limit"});
  co_return co_await read_reply(services, call,
                                [&](Db& db) { return message_page(db, call, nullptr); });
}

Task<Reply> get_signals(Services& services, Call call) {
  call.allow_query({});
  co_return co_await read_reply(services, call, [&](Db& db) {
    const GameRef game = load_game_if_any(db, call.game());
    const Viewer viewer = require_viewer(game.get(), call.user_if_any());
    const auto signals = list_signals_on_map(db, *game, viewer);
    const auto write_one = message_writer(db, game.get(), viewer);
    return json_reply(Json{{"signals", write_each(signals, write_one)}});
  });
}

Task<Reply> put_read_mark(Services& services, Call call) {
  const User& user = call.user();
  const GameRef game = co_await find_own_game(services, call);
  const Body body(call, {"through"});
  const Reader through = body["through"];
  const Viewer viewer = require_viewer(game.get(), &user);
  co_await services.store.write([&](Db& db) {
    const auto number = store::find_message_number(db, viewer, through.text());
    if (!number) through.fail(Text("server.talk.unknownReadMark"));
    store::advance_read_mark(db, user.id, game->setup->number, *number);
  });
  services.sockets.tell_user(user.id, write_talk_event("read", game->setup->id));
  co_return no_content();
}

Task<Reply> get_unread(Services& services, Call call) {
  const User& user = call.user();
  const auto write_count = [](const store::Unread& unread) {
    return Json{{"game", unread.game}, {"count", unread.count}, {"direct", unread.direct}};
  };
  co_return co_await read_reply(services, call, [&](Db& db) {
    return json_reply(Json{{"games", write_each(store::count_unread(db, user.id), write_count)}});
  });
}

}  // namespace

Routes talk_routes() {
  return {
      {"POST", "/games/{id}/messages", post_game_message},
      {"GET", "/games/{id}/messages", get_game_messages},
      {"PUT", "/games/{id}/messages/read", put_read_mark},
      {"POST", "/games/{id}/signals", post_signal},
      {"GET", "/games/{id}/signals", get_signals},
      {"POST", "/lobby/messages", post_lobby_message},
      {"GET", "/lobby/messages", get_lobby_messages},
      {"GET", "/me/unread", get_unread},
  };
}

}  // namespace hexmarch::server
