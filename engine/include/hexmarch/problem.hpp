#pragma once

#include <array>
#include <string>
#include <vector>

#include "hexmarch/types.hpp"

namespace hexmarch {

/// In alphabetical order, which is the order that problems are listed in.
enum class Code : std::uint8_t {
  bad_count,
  impassable,
  landing_defended,
  not_allowed,
  not_enough_armies,
  not_enough_reinforcements,
  not_yours,
  off_map,
  out_of_reach,
  over_capacity,
  teammate_hex,
  too_many_scouts,
};

inline std::string_view name_of(Code code) {
  constexpr auto names = std::to_array<std::string_view>(
      {"bad_count", "impassable", "landing_defended", "not_allowed", "not_enough_armies",
       "not_enough_reinforcements", "not_yours", "off_map", "out_of_reach", "over_capacity",
       "teammate_hex", "too_many_scouts"});
  return names.at(static_cast<std::size_t>(code));
}

/// One reason to refuse a list.
struct Problem {
  Seat seat;
  Code code = Code::bad_count;
  Text message;             ///< Explains the first order at fault.
  std::vector<int> orders;  ///< Indexes into the list.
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
