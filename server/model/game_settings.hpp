#pragma once

#include "hexmarch/json/reader.hpp"
#include "hexmarch/world.hpp"
#include "model/game.hpp"

namespace hexmarch::server {

/// What the games of a tournament or a clan match are to be like.
struct GameSettings {
  Duration turn_length{};
  Ruleset rules;
  Terms terms;
  WorldSpec world;  ///< Its players and its seed are set for each game.
};

/// As they are both sent and stored.
Json write_game_settings(const GameSettings& settings);
GameSettings read_stored_game_settings(const Reader& from);

}  // namespace hexmarch::server
