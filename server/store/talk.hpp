#pragma once

#include "model/message.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// `game` is null for the lobby. Returns the message's number.
MessageNumber add_message(Db& db, const Game* game, const Message& message);
std::optional<Message> find_message(Db& db, const MessageId& id);
void remove_message(Db& db, const MessageId& id);
/// Clans' messages too.
void drop_old_lobby_messages(Db& db, Instant now);

/// Nothing unless the message was said where the viewer looks.
std::optional<MessageNumber> find_message_number(Db& db, const Viewer& viewer, const MessageId& id);
bool may_read(Db& db, const Viewer& viewer, MessageNumber message);

/// These give what the viewer may read and does not ignore, the newest first.
std::vector<Message> list_messages(Db& db, const Viewer& viewer, const MessageFilter& filter);
std::vector<Message> list_signals(Db& db, const Viewer& viewer, Turn first, Turn last,
                                  int most_per_seat);

/// The players or clan members who may read a message and do not ignore it, its sender among them.
std::vector<UserId> list_recipients(Db& db, MessageNumber message);

/// The oldest first. The second has only team and private messages.
std::vector<Message> list_messages_from(Db& db, const UserId& sender, MessageNumber after,
                                        int limit);
std::vector<Message> list_messages_to(Db& db, const UserId& addressee, MessageNumber after,
                                      int limit);

std::vector<Unread> count_unread(Db& db, const UserId& user);
MessageNumber load_read_mark(Db& db, const UserId& user, GameNumber game);
void advance_read_mark(Db& db, const UserId& user, GameNumber game, MessageNumber through);

/// The newest first.
std::vector<Ignored> list_ignored(Db& db, const UserId& user);

/// Each returns the entry's id, which is `id` unless there was one already.
std::string ignore_account(Db& db, const std::string& id, const UserId& user, const UserId& whom,
                           bool blocks);
std::string ignore_seat(Db& db, const std::string& id, const UserId& user, GameNumber game,
                        Seat seat);
void stop_ignoring(Db& db, const UserId& user, const std::string& id);

/// Blocking someone also blocks their bot accounts.
bool has_blocked(Db& db, const UserId& by, const UserId& whom);

/// A silence is for one game, or with none for wherever the user talks by name.
void add_silence(Db& db, const UserId& user, std::optional<GameNumber> game, Instant until);
void remove_silence(Db& db, const UserId& user, Instant until);
std::optional<Instant> find_silence(Db& db, const UserId& user, std::optional<GameNumber> game);

std::vector<Silence> list_silences(Db& db, const UserId& user);

}  // namespace hexmarch::server::store
