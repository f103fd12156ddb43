#pragma once

#include "model/game.hpp"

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

}  // namespace hexmarch::server
