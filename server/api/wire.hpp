#pragma once

#include "api/call.hpp"
#include "game/founding.hpp"

// Games, as schema/games.yaml describes them.
namespace hexmarch::server {

Json write_game(const Services& services, const Call& call, const Game& game);

/// In seconds, within the limits of a turn.
Duration read_turn_length(const Reader& from);

/// Reads `{width, height, continents?, natives?, seed?}`. A missing seed is drawn at random.
WorldSpec read_world_spec(const Reader& from, int players);

/// `member` is where the request has it, with a dot.
NewGame read_new_game(const Reader& from, Instant now, const std::string& member = "");

}  // namespace hexmarch::server
