#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "hexmarch/bot.hpp"
#include "hexmarch/bots/block_planner.hpp"
#include "hexmarch/check.hpp"
#include "hexmarch/expansions/calls.hpp"

namespace hexmarch {

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY OrderList plan_turn(const Situation& at, const OddsTable& odds, std::uint64_t seed,
                                   Skill skill) {
  static constexpr std::array weights_by_skill{detail::easy_weights, detail::normal_weights,
                                               detail::hard_weights};
  const detail::BotWeights& weights = weights_by_skill.at(static_cast<std::size_t>(skill));
  OrderList list = detail::plan_blocks(at, odds, weights, Dice(seed));
  if (std::ssize(list) > max_orders)
    list = detail::ListBuilder(at, std::span(list).first(max_orders)).orders();
  if (at.rules.expansions.empty()) return list;

  plan_expansions(at, skill, seed, list);
  if (std::ssize(list) > max_orders) list.erase(list.begin(), list.end() - max_orders);
  return drop_refused(at, std::move(list));
}

HEXMARCH_ENTRY bool is_deadlocked(const Situation& at) {
  if (at.view.sight || can_expansions_end_deadlock(at.rules)) return false;
  return std::ranges::all_of(at.view.blocks.all(), [&](const Block& block) {
    const Situation theirs{at.map, at.rules, at.view, block.owner};
    const auto stays_home = [&](const Crossing& crossing) { return theirs.owns(crossing.to); };
    return frontier_of(theirs, block).empty() &&
           std::ranges::all_of(crossings_of(theirs, block), stays_home);
  });
}

HEXMARCH_ENTRY bool has_lost_deadlock(const Situation& at) {
  const auto& standings = at.view.standings;
  const auto own = std::ranges::find(standings, at.seat, &Standing::seat);
  if (own == standings.end() || own->place == 1 || !at.rules.teams.empty()) return false;
  const auto is_behind = [&](const Standing& one) { return !one.out_on && one.place > own->place; };
  return std::ranges::none_of(standings, is_behind) && is_deadlocked(at);
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
