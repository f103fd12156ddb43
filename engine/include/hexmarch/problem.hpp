#pragma once

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "hexmarch/detail/vectors.hpp"
#include "hexmarch/types.hpp"

namespace hexmarch {

/// One reason to refuse a list.
struct Problem {
  Seat seat;
  std::string_view code;    ///< For programs, such as `not_yours`. Always a literal.
  Text message;             ///< Explains the first order at fault.
  std::vector<int> orders;  ///< Indexes into the list.
};

/// Collects what is wrong with one seat's list.
class Problems {
 public:
  explicit Problems(Seat seat) : seat_(seat) {}

  void add(int index, std::string_view code, const Text& message) {
    auto known = by_code_.find(code);
    if (known == by_code_.end())
      known = by_code_.emplace(code, Problem{seat_, code, message}).first;
    Problem& problem = known->second;
    problem.orders.push_back(index);
    if (index >= problem.orders.front()) return;
    std::swap(problem.orders.front(), problem.orders.back());
    problem.message = message;
  }

  /// Each code once, in alphabetical order.
  [[nodiscard]] std::vector<Problem> list() const {
    std::vector<Problem> problems;
    problems.reserve(by_code_.size());
    for (const auto& [code, problem] : by_code_) {
      detail::sort_unique(problems.emplace_back(problem).orders);
    }
    return problems;
  }

 private:
  Seat seat_;
  std::map<std::string_view, Problem> by_code_;
};

/// Thrown where orders had to be legal.
class IllegalOrders : public InvalidInput {
 public:
  explicit IllegalOrders(std::vector<Problem> problems)
      : InvalidInput(problems.at(0).message), problems_(std::move(problems)) {}

  /// By seat, then code.
  [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

 private:
  std::vector<Problem> problems_;
};

}  // namespace hexmarch
