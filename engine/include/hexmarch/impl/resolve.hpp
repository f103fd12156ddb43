#pragma once

#include <iterator>
#include <optional>
#include <vector>

#include "hexmarch/detail/steps.hpp"
#include "hexmarch/resolve.hpp"

namespace hexmarch {

HEXMARCH_ENTRY Outcome resolve(const Map& map, const Ruleset& rules, const Position& start,
                               const TurnOrders& orders, const Seed& seed) {
  const View view = view_of(map, rules, start);
  std::vector<Problem> problems;
  for (const auto& [seat, list] : orders.lists) {
    if (orders.resignations.contains(seat)) continue;
    std::ranges::move(check_orders({map, rules, view, seat}, list), std::back_inserter(problems));
  }
  if (!problems.empty()) throw IllegalOrders(std::move(problems));

  Position position = start;
  Report report;
  detail::deploy_and_leave(map, view, orders, position, report);
  const auto columns = detail::fight_on_borders(map, rules, seed, report);
  const auto invaders = detail::arrive(map, rules, columns, position, report);
  detail::fight_for_hexes(map, rules, seed, invaders, position, report);
  detail::starve_overfull_blocks(map, rules, position, report);
  // Step 6 changes nothing: Block::reinforcements follows from the position.
  detail::resign(map, orders.resignations, position, report);
  detail::close_turn(position, report);
  detail::take_snapshots(map, rules, position, report);

  std::optional<Result> result = find_ending(map, rules, position);
  return {std::move(position), std::move(report), std::move(result)};
}

}  // namespace hexmarch
