#pragma once

#include <iterator>
#include <optional>
#include <vector>

#include "hexmarch/detail/find_ending.hpp"
#include "hexmarch/detail/steps.hpp"
#include "hexmarch/fog.hpp"
#include "hexmarch/resolve.hpp"

namespace hexmarch {

namespace detail {

inline void require_legal(const Map& map, const Ruleset& rules, const Position& start,
                          const TypedStates& states, const View& whole, const TurnOrders& orders) {
  std::vector<Problem> problems;
  for (auto& [owner, found] : check_expansion_lists(map, rules, states, whole, orders)) {
    const Seat seat = owner;
    const OrderList& list = orders.lists.at(seat);
    // A landing goes by what its seat knew, so that a list which was accepted still is.
    const auto find_effects = [&] {
      return effects_with({map, rules, view_for(map, rules, start, seat, {}), seat}, list);
    };
    check_classic_orders({map, rules, whole, seat}, list, find_effects, found);
    std::ranges::move(found.list(), std::back_inserter(problems));
  }
  if (!problems.empty()) throw IllegalOrders(std::move(problems));
}

inline Outcome resolve_without_war(const TurnInPlay& turn) {
  step_expansions(Phase::before_moves, turn);
  step_expansions(Phase::after_calamities, turn);
  for (Career& career : turn.position.careers) {
    if (career.out_on || !turn.orders.resignations.contains(career.seat)) continue;
    career.out_on = turn.turn;
    turn.report.resigned.push_back(career.seat);
    turn.report.out.push_back(career.seat);
  }
  turn.position.turn = turn.turn.next();
  step_expansions(Phase::next_turn_opens, turn);

  std::optional<Result> result;
  if (const auto ending = ending_without_war(turn))
    result = end_on_standings(turn.map, turn.rules, turn.position, *ending);
  return {std::move(turn.position), std::move(turn.report), std::move(result)};
}

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY Outcome resolve(const Map& game_map, const Ruleset& rules, const Position& start,
                               const TurnOrders& orders, const Seed& seed,
                               const std::optional<Seed>& secret_seed) {
  const Map& map = map_in_turn(game_map, rules, start.turn);
  const View view = view_of(map, rules, start);
  TypedStates states = typed_states_of(rules, start, orders);
  detail::require_legal(map, rules, start, states, view, orders);

  Position position = start;
  Report report;
  Effects effects;
  const TurnInPlay turn{map,         rules,    start.turn, orders,  seed,
                        secret_seed, position, report,     effects, states};
  if (!rules.has_war) return detail::resolve_without_war(turn);
  const detail::War war{map, rules, seed, effects};

  step_expansions(Phase::before_moves, turn);
  detail::deploy_and_leave(map, view, orders, position, report);
  const auto columns = detail::fight_on_borders(war, report);
  const auto invaders = detail::arrive(war, columns, position, report);
  detail::fight_for_hexes(war, invaders, position, report);
  detail::starve_overfull_blocks(map, rules, position, report);
  step_expansions(Phase::after_calamities, turn);
  detail::add_supply(effects, position);
  // Step 6 changes nothing: Block::reinforcements follows from the position.
  detail::resign(map, orders.resignations, position, report);
  detail::close_turn(position, report);
  detail::open_sea(map, rules, position);
  step_expansions(Phase::next_turn_opens, turn);
  detail::reveal_hexes(rules, effects, position);
  detail::take_snapshots(map, rules, position, report);

  std::optional<Result> result = detail::find_ending(map, rules, position);
  return {std::move(position), std::move(report), std::move(result)};
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
