#pragma once

#include "game/board.hpp"

namespace hexmarch::server {

/// What each account should hear of a turn, as far as it saw.
struct Tidings {};

Tidings gather_tidings(const Game& game, const Board& before, const Report& report,
                       const Board& after);

}  // namespace hexmarch::server
