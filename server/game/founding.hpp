#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/games.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/world.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {

inline constexpr std::chrono::seconds shortest_turn{5};
inline constexpr std::chrono::seconds longest_turn = std::chrono::days(14);

struct Invitee {
  Seat seat;  ///< `nobody` for the first that is free.
  std::string name;
  bool challenged = false;
  std::string member;  ///< Where the request names it.
};

struct NewGame {
  Setup setup;  ///< But for what follows from the map.
  std::variant<WorldSpec, MapFile, StoredMap> map;
  std::vector<Seat> computers;
  std::vector<Invitee> players;
  std::string member;  ///< Where the request has it, with a dot; empty if it is the whole.
};

/// Games that one request creates: all of them, or none.
struct Founding {
  User creator;
  std::vector<NewGame> games;
  std::optional<Receipt> receipt;
  std::optional<int> quota;  ///< Of the creator's games that are not over.
};

/// Stores the games and returns their ids; or those of the games that the same request made before.
Task<std::vector<GameId>> found_games(Games& games, Founding founding);

/// The same game again as a challenge, with each account moved on by a seat.
Task<NewGame> plan_rematch(Games& games, GameRef game, User asker);

}  // namespace hexmarch::server
