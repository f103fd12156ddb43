#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

std::optional<User> find_user(Db& db, const UserId& id);
std::optional<User> find_user_named(Db& db, const std::string& name);
std::optional<User> find_user_by_id_or_name(Db& db, const std::string& id_or_name);
/// Refuses an account that does not exist, or is deleted.
User require_user(Db& db, const UserId& id);
std::optional<std::string> find_password_hash(Db& db, const UserId& id);
std::vector<User> find_bots_of(Db& db, const UserId& owner);

/// Those whose name holds `part`, by name, from the one that follows `after`.
std::vector<User> list_users(Db& db, const std::string& part, const std::string& after, int limit);

bool has_lookalike(Db& db, const std::string& name, const UserId& but);

/// One who can sign in with a password.
bool has_admin(Db& db);

void add_user(Db& db, const User& user, Instant now);
void update_user(Db& db, const User& user);
void set_password_hash(Db& db, const UserId& id, const std::string& hash);

void mark_made_by_admin(Db& db, const UserId& id);

/// If ICU has changed, works out again the folded names of users, and the lookalike keys of users
/// and clans.
void refresh_lookalike_keys(Db& db);

}  // namespace hexmarch::server::store
