#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hexmarch/check.hpp"
#include "hexmarch/detail/order_checks.hpp"

namespace hexmarch {

HEXMARCH_ENTRY std::vector<Problem> check_orders(const Situation& situation,
                                                 std::span<const Order> list) {
  std::map<Code, Problem> by_code;
  const auto note = [&](const detail::Fault& fault, int index) {
    Problem& problem =
        by_code.try_emplace(fault.code, Problem{situation.seat, fault.code, fault.message})
            .first->second;
    problem.orders.push_back(index);
    if (index > problem.orders.front()) return;
    std::swap(problem.orders.front(), problem.orders.back());
    problem.message = fault.message;
  };

  detail::OrderSums sums(situation);
  std::vector<std::pair<Order, int>> orders = detail::in_map_order(situation.map.grid(), list);
  std::erase_if(orders, [&](const auto& numbered) {
    const auto fault = detail::check_order(situation, numbered.first);
    if (fault) note(*fault, numbered.second);
    return fault.has_value();
  });
  for (const auto& [order, index] : orders) sums.add(order);
  for (const auto& [order, index] : orders) {
    for (const auto& fault : detail::check_sums(situation, sums, order)) note(fault, index);
  }

  std::vector<Problem> problems;
  problems.reserve(by_code.size());
  for (auto& [code, problem] : by_code) {
    std::ranges::sort(problem.orders);
    problems.push_back(std::move(problem));
  }
  return problems;
}

}  // namespace hexmarch
