#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/user.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {

/// What a list shows of a map that a user keeps.
struct OwnMap {
  std::string id;
  std::string name;
  int width = 0;
  int height = 0;
  std::optional<int> seats;  ///< How many its start is for.
  Revision revision = 1;
  Instant updated_at;
};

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
