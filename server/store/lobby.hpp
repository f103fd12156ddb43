#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/game.hpp"
#include "model/game_filter.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// The newest first; or, if only games that are over are asked for, the last to end.
GamePage list_games(Db& db, const GameFilter& filter);

}  // namespace hexmarch::server::store
