#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

struct GameFilter {
  std::optional<User> viewer;    ///< A private game is listed only for its own, and for admins.
  std::vector<Status> statuses;  ///< None means any.
  std::optional<UserId> player;
  std::optional<UserId> creator;
  std::optional<std::string> name;  ///< A part of it.
  std::optional<Duration> shortest_turn;
  std::optional<Duration> longest_turn;
  std::optional<bool> rated;
  std::optional<bool> fog;
  std::optional<bool> is_private;
  bool vacant = false;                 ///< With a seat that a substitute could claim.
  std::optional<std::int64_t> before;  ///< The `next` of the page before.
  int limit = 0;
};

struct GamePage {
  std::vector<Game> games;
  std::optional<std::int64_t> next;
};

/// The newest first; or, if only games that are over are asked for, the last to end.
GamePage list_games(Db& db, const GameFilter& filter);

}  // namespace hexmarch::server::store
