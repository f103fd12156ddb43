#pragma once

#include "model/game.hpp"

namespace hexmarch::server {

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

}  // namespace hexmarch::server
