#pragma once

#include "api/http/call.hpp"
#include "game/creation.hpp"
#include "game/worlds.hpp"
#include "model/game_settings.hpp"

// Requests that create games, as schema/games.yaml describes them.

namespace hexmarch::server {

/// Of reading a body that may hold a map, in which one byte can be one hex.
inline Effort effort_of_map_body(const Call& call) {
  return effort_of_map_work(4 * static_cast<Effort>(call.request.body.size()));
}

/// Refuses a start that is past or too far ahead. `from` is the member that gives it.
void check_start_time(const Reader& from, Instant start, Instant now);

/// In seconds, within the limits of a turn.
Duration read_turn_length(const Reader& from);

/// Reads `{width, height, continents?, empires?, natives?, seed?}`. A missing seed is drawn at
/// random.
WorldSpec read_world_spec(const Reader& from, int players, bool has_war = true);

/// For a worker. `member` is where the request has it, with a dot.
NewGame read_new_game(const Reader& from, Instant now, const std::string& member = "");

/// For games that the server is to make. It takes no seed and no drawn map, so nobody can foresee
/// one.
GameSettings read_game_settings(const Reader& from, int seats);

}  // namespace hexmarch::server
