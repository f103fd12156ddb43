#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "hexmarch/bot.hpp"
#include "hexmarch/bots/emphasis.hpp"
#include "hexmarch/bots/master.hpp"
#include "hexmarch/bots/reader.hpp"
#include "hexmarch/check.hpp"
#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/truce.hpp"

namespace hexmarch {

namespace detail {

inline OrderList plan_war(const Situation& at, const OddsTable& odds, Dice dice, Skill skill,
                          Character character) {
  if (skill == Skill::master) return plan_as_master(at, odds, character, dice);
  static constexpr std::array weights_by_skill{easy_weights, normal_weights, hard_weights};
  const BotWeights& weights = weights_by_skill.at(static_cast<std::size_t>(skill));
  return plan_blocks(at, odds, in_character(weights, character), dice);
}

/// Adds the expansions' orders, and keeps the list within its limit.
inline OrderList finish_list(const Situation& at, OrderList list, Skill skill, std::uint64_t seed) {
  if (std::ssize(list) > max_orders)
    list = ListBuilder(at, std::span(list).first(max_orders)).orders();
  if (at.rules.expansions.empty()) return list;

  const auto classic_orders = std::ssize(list);
  plan_expansions(at, skill, seed, list);
  if (!find_breaches(at, list).empty()) list.erase(list.begin() + classic_orders, list.end());
  if (std::ssize(list) > max_orders) list.erase(list.begin(), list.end() - max_orders);
  return drop_refused(at, std::move(list));
}

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY OrderList plan_turn(const Situation& at, const OddsTable& odds, std::uint64_t seed,
                                   Skill skill, Character character) {
  return detail::finish_list(at, detail::plan_war(at, odds, Dice(seed), skill, character), skill,
                             seed);
}

HEXMARCH_ENTRY OrderList follow_plans(const Situation& at, const OddsTable& odds,
                                      const Plans& plans, std::uint64_t seed) {
  const ByHex<int> emphasis = detail::EmphasisFinder(at).find(plans);
  const detail::BotWeights& weights =
      detail::plan_weights.at(static_cast<std::size_t>(plans.boldness));
  return detail::finish_list(
      at, detail::plan_blocks(at, odds, weights, Dice(seed), {.emphasis = &emphasis}),
      Skill::normal, seed);
}

HEXMARCH_ENTRY OrderList plan_as_reader(const Situation& at, const OddsTable& odds,
                                        std::uint64_t seed, Skill their_skill) {
  const View view = at.view.sight ? detail::guess_behind_fog(at) : at.view;
  const Situation whole{at.map, at.rules, view, at.seat};
  Dice dice(seed);
  TurnOrders theirs;
  for (const Seat rival : detail::rivals_in_reach(whole)) {
    theirs.lists[rival] = detail::plan_war({at.map, at.rules, view, rival}, odds, Dice(dice.next()),
                                           their_skill, Character::plain);
  }
  return detail::finish_list(at, detail::plan_answer(whole, odds, theirs, dice), Skill::master,
                             seed);
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
