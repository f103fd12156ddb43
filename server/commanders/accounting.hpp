#pragma once

#include "model/game.hpp"
#include "store/store.hpp"

// What games do to their players' commanders.
namespace hexmarch::server {

/// Runs in the transaction of every change to a game, once the game is written. It holds what
/// players bring, gives it back if they leave, and pays at the end. It refuses a player who lacks
/// what it brings, but never a start or an end.
void account_for_change(Db& db, const Game& before, const Game& after, Instant now);

/// For a game with owned decks that is about to start.
void fix_ranks(Db& db, Game& game);

/// Seats the account's active commander, and drops from a set-up that was copied from another game
/// what the player did not choose to spend, or no longer has.
void bring_commander(Db& db, const Game& game, Player& player);

}  // namespace hexmarch::server
