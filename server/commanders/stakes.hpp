#pragma once

#include "model/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// A card is worth what the shop asks for it.
int worth_of(const Stake& stake);

/// Gives the stakes of a game that has just ended to its winners, or back.
void settle_stakes(Db& db, const Game& game, Instant now);

}  // namespace hexmarch::server
