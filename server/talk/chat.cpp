#include "talk/chat.hpp"

#include "base/crypto.hpp"
#include "hexmarch/json/parse.hpp"
#include "notify/notifier.hpp"
#include "store/clans.hpp"
#include "store/leased_read.hpp"
#include "store/request_keys.hpp"
#include "store/talk.hpp"
#include "talk/permissions.hpp"

namespace hexmarch::server {
namespace {

std::vector<Seat> seats_held_by(const Game& game, const std::vector<UserId>& users) {
  return game.seats_where([&](const Player& player) {
    return player.account && std::ranges::count(users, player.account->id) > 0;
  });
}

MessageList empty_list_for(Db& db, const User* user, const Room& room) {
  MessageList list{load_game_if_any(db, room.game)};
  list.viewer = require_viewer(db, room, list.game.get(), user);
  if (list.viewer.seated)
    list.read_through = store::load_read_mark(db, user->id, *list.viewer.game);
  return list;
}

}  // namespace

Task<PostedMessage> Chat::post(const User& sender, const Room& room, const MessageContent& content,
                               const std::optional<IdempotencyKey>& key) {
  const Instant now = clock_.now();
  const MessageId id = random_id();
  PostedMessage posted;
  std::function<void()> send_notices;
  co_await store_.write([&](Db& db) {
    posted.game = load_game_if_any(db, room.game);
    if (const auto earlier = store::claim_request_key(db, key, id, now)) {
      // A clan that has been disbanded since has lost its messages.
      if (room.clan) store::require_clan(db, *room.clan);
      posted.message = store::find_message(db, *earlier).value();
      return;
    }
    posted.message = say(db, room, posted.game.get(), sender, id, content, now);
    posted.recipients = store::list_recipients(db, posted.message.number);
    posted.is_new = true;
    if (!posted.game) return;
    send_notices = notifier_.record_message(db, *posted.game, posted.message.seat,
                                            seats_held_by(*posted.game, posted.recipients),
                                            posted.message.spelled_out(), now);
  });
  if (send_notices) send_notices();
  co_return posted;
}

Task<MessageList> Chat::list(const Lease& lease, const User* user, const Room& room,
                             MessageFilter filter, const std::optional<MessageId>& cursor) {
  co_return co_await read_under(store_, lease, [&](Db& db) {
    MessageList list = empty_list_for(db, user, room);
    if (cursor) filter.before = store::find_message_number(db, list.viewer, *cursor);
    if (cursor && !filter.before) throw InvalidJson("cursor", Text("server.talk.badCursor"));
    list.messages = store::list_messages(db, list.viewer, filter);
    return list;
  });
}

Task<MessageList> Chat::signals_on_map(const Lease& lease, const User* user, const GameId& game) {
  co_return co_await read_under(store_, lease, [&](Db& db) {
    MessageList list = empty_list_for(db, user, {game});
    list.messages = list_signals_on_map(db, *list.game, list.viewer);
    return list;
  });
}

Task<> Chat::mark_read(const User& user, GameRef game, const MessageId& through) {
  const Viewer viewer = require_viewer(game.get(), &user);
  co_return co_await store_.write([&](Db& db) {
    const auto number = store::find_message_number(db, viewer, through);
    if (!number) throw InvalidJson("through", Text("server.talk.unknownReadMark"));
    store::advance_read_mark(db, user.id, game->setup->number, *number);
  });
}

Task<std::vector<Unread>> Chat::count_unread(const Lease& lease, const UserId& user) {
  co_return co_await read_under(store_, lease,
                                [&](Db& db) { return store::count_unread(db, user); });
}

}  // namespace hexmarch::server
