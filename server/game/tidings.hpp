#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "game/board.hpp"

namespace hexmarch::server {

/// Rivals moved onto a seat's land.
struct Assault {
  std::set<Seat> rivals;
  Coord first;
  int hexes = 0;  ///< Attacked, whether held or lost.
  int lost = 0;
  bool operator==(const Assault&) const = default;
};

/// A rival's armies along a seat's border have grown sharply, and outnumber those that face them.
struct Massing {
  Seat rival;
  Coord strongest;
  int armies = 0;
  bool operator==(const Massing&) const = default;
};

struct Starving {
  Coord first;
  int lost = 0;
  bool operator==(const Starving&) const = default;
};

struct SeatTidings {
  std::optional<Assault> assault;
  std::optional<Massing> massing;  ///< The largest.
  std::optional<Starving> starving;
  bool operator==(const SeatTidings&) const = default;
};

/// What each account should hear of a turn, as far as it saw.
struct Tidings {
  std::map<Seat, SeatTidings> of;
};

Tidings gather_tidings(const Game& game, const Board& before, const Report& report,
                       const Board& after);

}  // namespace hexmarch::server
