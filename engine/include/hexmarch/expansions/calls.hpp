#pragma once

#include <optional>
#include <span>

#include "hexmarch/entry.hpp"
#include "hexmarch/expansions/turn_in_play.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/problem.hpp"
#include "hexmarch/report.hpp"
#include "hexmarch/skill.hpp"
#include "hexmarch/view.hpp"

// All that the classic game asks of expansions. Each call goes to those that a game's rules turn
// on.

namespace hexmarch {

/// Whether a game needs a second seed, and must withhold its record until it is over.
HEXMARCH_ENTRY bool has_secrets(const Ruleset& rules);
/// Whether one can still land, strike or add supply.
HEXMARCH_ENTRY bool can_expansions_end_deadlock(const Ruleset& rules);

/// Gives a starting position the first state of each expansion.
HEXMARCH_ENTRY void start_expansions(const Map& map, const Ruleset& rules,
                                     const std::optional<Seed>& secret_seed, Position& position);
HEXMARCH_ENTRY void step_expansions(Phase phase, const TurnInPlay& turn);
/// Adds to a seat's classic view what it may know of each, and the effects that it knows of.
HEXMARCH_ENTRY void add_expansion_views(const Map& map, const Ruleset& rules,
                                        const Position& position, Seat seat, View& view);

/// Both give the effects that the seat knows of, with those of its list's legal orders.
HEXMARCH_ENTRY Effects check_expansion_orders(const Situation& at, std::span<const Order> list,
                                              Problems& problems);
inline Effects effects_with(const Situation& at, std::span<const Order> list) {
  Problems ignored(at.seat);
  return check_expansion_orders(at, list, ignored);
}

HEXMARCH_ENTRY ByExpansion forecast_expansions(const Situation& at, std::span<const Order> list);
/// Adds the computer's orders for each to its classic list.
HEXMARCH_ENTRY void plan_expansions(const Situation& at, Skill skill, std::uint64_t seed,
                                    OrderList& list);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/expansions/dispatch.hpp"
#endif
