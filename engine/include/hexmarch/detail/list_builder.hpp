#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "hexmarch/detail/merge.hpp"
#include "hexmarch/detail/order_checks.hpp"

namespace hexmarch::detail {

/// A list under construction. Each change does as much as the rules allow, and says how much, so
/// the list is always legal. Callers answer only for a move being within reach. Changes keep within
/// the fuel, but the orders that it begins with may already need more.
class ListBuilder {
 public:
  /// Keeps whatever is legal of `orders`; where a sum is broken, earlier orders win. Expansions'
  /// orders are passed on as they are.
  explicit ListBuilder(const Situation& situation, std::span<const Order> orders = {})
      : situation_(situation), sums_(situation) {
    const Grid& grid = situation.map.grid();
    std::vector<bool> is_legal(orders.size());
    std::vector<Move> moves_by_origin;
    for (const auto& [order, index] : in_map_order(grid, orders)) {
      if (check_order(situation, order)) continue;
      is_legal[static_cast<std::size_t>(index)] = true;
      if (const auto* moving = std::get_if<Move>(&order)) moves_by_origin.push_back(*moving);
    }

    std::vector<Move> moves;
    std::vector<Scout> scouts;
    for (std::size_t index = 0; const Order& order : orders) {
      if (const auto* other = std::get_if<ExpansionOrder>(&order))
        expansion_orders_.push_back(*other);
      if (!is_legal[index++]) continue;
      visit_classic(
          order, [&](const Deploy& one) { deploy(grid.at(one.hex), one.armies); },
          [&](const Move& one) { moves.push_back(one); },
          [&](const Scout& one) { scouts.push_back(one); });
    }
    for (const Scout& wish : scouts) scout(grid.at(wish.from), grid.at(wish.to));
    // Room at a target depends on who leaves it, so first let all leave, then turn some back.
    add_moves(moves_by_origin);
    while (turn_back_overflow(moves)) {
    }
  }

  [[nodiscard]] const Situation& situation() const { return situation_; }
  [[nodiscard]] int staying(Hex hex) const { return static_cast<int>(sums_.staying(hex)); }
  [[nodiscard]] int arriving(Hex hex) const { return static_cast<int>(sums_.arriving(hex)); }
  [[nodiscard]] int deployed(Hex hex) const { return static_cast<int>(sums_.deployed(hex)); }
  [[nodiscard]] int room(Hex hex) const { return static_cast<int>(sums_.room_to_arrive(hex)); }

  /// The seat's armies that will be on a hex or attack it, before any toll.
  [[nodiscard]] int bound_for(Hex hex) const { return staying(hex) + arriving(hex); }

  [[nodiscard]] int reinforcements_left(Hex hex) const {
    return static_cast<int>(sums_.reinforcements_left(hex));
  }

  [[nodiscard]] bool needs_fuel() const { return situation_.effects().fuel.has_value(); }

  [[nodiscard]] int fuel_left() const { return affordable(1); }

  /// Keeps a share of the fuel from the changes that follow.
  void hold_back_fuel(int percent) { percent_held_back_ = percent; }

  /// Hexes that armies move to, by index.
  [[nodiscard]] std::vector<Hex> targets() const {
    std::vector<Hex> targets;
    for (const auto& [route, armies] : moves_) {
      if (targets.empty() || targets.back() != route.to) targets.push_back(route.to);
    }
    return targets;
  }

  [[nodiscard]] std::vector<Hex> sources_of(Hex to) const {
    std::vector<Hex> sources;
    for (auto it = moves_.lower_bound({to, Hex{}}); it != moves_.end() && it->first.to == to;
         ++it) {
      sources.push_back(it->first.from);
    }
    return sources;
  }

  int deploy(Hex hex, int wish) {
    const int armies = std::min({wish, deployable(hex), room(hex)});
    return add_deployment(hex, armies);
  }

  int move(Hex from, Hex to, int wish) {
    return add_move(from, to,
                    std::min({wish, staying(from), room(to), affordable(fuel_of(from, to))}));
  }

  bool scout(Hex from, Hex to) {
    if (staying(from) < 1 || sums_.scouts_left() < 1) return false;
    sums_.scout(from);
    scouts_.push_back({situation_.map.grid().coord(from), situation_.map.grid().coord(to)});
    return true;
  }

  /// Deploys armies only to send them on.
  int deploy_and_move(Hex via, Hex to, int wish) {
    const int most = std::min({wish, deployable(via), room(to), affordable(fuel_of(via, to))});
    return add_move(via, to, add_deployment(via, most));
  }

  /// Takes back reinforcements that have no further order.
  int undeploy(Hex hex, int wish) {
    const int armies = std::max(0, std::min({wish, deployed(hex), staying(hex)}));
    sums_.deploy(hex, -armies);
    return armies;
  }

  /// Takes back part of a move together with the deployment that fed it.
  int recall(Hex from, Hex to, int wish) {
    const int armies = remove_move(from, to, std::min(wish, deployed(from)));
    sums_.deploy(from, -armies);
    return armies;
  }

  /// Sends part of a move to another hex, or keeps it at home if that is `from`.
  int divert(Hex from, Hex to, Hex instead, int wish) {
    const int paid_for = affordable(fuel_of(from, instead) - fuel_of(from, to));
    const int armies = remove_move(from, to, std::min({wish, room(instead), paid_for}));
    return instead == from ? armies : add_move(from, instead, armies);
  }

