#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "hexmarch/detail/campaign.hpp"

namespace hexmarch {

enum class Skill : std::uint8_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> skill_names{"easy", "normal", "hard"};

/// The computer's list for a seat. `whim` breaks ties, and must not come from the turn's seed.
/// `odds` must be the table of the game's ruleset.
inline OrderList plan_turn(const Situation& at, const OddsTable& odds, std::uint64_t whim,
                           Skill skill = Skill::normal) {
  static constexpr std::array tempers{detail::easy_temper, detail::normal_temper,
                                      detail::hard_temper};
  const detail::Temper& temper = tempers.at(static_cast<std::size_t>(skill));
  OrderList list = detail::plan_campaigns(at, odds, temper, Dice(whim));
  if (std::ssize(list) <= max_orders) return list;
  return detail::Draft(at, std::span(list).first(max_orders)).orders();
}

/// Whether no player can enter any hex but its own: no borders meet, and every lane is shut.
/// Never true under fog, where nobody could know it.
inline bool is_deadlocked(const Situation& at) {
  if (at.view.sight) return false;
  return std::ranges::all_of(at.view.blocks.all(), [&](const Block& block) {
    const Situation theirs{at.map, at.rules, at.view, block.owner};
    const auto stays_home = [&](const Crossing& crossing) { return theirs.owns(crossing.to); };
    return frontier_of(theirs, block).empty() &&
           std::ranges::all_of(crossings_of(theirs, block), stays_home);
  });
}

/// Whether a computer seat might as well resign: it plays alone, and is last in a deadlock. That
/// costs it no place, and opens its land to the others, who would else wait for the stalemate.
inline bool has_lost_deadlock(const Situation& at) {
  const auto& standings = at.view.standings;
  const auto own = std::ranges::find(standings, at.seat, &Standing::seat);
  if (own == standings.end() || own->place == 1 || !at.rules.teams.empty()) return false;
  const auto is_behind = [&](const Standing& one) { return !one.out_on && one.place > own->place; };
  return std::ranges::none_of(standings, is_behind) && is_deadlocked(at);
}

}  // namespace hexmarch
