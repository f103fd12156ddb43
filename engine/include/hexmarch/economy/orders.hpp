#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "hexmarch/economy/types.hpp"

// Finding things in a state or a list, and what a list costs.
namespace hexmarch::economy {

using Cash = std::int64_t;  // An unchecked list may name billions of armies.

inline std::pair<int, int> by_index(Coord place) { return {place.row, place.column}; }

/// These three give null if there is none. `State` may be const.
template <class State>
auto* settlement_at(State& state, Coord place) {
  const auto found =
      std::ranges::lower_bound(state.settlements, by_index(place), {},
                               [](const Settlement& one) { return by_index(one.hex); });
  return found != state.settlements.end() && found->hex == place ? &*found : nullptr;
}

template <class State>
auto* stores_of(State& state, Seat seat) {
  const auto found = std::ranges::find(state.stores, seat, &Stores::seat);
  return found == state.stores.end() ? nullptr : &*found;
}

template <class State>
auto* unit_of(State& state, Seat seat, int id) {
  const auto found = std::ranges::find(state.units, id, &Unit::id);
  return found == state.units.end() || found->seat != seat ? nullptr : &*found;
}

template <class Kind, class Visit>
void for_each_order(std::span<const Economy::Order> orders, Visit visit) {
  for (const Economy::Order& order : orders) {
    if (const auto* const one = std::get_if<Kind>(&order)) visit(*one);
  }
}

inline std::vector<Economy::Order> orders_in(const Drafting<Economy>& draft) {
  std::vector<Economy::Order> orders;
  orders.reserve(draft.orders.size());
  for (const auto& one : draft.orders) orders.push_back(one.order);
  return orders;
}

/// What is off the map costs nothing, since it is refused for that.
inline Cash fuel_of(const Grid& grid, const Content& content, const Order& order) {
  if (std::holds_alternative<Scout>(order)) return content.rates.scout_fuel;
  const auto* const move = std::get_if<Move>(&order);
  if (move == nullptr || move->armies < 1) return 0;
  const auto from = grid.find(move->from);
  const auto to = grid.find(move->to);
  return from && to ? Cash{move->armies} * grid.distance(*from, *to) : 0;
}

inline Cash fuel_of(const Grid& grid, const Content& content, std::span<const Order> list) {
  Cash fuel = 0;
  for (const Order& order : list) fuel += fuel_of(grid, content, order);
  return fuel;
}

/// Of a legal order. A bid counts in full.
inline Cash cost_of(const Grid& grid, const Content& content, const Economy::State& state,
                    Seat seat, const Economy::Order& order) {
  if (const auto* const march = std::get_if<Economy::March>(&order)) {
    const Unit& unit = *unit_of(state, seat, march->unit);
    return Cash{content.thing(unit.kind)->fuel} *
           grid.distance(grid.at(unit.hex), grid.at(march->to));
  }
  if (const auto* const hire = std::get_if<Economy::Hire>(&order))
    return Cash{hire->work} * content.rates.hire;
  const auto* const buy = std::get_if<Economy::Buy>(&order);
  return buy != nullptr ? Cash{buy->amount} * buy->price : 0;
}

inline Cash cost_of_own_orders(const Drafting<Economy>& draft) {
  Cash cost = 0;
  for (const auto& one : draft.orders) {
    cost += cost_of(draft.at.map.grid(), content_of(draft.rules.version), draft.seen, draft.at.seat,
                    one.order);
  }
  return cost;
}

/// Those that a seat has, has queued or awaits.
inline int count_units(const Content& content, const Economy::State& state, const Stores& stores) {
  auto count = std::ranges::count(state.units, stores.seat, &Unit::seat);
  for (const Queued& one : stores.queue) count += content.thing(one.thing)->is_unit() ? 1 : 0;
  for (const Delivery& one : stores.deliveries) count += one.hex ? one.amount : 0;
  return static_cast<int>(count);
}

/// Things that stay keep their progress.
inline void replace_queue(Stores& stores, std::span<const Wish> wishes) {
  std::vector<Queued> old = std::exchange(stores.queue, {});
  for (const auto& [thing, hex] : wishes) {
    Queued& queued = stores.queue.emplace_back(Queued{thing, hex});
    const auto kept = std::ranges::find_if(
        old, [&](const Queued& one) { return one.thing == queued.thing && one.hex == queued.hex; });
    if (kept == old.end()) continue;
    queued.progress = kept->progress;
    old.erase(kept);
  }
}

/// Carries out the legal orders that come before any battle, and pays for them.
inline void apply_orders(const Grid& grid, const Content& content, Economy::State& state,
                         Stores& stores, std::span<const Economy::Order> orders) {
  for (const Economy::Order& order : orders) {
    if (!std::holds_alternative<Economy::Buy>(order))
      stores.cash -= static_cast<int>(cost_of(grid, content, state, stores.seat, order));
  }
  for_each_order<Economy::SetFocus>(orders, [&](const Economy::SetFocus& one) {
    const Focus focus{one.grow.value_or(0), one.farm.value_or(0), one.mine.value_or(0),
                      one.build.value_or(0)};
    if (!one.hex)
      stores.focus = focus;
    else
      settlement_at(state, *one.hex)->focus = one.grow ? std::optional(focus) : std::nullopt;
  });
  for_each_order<Economy::Build>(orders,
                                 [&](const auto& one) { replace_queue(stores, one.queue); });
  for_each_order<Economy::March>(
      orders, [&](const auto& one) { unit_of(state, stores.seat, one.unit)->hex = one.to; });
  for_each_order<Economy::SetStance>(
      orders, [&](const auto& one) { unit_of(state, stores.seat, one.unit)->stance = one.stance; });
}

inline int hired_in(std::span<const Economy::Order> orders) {
  int work = 0;
  for_each_order<Economy::Hire>(orders, [&](const auto& one) { work += one.work; });
  return work;
}

}  // namespace hexmarch::economy
