#pragma once

#include "model/game.hpp"

namespace hexmarch::server {

enum class TruceState : std::uint8_t { offered, declined, withdrawn, agreed };
inline constexpr std::array<std::string_view, 4> truce_state_names{"offered", "declined",
                                                                   "withdrawn", "agreed"};

/// A truce between two seats, or the offer of one.
struct Truce {
  /// An offer that came to nothing is remembered for this long.
  static constexpr int turns_remembered = 6;

  std::string id;
  Seat proposer;
  Seat partner;
  int turns = 0;
  TruceState state = TruceState::offered;
  Turn offered_in;
  std::optional<Turn> first_turn;  ///< The one in which it was agreed.
  std::optional<Turn> broken_in;
  std::optional<int> proposer_attacked;  ///< These two are the index of a hex.
  std::optional<int> partner_attacked;

  /// An offer stands until the end of the turn after its own.
  [[nodiscard]] Turn last_turn() const {
    return first_turn ? Turn{first_turn->number + turns - 1} : offered_in.next();
  }
  [[nodiscard]] bool joins(Seat seat) const { return proposer == seat || partner == seat; }
  [[nodiscard]] Seat other_than(Seat seat) const { return seat == proposer ? partner : proposer; }

  [[nodiscard]] bool is_open(const Game& game) const {
    return state == TruceState::offered && is_current(game);
  }
  [[nodiscard]] bool is_in_force(const Game& game) const {
    return state == TruceState::agreed && !broken_in && is_current(game);
  }

  void agree(Turn turn) {
    state = TruceState::agreed;
    first_turn = turn;
  }

 private:
  [[nodiscard]] bool is_current(const Game& game) const {
    return game.is_under_way() && game.turn <= last_turn() && !game.find(proposer)->out &&
           !game.find(partner)->out;
  }
};

/// Those whom a seat has a truce with, or has offered one, which they may accept at any moment.
inline std::vector<Seat> seats_spared_by(Seat seat, const Game& game,
                                         const std::vector<Truce>& truces) {
  std::vector<Seat> seats;
  for (const Truce& truce : truces) {
    if (truce.is_in_force(game) ? truce.joins(seat) : truce.is_open(game) && truce.proposer == seat)
      seats.push_back(truce.other_than(seat));
  }
  return seats;
}

/// What one seat did about a truce, for the other to be told.
struct TruceNews {
  enum class Kind : std::uint8_t { offered, agreed, declined, broken };

  Kind kind = Kind::offered;
  Seat from;
  Seat to;
  int turns = 0;
};

}  // namespace hexmarch::server
