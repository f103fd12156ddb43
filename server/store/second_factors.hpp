#pragma once

#include "model/second_factor.hpp"
#include "model/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

std::optional<SecondFactor> find_second_factor(Db& db, const UserId& user);
SecondFactorStatus load_second_factor_status(Db& db, const UserId& user);
void save_second_factor(Db& db, const UserId& user, const SecondFactor& factor);
/// With its recovery codes.
void delete_second_factor(Db& db, const UserId& user);

void replace_recovery_codes(Db& db, const UserId& user, const std::vector<std::string>& hashes);
/// Returns whether the user had it.
bool delete_recovery_code(Db& db, const UserId& user, const std::string& hash);

}  // namespace hexmarch::server::store
