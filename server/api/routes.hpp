#pragma once

#include "api/router.hpp"

// Each is defined in the file of its name.
namespace hexmarch::server {

Routes account_routes();
Routes game_routes();
Routes turn_routes();
Routes note_routes();
Routes server_routes();

}  // namespace hexmarch::server
