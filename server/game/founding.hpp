#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/games.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/world.hpp"

namespace hexmarch::server {

inline constexpr std::chrono::seconds shortest_turn{5};
inline constexpr std::chrono::seconds longest_turn = std::chrono::days(14);

struct Invitee {
  Seat seat;
  std::string name;
};

struct NewGame {
  Setup setup;  ///< But for what follows from the map.
  std::variant<WorldSpec, MapFile> map;
  int computers = 0;
  std::vector<Invitee> players;
  std::optional<Receipt> receipt;
  std::optional<int> quota;  ///< Of the creator's games that are not over.
};

/// Stores a new game, and returns its id; or that of the game which the same request made before.
Task<GameId> found_game(Games& games, NewGame request);

}  // namespace hexmarch::server
