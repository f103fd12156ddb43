#pragma once

#include <iterator>
#include <optional>
#include <vector>

#include "hexmarch/check.hpp"
#include "hexmarch/entry.hpp"
#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/report.hpp"

namespace hexmarch {

struct Outcome {
  Position position;  ///< The start of the next turn.
  Report report;
  std::optional<Result> result;  ///< Set if the turn ended the game.
  bool operator==(const Outcome&) const = default;
};

/// Plays one turn. Throws IllegalOrders if any list has a problem. A game with secrets needs its
/// second seed.
HEXMARCH_ENTRY Outcome resolve(const Map& map, const Ruleset& rules, const Position& start,
                               const TurnOrders& orders, const Seed& seed,
                               const std::optional<Seed>& secret_seed = std::nullopt);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/resolve.hpp"
#endif
