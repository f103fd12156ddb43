#pragma once

#include <optional>
#include <string>
#include <vector>

#include "accounts/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

std::optional<User> find_user(Db& db, const UserId& id);
std::optional<User> find_user_named(Db& db, const std::string& name);
std::optional<std::string> find_password_hash(Db& db, const UserId& id);
std::vector<User> find_bots_of(Db& db, const UserId& owner);

void add_user(Db& db, const User& user, Instant now);
void update_user(Db& db, const User& user);
void set_password_hash(Db& db, const UserId& id, const std::string& hash);

void add_sign_in(Db& db, const SignIn& sign_in, Instant now);
std::optional<SignIn> find_sign_in(Db& db, const std::string& token_hash);
void end_sign_in(Db& db, const std::string& token_hash);
void end_sign_ins_of(Db& db, const UserId& user);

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
std::optional<std::string> claim_receipt(Db& db, const std::optional<Receipt>& receipt,
                                         const std::string& made, Instant now);

}  // namespace hexmarch::server::store
