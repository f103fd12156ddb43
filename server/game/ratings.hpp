#pragma once

#include <vector>

#include "accounts/rating.hpp"
#include "game/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// Changes the ratings of all who played a game that has just finished.
void settle_ratings(Db& db, const Game& game);

}  // namespace hexmarch::server
