#pragma once

#include "game/change.hpp"
#include "game/turn_state.hpp"
#include "hexmarch/diplomacy.hpp"

// What becomes of truces when a turn ends and the next opens.
namespace hexmarch::server {

class Db;

/// All that a turn needs to know of a game's truces.
struct TruceBook {
  std::vector<Truce> recent;
  std::vector<Betrayal> betrayals;  ///< Only if the computer has a seat.
};

TruceBook load_truce_book(Db& db, const Game& game, Turn turn);
/// As it will be once `turn` and all later ones are erased.
TruceBook load_truce_book_before(Db& db, const Game& game, Turn turn);

/// Ends each truce that the lists of the open turn break, and forgets old offers.
void close_truces_of_turn(Change& change, const TurnState& state, const TurnOrders& orders,
                          TruceBook& book);

/// Whether one of the computer's own seats would take an offer now.
bool does_computer_accept(const Game& game, const Situation& at, const TruceBook& book,
                          const Truce& offer);

/// A computer seat answers its offers and may make one. Gives the seats that it spares this turn.
std::vector<Seat> negotiate_as_computer(Change& change, const Situation& at, TruceBook& book);

}  // namespace hexmarch::server
