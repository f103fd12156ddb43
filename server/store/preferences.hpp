#pragma once

#include "model/account_data.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// A JSON object.
std::string load_settings(Db& db, const UserId& user);
std::string merge_settings(Db& db, const UserId& user, const std::string& changes);

std::vector<Program> load_programs(Db& db, const UserId& user);
int count_programs(Db& db, const UserId& user);
void save_program(Db& db, const UserId& user, const Program& program);
void delete_program(Db& db, const UserId& user, const std::string& name);

}  // namespace hexmarch::server::store
