#pragma once

#include <map>

#include "game/change.hpp"
#include "game/truce_steps.hpp"
#include "game/turn_state.hpp"
#include "hexmarch/plans.hpp"
#include "hexmarch/resolve.hpp"

// Starting, resolving and ending, which take too long for the network thread. The clock of a turn
// that opens is set later, when the change is committed.
namespace hexmarch::server {

/// What the seats have left for a turn.
struct HandedIn {
  std::map<Seat, Blob> lists;
  std::map<Seat, Plans> plans;  ///< Of those with no list.
  TruceBook truces;
};

StoredClosing pack_closing(Turn turn, Instant now, const TurnOrders& orders,
                           const Outcome& outcome);

void start_game(Change& change, const StoredMap& stored);
/// For a game that is played on from another's turn, which it holds a copy of.
void start_game_from(Change& change, const TurnState& state, TruceBook truces);
void play_turn(Change& change, const TurnState& state, const TurnSeeds& seeds, HandedIn handed_in);
void end_by_choice(Change& change, const TurnState& state);

/// Forgets the state's turn and all after it, and opens it anew.
void reopen_turn(Change& change, const TurnState& state, const std::map<Seat, Revision>& revisions,
                 const std::vector<DueTurn>& erased, TruceBook truces);

}  // namespace hexmarch::server
