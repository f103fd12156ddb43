#pragma once

#include <vector>

#include "hexmarch/battle.hpp"
#include "hexmarch/position.hpp"

namespace hexmarch {

/// All of a seat's moves with the same `from` and `to`.
struct Column {
  Seat seat;
  Hex from;
  Hex to;
  int armies = 0;
  bool by_sea = false;
  bool operator==(const Column&) const = default;
};

struct Capture {
  Hex hex;
  Seat seat;
  Seat previous_owner;
  bool operator==(const Capture&) const = default;
};

struct Calamity {
  Hex hex;  ///< The block's name.
  Seat seat;
  int lost = 0;
  int supply = 0;
  bool operator==(const Calamity&) const = default;
};

/// Armies that one seat gained or gave up on one hex.
struct Count {
  Hex hex;
  Seat seat;
  int armies = 0;
  bool operator==(const Count&) const = default;
};

/// What a scout saw when the turn was over.
struct Snapshot {
  Seat seat;
  Hex from;
  Hex to;
  std::vector<Sighting> hexes;
  bool operator==(const Snapshot&) const = default;
};

/// What happened in a turn. Each list is by hex index; `moves` by `from`, then `to`.
struct Report {
  std::vector<Count> deployments;
  std::vector<Column> moves;
  std::vector<Count> tolls;
  std::vector<Count> disbanded;  ///< Teammates' armies left over, under the seat that they helped.
  std::vector<Battle> battles;   ///< Border battles first.
  std::vector<Capture> captures;
  std::vector<Calamity> calamities;
  std::vector<Snapshot> snapshots;
  std::vector<Seat> resigned;
  std::vector<Seat> out;  ///< Those who went out in this turn, by defeat or by resigning.
  bool operator==(const Report&) const = default;
};

}  // namespace hexmarch
