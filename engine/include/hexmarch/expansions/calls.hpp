#pragma once

#include <map>
#include <optional>
#include <span>

#include "hexmarch/entry.hpp"
#include "hexmarch/expansions/news.hpp"
#include "hexmarch/expansions/target.hpp"
#include "hexmarch/expansions/turn_in_play.hpp"
#include "hexmarch/odds.hpp"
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

/// Throws InvalidInput if one cannot be played on the map.
HEXMARCH_ENTRY void validate_map_for_expansions(const Map& map, const Ruleset& rules);

/// These three ask the expansion that replaces the war. The first throws InvalidInput if it is not
/// for so many seats.
HEXMARCH_ENTRY Map generate_map_without_war(const Ruleset& rules, int seats, std::uint64_t seed);
HEXMARCH_ENTRY std::optional<Ending> ending_without_war(const TurnInPlay& turn);
/// Whether a list and one of `at.saved_lists` want the same thing, which only one can have.
HEXMARCH_ENTRY bool clashes_with_saved_lists(const Situation& at, std::span<const Order> list);

/// Gives a starting position the first state of each expansion.
HEXMARCH_ENTRY void start_expansions(const Map& map, const Ruleset& rules,
                                     const std::optional<Seed>& secret_seed, Position& position,
                                     const Setups& setups = {});
/// The set-up that simulations know by some names, such as a ready deck's. Throws InvalidInput at a
/// name that none of the game's expansions has.
HEXMARCH_ENTRY ByExpansion setup_in_styles(const Ruleset& rules,
                                           std::span<const std::string> styles);
HEXMARCH_ENTRY TypedStates typed_states_of(const Ruleset& rules, const Position& position,
                                           const TurnOrders& orders);
HEXMARCH_ENTRY void step_expansions(Phase phase, const TurnInPlay& turn);
/// Adds to a seat's classic view what it may know of each, and the effects that it knows of.
HEXMARCH_ENTRY void add_expansion_views(const Map& map, const Ruleset& rules,
                                        const Position& position, Seat seat, View& view);

HEXMARCH_ENTRY void check_expansion_orders(const Situation& at, std::span<const Order> list,
                                           Problems& problems);
/// The same for each list of a turn, with a view that hides nothing of the classic game.
HEXMARCH_ENTRY std::map<Seat, Problems> check_expansion_lists(const Map& map, const Ruleset& rules,
                                                              const TypedStates& states,
                                                              const View& whole,
                                                              const TurnOrders& orders);
/// The effects that the seat knows of, with those of its list's legal orders.
HEXMARCH_ENTRY Effects effects_with(const Situation& at, std::span<const Order> list);
HEXMARCH_ENTRY std::vector<Target> targets_of_expansions(const Situation& at,
                                                         std::span<const Order> list);

HEXMARCH_ENTRY ByExpansion forecast_expansions(const Situation& at, std::span<const Order> list);
/// Adds the computer's orders for each to its classic list.
HEXMARCH_ENTRY void plan_expansions(const Situation& at, const OddsTable& odds, Skill skill,
                                    std::uint64_t seed, bool keeps_choices, OrderList& list);
/// What a seat should be told of a turn.
HEXMARCH_ENTRY std::vector<News> news_of_expansions(const Report& report, Seat seat);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/expansions/dispatch.hpp"
#endif
