#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "hexmarch/ending.hpp"

namespace hexmarch {

enum class ObjectiveKind : std::uint8_t {
  conquer,  ///< Win outright, or hold a siege.
  lead,     ///< The same, or be first at the turn limit.
  supply,   ///< Win outright, or have `amount` of supply at the turn limit.
};
inline constexpr std::array<std::string_view, 3> objective_kind_names{"conquer", "lead", "supply"};
constexpr const auto& names_of(ObjectiveKind /*any*/) { return objective_kind_names; }

/// What one player must achieve in a scenario.
struct Objective {
  ObjectiveKind kind = ObjectiveKind::conquer;
  int amount = 0;

  static void members(auto& it, auto each) {
    each("kind", it.kind);
    each("amount", it.amount);
  }
};

/// No ending that players chose meets a goal, or one could stop while ahead.
inline bool meets_goal(const Objective& goal, const Result& result, Seat seat) {
  const bool has_won = std::ranges::count(result.winners, seat) > 0;
  const Standing& own = *std::ranges::find(result.standings, seat, &Standing::seat);
  if (own.out_on) return false;
  if (outranks_choice(result.reason)) return has_won;
  if (result.reason != Ending::turn_limit || goal.kind == ObjectiveKind::conquer) return false;
  return goal.kind == ObjectiveKind::lead ? has_won : own.supply >= goal.amount;
}

}  // namespace hexmarch
