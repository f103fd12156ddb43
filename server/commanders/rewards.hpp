#pragma once

#include <span>

#include "model/commander.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

// What finished games give.
namespace hexmarch::server {

/// A game counts for an account that gave orders of its own in so many turns.
inline constexpr int least_own_turns = 5;

/// The part of its full reward that a game gives, after those of the last day.
int percent_of_reward(std::span<const Payout> last_day, std::span<const UserId> rivals);

/// Does nothing for a game that has paid before.
void pay_for_game(Db& db, const Game& game, Instant now);

}  // namespace hexmarch::server
