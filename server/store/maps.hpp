#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/saved_map.hpp"
#include "model/user.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {

namespace store {

/// The last saved first.
std::vector<OwnMap> list_own_maps(Db& db, const UserId& user);
int count_own_maps(Db& db, const UserId& user);

/// Refuses a map that is gone, or another's.
OwnMap require_own_map(Db& db, const UserId& user, const std::string& id);
StoredMap load_own_map(Db& db, const OwnMap& map);

/// Adds it, or replaces the one with its id.
void save_own_map(Db& db, const UserId& user, const OwnMap& map, const StoredMap& content);
void delete_own_map(Db& db, const UserId& user, const std::string& id);

}  // namespace store
}  // namespace hexmarch::server
