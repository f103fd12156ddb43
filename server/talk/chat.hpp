#pragma once

#include "base/clock.hpp"
#include "base/fair_workers.hpp"
#include "model/message.hpp"

namespace hexmarch::server {

class Notifier;
class Store;

struct PostedMessage : MessageWithRecipients {
  bool is_new = false;
};

struct MessageList {
  GameRef game;  ///< Null for the lobby.
  Viewer viewer;
  MessageNumber read_through = 0;
  std::vector<Message> messages;
};

/// Messages and signals, in a game, a clan or the lobby.
class Chat {
 public:
  Chat(Store& store, const Clock& clock, Notifier& notifier)
      : store_(store), clock_(clock), notifier_(notifier) {}

  /// A message that is sent again with the same key is stored once, and `is_new` only then.
  Task<PostedMessage> post(const User& sender, const Room& room, const MessageContent& content,
                           const std::optional<IdempotencyKey>& key);

  /// `cursor` is the id of the last message of the page before.
  Task<MessageList> list(const Lease& lease, const User* user, const Room& room,
                         MessageFilter filter, const std::optional<MessageId>& cursor);
  Task<MessageList> signals_on_map(const Lease& lease, const User* user, const GameId& game);

  Task<> mark_read(const User& user, GameRef game, const MessageId& through);
  Task<std::vector<Unread>> count_unread(const Lease& lease, const UserId& user);

 private:
  Store& store_;
  const Clock& clock_;
  Notifier& notifier_;
};

}  // namespace hexmarch::server
