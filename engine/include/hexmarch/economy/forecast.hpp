#pragma once

#include <algorithm>
#include <vector>

#include "hexmarch/economy/production.hpp"
#include "hexmarch/economy/units.hpp"

// What a seat sees, and what its list would do.
namespace hexmarch::economy {

inline constexpr int turns_foreseen = 30;

inline Economy::Seen view_for(Economy, const Looking<Economy>& looking) {
  const Situation& at = looking.at;
  const bool plays = stores_of(looking.state, at.seat) != nullptr;
  const auto is_ours = [&](Seat seat) { return plays && at.rules.allied(at.seat, seat); };
  const auto sees = [&](Coord place) {
    return !at.view.sight || at.view.sees(at.map.grid().at(place));
  };

  Economy::Seen seen{.market = looking.state.market};
  for (const Stores& stores : looking.state.stores) {
    if (is_ours(stores.seat)) seen.stores.push_back(stores);
  }
  seen.settlements.reserve(looking.state.settlements.size());
  for (const Settlement& one : looking.state.settlements) {
    if (!sees(one.hex)) continue;
    const bool shows_focus = one.focus && is_ours(one.holder.value_or(nobody));
    seen.settlements.push_back({one.hex, one.people, one.holder, one.silo, one.bank,
                                shows_focus ? one.focus : std::nullopt});
  }
  for (const Unit& one : looking.state.units) {
    if (sees(one.hex))
      seen.units.push_back(
          {one.id, one.seat, one.kind, one.hex, is_ours(one.seat) ? one.stance : std::nullopt});
  }
  return seen;
}

/// Rivals' units are taken to stand where they are, and to be fed.
inline std::vector<Effect> foresee(Economy, const Drafting<Economy>& draft) {
  const Content& content = content_of(draft.rules.version);
  Economy::State state{.stores = draft.seen.stores, .units = draft.seen.units};
  for_each_order<Economy::March>(orders_in(draft), [&](const Economy::March& march) {
    unit_of(state, draft.at.seat, march.unit)->hex = march.to;
  });
  return effects_of_units(draft.at.map, content, draft.at.view.owners, state,
                          [](const Unit& /*any*/) { return true; });
}

inline int fuel_for_moves(Economy, const Drafting<Economy>& draft) {
  const Stores* const stores = stores_of(draft.seen, draft.at.seat);
  if (stores == nullptr) return 0;
  const auto scouts = std::ranges::count_if(
      draft.list, [](const Order& one) { return std::holds_alternative<Scout>(one); });
  const Cash scouting = scouts * content_of(draft.rules.version).rates.scout_fuel;
  return static_cast<int>(std::max<Cash>(0, stores->cash - cost_of_own_orders(draft) - scouting));
}

/// The fewest classic orders that save enough: the costliest, and last the cheapest that will do.
inline std::vector<int> orders_to_drop(const Drafting<Economy>& draft, Cash excess) {
  std::vector<std::pair<Cash, int>> costs;
  for (int index = 0; const Order& order : draft.list) {
    const Cash fuel = fuel_of(draft.at.map.grid(), content_of(draft.rules.version), order);
    if (fuel > 0) costs.emplace_back(fuel, index);
    ++index;
  }
  std::ranges::sort(costs);
  std::vector<int> drop;
  while (excess > 0 && !costs.empty()) {
    const auto next =
        std::min(std::ranges::lower_bound(costs, std::pair(excess, 0)), costs.end() - 1);
    excess -= next->first;
    drop.push_back(next->second);
    costs.erase(next);
  }
  std::ranges::sort(drop);
  return drop;
}

/// As if each offer were filled at its own price. Settlers who settle are gone.
inline void assume_all_succeed(const Drafting<Economy>& draft,
                               std::span<const Economy::Order> orders, Economy::State& state,
                               Stores& stores) {
  const Content& content = content_of(draft.rules.version);
  for_each_order<Economy::Settle>(orders, [&](const Economy::Settle& one) {
    Settlement village = new_settlement(
        draft.at.map, content, draft.at.map.grid().at(unit_of(state, stores.seat, one.unit)->hex));
    village.holder = stores.seat;
    add_settlement(state, village);
    std::erase_if(state.units, [&](const Unit& unit) { return unit.id == one.unit; });
  });
  for_each_order<Economy::Buy>(orders, [&](const Economy::Buy& one) {
    stores.cash -= one.amount * one.price;
    stores.deliveries.push_back({one.good,
                                 one.amount,
                                 one.hex,
                                 {draft.at.view.turn.number + content.limits.delivery_turns}});
  });
  for_each_order<Economy::Sell>(orders, [&](const Economy::Sell& one) {
    stores.cash += one.amount.value_or(1) * one.price;
    if (one.amount) store_of(stores, one.good) -= *one.amount * content.limits.lot;
    std::erase_if(state.units, [&](const Unit& unit) { return unit.id == one.unit; });
  });
}

/// Notes a foreseen turn's events.
inline void note_events(Economy::Forecast& forecast, std::span<const Economy::Event> events,
                        Turn turn, bool is_first) {
  for (const Economy::Event& event : events) {
    if (event.kind == EventKind::hungry && !forecast.hungry_on) forecast.hungry_on = turn;
    if (event.kind == EventKind::wasted && is_first)
      (event.thing == "food" ? forecast.wasted_food : forecast.wasted_minerals) = event.amount;
    if (event.kind != EventKind::built) continue;
    // Of two alike, the one that is further on is done first.
    Economy::Due* done = nullptr;
    for (Economy::Due& due : forecast.queue) {
      const bool fits = !due.done_on && due.thing == event.thing && due.hex == event.hex;
      if (fits && (done == nullptr || due.progress > done->progress)) done = &due;
    }
    if (done != nullptr) done->done_on = turn;
  }
}

inline Economy::Forecast forecast(Economy, const Drafting<Economy>& draft) {
  const Content& content = content_of(draft.rules.version);
  const Grid& grid = draft.at.map.grid();
  Economy::State state = draft.seen;
  Stores* const stores = stores_of(state, draft.at.seat);
  if (stores == nullptr) return {};

  const std::vector<Economy::Order> orders = orders_in(draft);
  const Cash moving = std::min<Cash>(most_cash, fuel_of(grid, content, draft.list));
  const Cash cost = moving + cost_of_own_orders(draft);
  Economy::Forecast forecast{static_cast<int>(moving), static_cast<int>(cost),
                             orders_to_drop(draft, cost - stores->cash)};
  for_each_order<Economy::March>(orders, [&](const Economy::March& march) {
    forecast.fuel += static_cast<int>(cost_of(grid, content, state, stores->seat, march));
  });
  stores->cash -= static_cast<int>(moving);
  apply_orders(grid, content, state, *stores, orders);
  assume_all_succeed(draft, orders, state, *stores);
  for (const Queued& one : stores->queue)
    forecast.queue.push_back({one.thing, one.hex, one.progress});

  Production production(draft.at.map, content, state, *stores);
  Turn turn = draft.at.view.turn;
  note_events(forecast, production.play(turn, hired_in(orders)), turn, true);
  forecast.cash = stores->cash;
  forecast.food = stores->food;
  forecast.minerals = stores->minerals;
  forecast.cap = production.cap();
  forecast.work = production.total(&Economy::Yield::work) + hired_in(orders);
  forecast.settlements = production.yields();
  for (int more = 1; more < turns_foreseen; ++more) {
    turn = turn.next();
    note_events(forecast, production.play(turn, 0), turn, false);
  }
  return forecast;
}

inline std::optional<News> news_of(Economy, const Economy::Event& event, Seat seat) {
  if (event.seat != seat) return std::nullopt;
  const std::string hex = to_string(event.hex.value_or(Coord{}));
  switch (event.kind) {
    case EventKind::hungry:
      return News{Text("server.economy.news.hungry"), Text("server.economy.news.hungryTitle")};
    case EventKind::built:
      return News{
          Text("server.economy.news.built", {{"thing", name_of_thing(event.thing)}, {"hex", hex}})};
    case EventKind::delivered:
      return News{Text("server.economy.news.delivered",
                       {{"good", name_of_thing(event.thing)}, {"amount", event.amount}})};
    default: return std::nullopt;
  }
}

}  // namespace hexmarch::economy
