#include "api/http/event_sockets.hpp"
#include "api/http/limits.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "api/talk/talk_wire.hpp"
#include "base/crypto.hpp"
#include "game/games.hpp"
#include "hexmarch/json/map.hpp"
#include "notify/notifier.hpp"
#include "talk/chat.hpp"
#include "talk/permissions.hpp"
#include "talk/text_checks.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_game_message = 2000;
constexpr std::size_t max_lobby_message = 500;

void read_audience(const Reader& body, MessageContent& content) {
  if (body.flag("team")) content.audience = Audience::team;
  const auto to = body.find("to");
  if (const auto earlier = body.find("reply_to")) {
    if (to || content.audience == Audience::team)
      earlier->fail(Text("server.talk.replyWithAudience"));
    content.audience = Audience::chosen;
    content.reply_to = earlier->text();
  }
  if (!to) return;
  if (content.audience == Audience::team) to->fail(Text("server.talk.toWithTeam"));
  content.audience = Audience::chosen;
  for (const Reader& seat : to->items(max_seats)) content.to.push_back(read_seat(seat));
  // An empty list is more likely a slip than a wish to tell everybody.
  if (content.to.empty()) to->fail(Text("server.talk.noAddressees"));
}

/// Stores the words once, however often they are sent, and tells those who hear them.
Task<Reply> publish(Limits& limits, EventSockets& sockets, Chat& chat, const Call& call,
                    const Room& room, const MessageContent& content) {
  const User& sender = call.user();
  limits.spend(Rate::messages, sender.id);
  const auto request_key = call.request_key(call.body().dump());
  const PostedMessage posted = co_await chat.post(sender, room, content, request_key);
  if (posted.is_new) announce_message(sockets, "posted", posted);
  const Viewer viewer{.user = sender.id};
  co_return json_reply(write_message(posted.message, posted.game.get(), viewer, 0, call.language()),
                       201);
}

Task<Reply> post_game_message(Call call, Limits& limits, EventSockets& sockets, Games& games,
                              Chat& chat) {
  const GameRef game = co_await find_own_game(games, call);
  const Body body(call, {"text", "to", "team", "reply_to"});
  MessageContent content{.text = read_paragraphs(body["text"], max_game_message)};
  read_audience(body, content);
  const Room room{call.game()};
  co_return co_await publish(limits, sockets, chat, call, room, content);
}

Task<Reply> post_signal(Call call, Limits& limits, EventSockets& sockets, Games& games,
                        Chat& chat) {
  const GameRef game = co_await find_own_game(games, call);
  const Body body(call, {"code", "hex", "text", "to", "team", "reply_to"});
  const Grid grid = game->setup->bounds();
  MessageContent content{.signal =
                             Signal{static_cast<SignalCode>(body["code"].choice(signal_code_names)),
                                    grid.coord(read_hex(body["hex"], grid))}};
  if (const auto text = body.find("text")) {
    content.text = text->blame([&] { return check_signal_text(text->text()); });
  }
  read_audience(body, content);
  const Room room{call.game()};
  co_return co_await publish(limits, sockets, chat, call, room, content);
}

Task<Reply> post_lobby_message(Call call, Limits& limits, EventSockets& sockets, Chat& chat) {
  static_cast<void>(call.user());
  const Body body(call, {"text"});
  const MessageContent content{.text = read_paragraphs(body["text"], max_lobby_message)};
  const Room lobby;
  co_return co_await publish(limits, sockets, chat, call, lobby, content);
}

Task<Reply> post_clan_message(Call call, Limits& limits, EventSockets& sockets, Chat& chat) {
  static_cast<void>(call.user());
  const Body body(call, {"text"});
  const MessageContent content{.text = read_paragraphs(body["text"], max_lobby_message)};
  const Room room{.clan = call.path("id")};
  co_return co_await publish(limits, sockets, chat, call, room, content);
}

auto message_writer(const MessageList& list, Language language) {
  return [&list, language](const Message& one) {
    return write_message(one, list.game.get(), list.viewer, list.read_through, language);
  };
}

MessageFilter read_message_filter(const Call& call) {
  MessageFilter filter{.limit = fetch_limit_of(call, 100)};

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

Task<Reply> message_page(Chat& chat, const Call& call, const Room& room) {
  const MessageFilter filter = read_message_filter(call);
  const Lease lease = co_await call.lease(0);
  MessageList list =
      co_await chat.list(lease, call.user_if_any(), room, filter, call.query("cursor"));
  co_return co_await json_reply_on(lease, [&] {
    return write_page("messages", std::move(list.messages), filter.limit,
                      message_writer(list, call.language()), &Message::id);
  });
}

Task<Reply> get_game_messages(Call call, Chat& chat) {
  call.allow_query({"cursor", "limit", "audience", "with"});
  const Room room{call.game()};
  co_return co_await message_page(chat, call, room);
}

Task<Reply> get_lobby_messages(Call call, Chat& chat) {
  call.allow_query({"cursor", "limit"});
  const Room lobby;
  co_return co_await message_page(chat, call, lobby);
}

Task<Reply> get_clan_messages(Call call, Chat& chat) {
  static_cast<void>(call.user());
  call.allow_query({"cursor", "limit"});
  const Room room{.clan = call.path("id")};
  co_return co_await message_page(chat, call, room);
}

Task<Reply> get_signals(Call call, Chat& chat) {
  call.allow_query({});
  const Lease lease = co_await call.lease(0);
  const MessageList list = co_await chat.signals_on_map(lease, call.user_if_any(), call.game());
  co_return co_await json_reply_on(lease, [&] {
    return Json{{"signals", write_each(list.messages, message_writer(list, call.language()))}};
  });
}

Task<Reply> put_read_mark(Call call, EventSockets& sockets, Games& games, Chat& chat) {
  const User& user = call.user();
  const GameRef game = co_await find_own_game(games, call);
  const Body body(call, {"through"});
  const MessageId& through = body["through"].text();
  co_await chat.mark_read(user, game, through);
  sockets.tell_user(user.id, write_talk_event("read", {game->setup->id}));
  co_return no_content();
}

Task<Reply> get_unread(Call call, Chat& chat) {
  const User& user = call.user();
  const auto write_count = [](const Unread& unread) {
    return Json{{"game", unread.game}, {"count", unread.count}, {"direct", unread.direct}};
  };
  const Lease lease = co_await call.lease(0);
  const auto unread = co_await chat.count_unread(lease, user.id);
  const Json list{{"games", write_each(unread, write_count)}};
  co_return json_reply(list);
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
      {"POST", "/clans/{id}/messages", post_clan_message},
      {"GET", "/clans/{id}/messages", get_clan_messages},
      {"GET", "/me/unread", get_unread},
  };
}

}  // namespace hexmarch::server
