#pragma once

#include "api/call.hpp"
#include "game/founding.hpp"

// Users and games, as schema/ describes them.
namespace hexmarch::server {

Json write_user(const User& user);
Json write_game(const Services& services, const Call& call, const Game& game);

/// Reads `{width, height, continents?, natives?, seed?}`. A missing seed is drawn at random.
WorldSpec read_world_spec(const Reader& from, int players);
NewGame read_new_game(const Reader& from);

}  // namespace hexmarch::server
