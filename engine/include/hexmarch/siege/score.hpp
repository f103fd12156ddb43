#pragma once

#include <algorithm>
#include <optional>

#include "hexmarch/siege/types.hpp"

namespace hexmarch::siege {

/// Nothing unless the game is a siege.
inline std::optional<Siege::Rules> rules_in(const Ruleset& rules) {
  const auto own = rules.expansions.find(Siege::name);
  if (own == rules.expansions.end()) return std::nullopt;
  return from_plain<Siege::Rules>(own->second);
}

/// Whether games by these rules can be compared in a table of scores.
inline bool has_usual_numbers(const Siege::Rules& rules) { return !rules.gold && !rules.lives; }

/// The waves survived when a turn opens, or would have.
inline int waves_survived(Turn next, const std::optional<Result>& result) {
  return std::max(0, next.number - (result && result->reason == Ending::fallen ? 2 : 1));
}

}  // namespace hexmarch::siege
