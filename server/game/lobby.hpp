#pragma once

#include "base/fair_workers.hpp"
#include "model/game_filter.hpp"

namespace hexmarch::server {

class Store;

/// Lists games.
class Lobby {
 public:
  explicit Lobby(Store& store) : store_(store) {}

  /// The filter's player and creator may each be an id or a name.
  Task<GamePage> list(const Lease& lease, GameFilter filter);
  /// Those of a user's games that are not over, the most urgent first.
  Task<GamePage> list_own(const Lease& lease, const User& user);

 private:
  Store& store_;
};

}  // namespace hexmarch::server
