#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "hexmarch/check.hpp"
#include "hexmarch/detail/order_checks.hpp"
#include "hexmarch/expansions/calls.hpp"

namespace hexmarch {

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY void detail::check_classic_orders(const Situation& at, std::span<const Order> list,
                                                 const std::function<Effects()>& find_effects,
                                                 Problems& problems) {
  std::optional<Effects> effects;
  auto orders = detail::in_map_order(at.map.grid(), list);
  std::erase_if(orders, [&](const auto& numbered) {
    auto fault = at.rules.has_war ? detail::check_order(at, numbered.first)
                                  : detail::Fault{"not_allowed", Text("server.orders.noArmies")};
    if (fault && fault->code == "landing_defended") {
      if (!effects) effects = find_effects();
      fault = detail::check_order(at.with(*effects), numbered.first);
    }
    if (fault) problems.add(numbered.second, fault->code, fault->message);
    return fault.has_value();
  });
  detail::OrderSums sums(at);
  for (const auto& [order, index] : orders) sums.add(order);
  for (const auto& [order, index] : orders) {
    for (const auto& [code, message] : detail::check_sums(at, sums, order))
      problems.add(index, code, message);
  }
}

HEXMARCH_ENTRY std::vector<Problem> check_orders(const Situation& situation,
                                                 std::span<const Order> list) {
  Problems problems(situation.seat);
  check_expansion_orders(situation, list, problems);
  // Landings that come from another list must not count.
  const Effects none;
  detail::check_classic_orders(
      situation.with(none), list, [&] { return effects_with(situation, list); }, problems);
  return problems.list();
}

HEXMARCH_ENTRY OrderList drop_refused(const Situation& situation, OrderList list) {
  if (situation.rules.expansions.empty()) {
    std::erase_if(list, is_expansion_order);
    return list;
  }
  // After some rounds ever more go at once, so that a long list takes few.
  constexpr int exact_rounds = 16;
  for (int round = 0;; ++round) {
    const std::size_t at_once = std::size_t{1} << std::clamp(round - exact_rounds, 0, 20);
    std::set<int> dropped;
    for (const Problem& problem : check_orders(situation, list)) {
      const auto last = std::span(problem.orders).last(std::min(at_once, problem.orders.size()));
      dropped.insert(last.begin(), last.end());
    }
    if (dropped.empty()) return list;

    OrderList kept;
    for (int index = 0; Order & order : list) {
      if (!dropped.contains(index++)) kept.push_back(std::move(order));
    }
    list = std::move(kept);
  }
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
