#pragma once

#include <map>
#include <set>
#include <variant>
#include <vector>

#include "hexmarch/grid.hpp"

namespace hexmarch {

/// Places reinforcements of the hex's block on the hex.
struct Deploy {
  Coord hex;
  int armies = 0;
  bool operator==(const Deploy&) const = default;
};

/// A march or a sea crossing.
struct Move {
  Coord from;
  Coord to;
  int armies = 0;
  bool operator==(const Move&) const = default;
};

/// Under fog, spends one army of `from` for a look at the land round `to`.
struct Scout {
  Coord from;
  Coord to;
  bool operator==(const Scout&) const = default;
};

using Order = std::variant<Deploy, Move, Scout>;
using OrderList = std::vector<Order>;

inline constexpr int max_orders = 50'000;

/// What the players hand in for one turn. A seat that resigns gives no orders, whatever its list.
struct TurnOrders {
  std::map<Seat, OrderList> lists;
  std::set<Seat> resignations;
  bool operator==(const TurnOrders&) const = default;
};

}  // namespace hexmarch
