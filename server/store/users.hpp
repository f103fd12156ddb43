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

/// Works the folded names and their lookalike keys out again, if ICU has changed since that was
/// done.
void refresh_lookalike_keys(Db& db);

/// A JSON object.
std::string load_settings(Db& db, const UserId& user);
std::string merge_settings(Db& db, const UserId& user, const std::string& changes);

struct Program {
  std::string name;
  std::string source;
};

std::vector<Program> load_programs(Db& db, const UserId& user);
int count_programs(Db& db, const UserId& user);
void save_program(Db& db, const UserId& user, const Program& program);
void delete_program(Db& db, const UserId& user, const std::string& name);

/// What this request made within the last day, if anything. Otherwise notes that it makes `made`.
/// Refuses a key that came with another request.
std::optional<std::string> claim_request_key(Db& db,
                                             const std::optional<IdempotencyKey>& request_key,
                                             const std::string& made, Instant now);

}  // namespace hexmarch::server::store
