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

inline OrderList within_limit(const Situation& at, OrderList list) {
  if (std::ssize(list) <= max_orders) return list;
  return ListBuilder(at, std::span(list).first(max_orders)).orders();
}

inline OrderList expansion_orders_in(std::span<const Order> list) {
  OrderList found;
  std::ranges::copy_if(list, std::back_inserter(found), is_expansion_order);
  return found;
}

struct WholePlan {
  const OddsTable& odds;
  Skill skill;
  std::uint64_t seed;
  std::span<const Order> kept;
  bool keeps_choices = false;
};

/// The expansions choose their orders for a draft of the classic ones, which are then planned with
/// the effects of those. `plan_classic` is told whether its list is only that draft.
template <class PlanClassic>
OrderList plan_whole_list(const Situation& at, const WholePlan& plan, PlanClassic plan_classic) {
  if (at.rules.expansions.empty()) return within_limit(at, plan_classic(at, false));

  const OrderList kept = drop_refused(at, expansion_orders_in(plan.kept));
  if (!at.rules.has_war) {
    OrderList list = kept;
    plan_expansions(at, plan.odds, plan.skill, plan.seed, plan.keeps_choices, list);
    return drop_refused(at, std::move(list));
  }
  OrderList draft = within_limit(at, plan_classic(at, true));
  draft.insert(draft.end(), kept.begin(), kept.end());
  plan_expansions(at, plan.odds, plan.skill, plan.seed, plan.keeps_choices, draft);
  OrderList own = expansion_orders_in(draft);
  if (!find_breaches(at, own).empty()) own = kept;
  std::erase_if(draft, is_expansion_order);
  draft.insert(draft.end(), own.begin(), own.end());

  const Effects effects = effects_with(at, draft);
  OrderList list = within_limit(at.with(effects), plan_classic(at.with(effects), false));
  list.insert(list.end(), own.begin(), own.end());
  if (std::ssize(list) > max_orders) list.erase(list.begin(), list.end() - max_orders);
  return drop_refused(at, std::move(list));
}

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY OrderList plan_turn(const Situation& at, const OddsTable& odds, std::uint64_t seed,
                                   Skill skill, Character character, std::span<const Order> kept) {
  return detail::plan_whole_list(
      at, {odds, skill, seed, kept}, [&](const Situation& now, bool is_draft) {
        return detail::plan_war(now, odds, Dice(seed),
                                is_draft ? std::min(skill, Skill::hard) : skill, character);
      });
}

HEXMARCH_ENTRY OrderList plan_classic_turn(const Situation& at, const OddsTable& odds,
                                           std::uint64_t seed, Skill skill, Character character) {
  return drop_refused(
      at, detail::within_limit(at, detail::plan_war(at, odds, Dice(seed), skill, character)));
}

HEXMARCH_ENTRY OrderList follow_plans(const Situation& at, const OddsTable& odds,
                                      const Plans& plans, std::uint64_t seed,
                                      std::span<const Order> kept) {
  const ByHex<int> emphasis = detail::EmphasisFinder(at).find(plans);
  const detail::BotWeights& weights =
      detail::plan_weights.at(static_cast<std::size_t>(plans.boldness));
  return detail::plan_whole_list(
      at, {odds, Skill::normal, seed, kept, true}, [&](const Situation& now, bool /*is_draft*/) {
        return detail::plan_blocks(now, odds, weights, Dice(seed), {.emphasis = &emphasis});
      });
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
  return detail::plan_whole_list(
      at, {odds, Skill::master, seed, {}}, [&](const Situation& now, bool /*is_draft*/) {
        return detail::plan_answer(whole.with(now.effects()), odds, theirs, dice);
      });
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