  /// Drops the deployments and moves of a hex's block, and of all blocks that ship armies to it.
  void cancel_orders_of_block(Hex member) {
    const Blocks& blocks = situation_.view.blocks;
    std::set<int> halted{blocks.number_of(member)};
    const auto is_halted = [&](Hex hex) { return halted.contains(blocks.number_of(hex)); };
    for (std::size_t known = 0; known < halted.size();) {
      known = halted.size();
      for (const auto& [route, armies] : moves_) {
        if (is_halted(route.to)) halted.insert(blocks.number_of(route.from));
      }
    }
    for (const auto& [route, armies] : std::map(moves_)) {
      if (is_halted(route.from)) remove_move(route.from, route.to, armies);
    }
    for (const Hex hex : deployed_on_) {
      if (is_halted(hex)) undeploy(hex, deployed(hex));
    }
  }

  /// Where armies march onto a hex that others march off, the first go straight on instead. The
  /// same numbers end up everywhere, with fewer armies on the move.
  void straighten() {
    std::vector<Route> routes;
    routes.reserve(moves_.size());
    for (const auto& [route, armies] : moves_) routes.push_back(route);
    while (!routes.empty()) {
      const auto [to, via] = routes.back();
      routes.pop_back();
      if (!is_march(situation_.map, situation_.view, via, to)) continue;
      for (const Hex from : sources_of(via)) {
        if (!situation_.view.blocks.together(from, via)) continue;
        const int armies = remove_move(via, to, moves_.at({via, from}));
        remove_move(from, via, armies);
        if (from != to && add_move(from, to, armies) > 0) routes.push_back({to, from});
      }
    }
  }

  /// Deployments first, then moves by target, then scouts, then expansions' orders.
  [[nodiscard]] OrderList orders() const {
    const Grid& grid = situation_.map.grid();
    OrderList list;
    for (const Hex hex : std::set(deployed_on_.begin(), deployed_on_.end())) {
      if (deployed(hex) > 0) list.emplace_back(Deploy{grid.coord(hex), deployed(hex)});
    }
    for (const auto& [route, armies] : moves_) {
      list.emplace_back(Move{grid.coord(route.from), grid.coord(route.to), armies});
    }
    list.insert(list.end(), scouts_.begin(), scouts_.end());
    list.insert(list.end(), expansion_orders_.begin(), expansion_orders_.end());
    return list;
  }

 private:
  struct Route {
    Hex to;
    Hex from;
    auto operator<=>(const Route&) const = default;
  };

  [[nodiscard]] int deployable(Hex hex) const {
    return std::min(reinforcements_left(hex), static_cast<int>(sums_.room_to_deploy(hex)));
  }

  /// For one army.
  [[nodiscard]] std::int64_t fuel_of(Hex from, Hex to) const {
    return needs_fuel() ? situation_.map.grid().distance(from, to) : 0;
  }

  [[nodiscard]] int affordable(std::int64_t fuel_each) const {
    if (fuel_each <= 0) return std::numeric_limits<int>::max();
    const std::int64_t fuel = situation_.effects().fuel.value_or(0);
    const std::int64_t left = fuel - (fuel * percent_held_back_ / 100) - fuel_used_;
    return static_cast<int>(std::max<std::int64_t>(0, left) / fuel_each);
  }

  void count_move(Hex from, Hex to, int armies) {
    sums_.move(from, to, armies);
    fuel_used_ += armies * fuel_of(from, to);
  }

  int add_deployment(Hex hex, int armies) {
    if (armies <= 0) return 0;
    if (deployed(hex) == 0) deployed_on_.push_back(hex);
    sums_.deploy(hex, armies);
    return armies;
  }

  int add_move(Hex from, Hex to, int armies) {
    if (armies <= 0) return 0;
    count_move(from, to, armies);
    moves_[{to, from}] += armies;
    return armies;
  }

  /// Filed in the order of their routes, many moves lie in memory as they will be read.
  void add_moves(std::span<const Move> wishes) {
    struct Granted {
      Hex to;
      Hex from;
      int armies = 0;
    };
    const Grid& grid = situation_.map.grid();
    std::vector<Granted> granted;
    granted.reserve(wishes.size());
    for (const Move& wish : wishes) {
      const Hex from = grid.at(wish.from);
      const Granted move{grid.at(wish.to), from, std::min(wish.armies, staying(from))};
      if (move.armies <= 0) continue;
      count_move(from, move.to, move.armies);
      granted.push_back(move);
    }
    merge_by(granted, [](const Granted& move) { return std::pair(move.to, move.from); });
    for (const auto& [to, from, armies] : granted)
      moves_.emplace_hint(moves_.end(), Route{to, from}, armies);
  }

  int remove_move(Hex from, Hex to, int wish) {
    if (wish <= 0) return 0;
    const auto column = moves_.find({to, from});
    if (column == moves_.end()) return 0;
    const int armies = std::min(wish, column->second);
    count_move(from, to, -armies);
    column->second -= armies;
    if (column->second == 0) moves_.erase(column);
    return armies;
  }

  bool turn_back_overflow(std::span<const Move> moves) {
    const Grid& grid = situation_.map.grid();
    // Asked in the map's order first, which is quicker, since mostly nothing overflows.
    const auto overflows = [&](const auto& move) { return room(move.first.to) < 0; };
    if (std::ranges::none_of(moves_, overflows)) return false;
    int turned_back = 0;
    for (const Move& move : std::views::reverse(moves)) {
      const Hex to = grid.at(move.to);
      turned_back += remove_move(grid.at(move.from), to, -room(to));
    }
    return turned_back > 0;
  }

  Situation situation_;
  OrderSums sums_;
  std::int64_t fuel_used_ = 0;
  int percent_held_back_ = 0;
  std::vector<Hex> deployed_on_;  // In no order, and some twice.
  std::map<Route, int> moves_;
  std::vector<Scout> scouts_;
  std::vector<ExpansionOrder> expansion_orders_;
};

}  // namespace hexmarch::detail
