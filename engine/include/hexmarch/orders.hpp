#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hexmarch/grid.hpp"
#include "hexmarch/plain_value.hpp"

namespace hexmarch {

/// Places reinforcements of the hex's block on the hex.
struct Deploy {
  static constexpr std::string_view type = "deploy";

  Coord hex;
  int armies = 0;
  bool operator==(const Deploy&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("armies", it.armies);
  }
};

/// A march or a sea crossing.
struct Move {
  static constexpr std::string_view type = "move";

  Coord from;
  Coord to;
  int armies = 0;
  bool operator==(const Move&) const = default;

  static void members(auto& it, auto each) {
    each("from", it.from);
    each("to", it.to);
    each("armies", it.armies);
  }
};

/// Under fog, spends one army of `from` for a look at the land round `to`.
struct Scout {
  static constexpr std::string_view type = "scout";

  Coord from;
  Coord to;
  bool operator==(const Scout&) const = default;

  static void members(auto& it, auto each) {
    each("from", it.from);
    each("to", it.to);
  }
};

using ClassicOrder = std::variant<Deploy, Move, Scout>;

struct ExpansionOrderContent {
  std::string type;
  PlainValue values;

  bool operator==(const ExpansionOrderContent&) const = default;

  static void members(auto& it, auto each) {
    each("type", it.type);
    each("values", it.values);
  }
};

/// An order that belongs to an expansion. It is shared, so that an Order stays small.
using ExpansionOrder = Shared<ExpansionOrderContent>;

/// The order of these is part of the stored form.
using Order = std::variant<Deploy, Move, Scout, ExpansionOrder>;
using OrderList = std::vector<Order>;

/// Passes over an expansion's order. The cases must cover every classic one.
template <class... Cases>
void visit_classic(const Order& order, Cases... cases) {
  std::visit(Overloaded{[](const ExpansionOrder& /*order*/) {}, cases...}, order);
}

inline bool is_expansion_order(const Order& order) {
  return std::holds_alternative<ExpansionOrder>(order);
}

/// Nothing unless the order is a move to a hex of the map.
inline std::optional<Hex> destination_of(const Grid& grid, const Order& order) {
  const auto* const move = std::get_if<Move>(&order);
  return move != nullptr ? grid.find(move->to) : std::nullopt;
}

inline constexpr int max_orders = 50'000;

/// What the players hand in for one turn. A seat that resigns gives no orders, whatever its list.
struct TurnOrders {
  std::map<Seat, OrderList> lists;
  std::set<Seat> resignations;
  bool operator==(const TurnOrders&) const = default;
};

}  // namespace hexmarch
