#pragma once

#include <map>

#include "game/change.hpp"
#include "game/turn_state.hpp"

// Starting, resolving and ending, which take too long for the network thread. The clock of a turn
// that opens is set later, when the change is committed.
namespace hexmarch::server {

void start_game(Change& change, const StoredMap& stored);
void play_turn(Change& change, const TurnState& state, const TurnSeeds& seeds,
               const std::map<Seat, Blob>& lists);
void end_by_choice(Change& change, const TurnState& state);

/// Forgets the state's turn and all after it, and opens it anew.
void reopen_turn(Change& change, const TurnState& state, const std::map<Seat, Revision>& revisions,
                 const std::vector<DueTurn>& erased);

}  // namespace hexmarch::server
