#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/notice.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// Replaces the last of its thread, and keeps only the user's newest.
void add_page_notice(Db& db, const UserId& user, const std::string& thread, const Notice& notice);

/// The newest first.
std::vector<PageNotice> load_page_notices(Db& db, const UserId& user);

/// Returns how many were unread.
int mark_notices_read(Db& db, const UserId& user, const std::optional<GameId>& game,
                      std::optional<std::int64_t> through);

/// The page's own comes first, and is always there.
std::vector<Channel> load_channels(Db& db, const UserId& user);

/// Of any user. Case is ignored.
std::vector<Channel> find_channels_at(Db& db, ChannelType type, const std::string& address);
std::optional<Channel> find_mail_channel_by_secret(Db& db, const std::string& secret);
std::optional<Channel> find_channel_by_proof(Db& db, const std::string& proof_hash);
std::optional<Channel> find_channel(Db& db, const UserId& user, const std::string& id);
void save_channel(Db& db, const Channel& channel);
void delete_channel(Db& db, const Channel& channel);

/// Replaces whatever of its thread still waits for that channel.
void add_delivery(Db& db, const Delivery& delivery, Instant due_at);

/// The longest due first, but none for the `busy` channels or users.
std::vector<Delivery> load_due_deliveries(Db& db, Instant now, bool by_mail,
                                          const std::vector<std::string>& busy,
                                          const std::vector<UserId>& busy_users, int most);
void postpone_delivery(Db& db, const Delivery& delivery, Instant due_at);
void delete_delivery(Db& db, const std::string& id);
void delete_deliveries_of_thread(Db& db, const Channel& channel, const std::string& thread);
int count_deliveries(Db& db);

/// The thread's notices of that moment, in pages and in the outbox. Returns whose pages held one.
std::vector<UserId> retract_notices(Db& db, const std::string& thread, Instant at);

std::optional<Instant> find_pace(Db& db, const Delivery& delivery);
void set_pace(Db& db, const Delivery& delivery, Instant next_at);
void delete_paces_until(Db& db, Instant now);

void set_reminder(Db& db, const GameId& game, Instant due_at);

/// Returns whether there was one.
bool clear_reminder(Db& db, const GameId& game);
std::vector<GameId> load_due_reminders(Db& db, Instant now, int most);

/// The first time after `now` at which a delivery or a reminder falls due.
std::optional<Instant> next_due_after(Db& db, Instant now);

std::optional<KeyPair> load_push_key(Db& db);
void save_push_key(Db& db, const KeyPair& key);

/// Each reaches both the pages and the outbox.
void delete_notices_of_thread(Db& db, const std::string& thread);
void delete_notices_of_thread(Db& db, const UserId& user, const std::string& thread);
void delete_notices_of_game(Db& db, const UserId& user, const GameId& game);
void reword_notices(Db& db, const GameId& game, const std::function<void(Notice&)>& reword);

}  // namespace hexmarch::server::store
