#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <vector>

#include "hexmarch/bots/effect_odds.hpp"
#include "hexmarch/bots/rival_estimates.hpp"
#include "hexmarch/cards/table.hpp"
#include "hexmarch/detail/order_sums.hpp"
#include "hexmarch/detail/vectors.hpp"

namespace hexmarch::cards {

/// Tells the computer what a card would gain on each hex that may change hands. All sums are whole
/// numbers, so that every platform makes the same choices.
class Front {
 public:
  /// `list` is legal.
  Front(const Situation& at, const OddsTable& odds, std::span<const Order> list)
      : at_(at), odds_(odds), rivals_(at, guesses, nullptr), sums_(at) {
    for (const Order& order : list)
      visit_classic(order, [&](const auto& kind) { sums_.add(kind); });
  }

  /// The hexes that the seat or a rival near it can enter, and where they may meet.
  [[nodiscard]] std::vector<Hex> hexes() const {
    std::vector<Hex> found;
    const auto consider = [&](Hex hex) {
      if (is_near_rival(hex)) found.push_back(hex);
    };
    for (const Block& block : at_.view.blocks.all()) {
      if (block.owner != at_.seat) continue;
      for (const Hex hex : frontier_of(at_, block)) {
        if (at_.view.owners[hex] == nobody && at_.view.armies[hex] > 0) found.push_back(hex);
        consider(hex);
        std::ranges::for_each(at_.map.neighbours(hex), consider);
      }
      for (const Hex hex : block.hexes) std::ranges::for_each(at_.map.landings(hex), consider);
    }
    hexmarch::detail::sort_unique(found);
    return found;
  }

  /// In this turn and, for less, in those to come, when the front will have moved.
  int gain(const Card& card, int rank, Hex hex) {
    if (!at_.map.passable(hex)) return 0;
    const auto [known, is_new] = gains_.try_emplace({&card, hex});
    if (!is_new) return known->second;

    const Contest& contest = contest_on(hex);
    if (contest.foes.back() == 0) return 0;
    const bool is_trap = card.has(Trigger::trap);
    for (int age = 0, percent = is_trap ? trap_percent : 100; age <= trap_waits; ++age) {
      const std::optional<HexEffects> with = add_card(contest.effects, card, rank, age);
      if (!with) break;
      const int worth = worth_of(hex, contest, *with, card.has(Kind::landing));
      known->second += std::max(0, worth - contest.worth) * percent / 100;
      percent = percent * next_turn_percent / 100;
    }
    return known->second;
  }

 private:
  using HexEffects = hexmarch::detail::HexEffects;

  static constexpr hexmarch::detail::BotWeights guesses{
      .defence_percent = 85, .attack_percent = 100, .trust_eighths = 3};
  static constexpr int trap_percent = 70;
  static constexpr int next_turn_percent = 50;
  static constexpr int army_worth = 500;  // An open hex that is taken from a rival is worth 4,000.

  struct Contest {
    hexmarch::detail::Opposition foes{};
    HexEffects effects;
    int worth = 0;
  };

  [[nodiscard]] bool is_near_rival(Hex hex) const {
    return at_.rival_owns(hex) || at_.borders_rival(hex);
  }

  const Contest& contest_on(Hex hex) {
    const auto [known, is_new] = contests_.try_emplace(hex);
    Contest& contest = known->second;
    const bool is_open = !at_.rival_owns(hex) || most_armies_for(hex, true) > 0;
    if (is_new && is_open && !at_.spares(hex)) {
      contest.foes = rivals_.on(hex);
      contest.effects = hexmarch::detail::effects_on(at_, hex);
      contest.worth = worth_of(hex, contest, contest.effects, false);
    }
    return contest;
  }

  /// Nothing if the card is over by then.
  static std::optional<HexEffects> add_card(HexEffects effects, const Card& card, int rank,
                                            int age) {
    bool acts = false;
    for (const CardEffect& effect : card.effects) {
      if (age >= effect.turns) continue;
      acts = true;
      const int amount = amount_of(effect, rank, age);
      if (effect.kind == Kind::aim) effects.ours.aim += amount;
      if (effect.kind == Kind::cover) effects.ours.cover += amount;
      if (effect.kind == Kind::toll) effects.ours.toll += amount;
      if (effect.kind == Kind::strike) effects.ours.kills += amount * chance_at(rank);
      if (effect.kind == Kind::dispel) effects.theirs = {};
    }
    return acts ? std::optional(effects) : std::nullopt;
  }

  [[nodiscard]] int most_armies_for(Hex hex, bool lands) const {
    const auto is_ours = [&](Hex one) { return at_.owns(one); };
    if (at_.teammate_owns(hex)) return 0;
    if (is_ours(hex) || std::ranges::any_of(at_.map.neighbours(hex), is_ours)) return at_.rules.cap;
    const bool can_cross =
        std::ranges::any_of(at_.map.landings(hex), is_ours) && (lands || may_land(at_, hex));
    return can_cross ? std::min(at_.rules.cap, at_.toll(hex) + at_.supply(hex)) : 0;
  }

  /// The armies are planned again once the card is chosen, so a few more or fewer may come.
  [[nodiscard]] int worth_of(Hex hex, const Contest& contest, const HexEffects& effects,
                             bool lands) const {
    const int planned = static_cast<int>(sums_.staying(hex) + sums_.arriving(hex));
    const int most = std::min(planned + 3, most_armies_for(hex, lands));
    const int toll = at_.owns(hex) ? 0 : at_.rules.toll[at_.map.terrain(hex)] + effects.theirs.toll;
    const int size = 1 + (at_.supply(hex) / at_.rules.supply.open);
    int best = std::numeric_limits<int>::min();
    for (int armies = std::clamp(planned - 3, 0, most); armies <= most; ++armies) {
      int lead = 0;  // The chance that the hex ends up ours, less that of its being a rival's.
      for (const int foe : contest.foes) {
        const auto [ours, theirs] = hexmarch::detail::chances_with(at_, odds_, hex, effects,
                                                                   std::max(0, armies - toll), foe);
        lead += ours - theirs;
      }
      best = std::max(
          best, (size * lead / static_cast<int>(contest.foes.size())) - (army_worth * armies));
    }
    return best;
  }

  Situation at_;
  const OddsTable& odds_;
  hexmarch::detail::RivalEstimates rivals_;
  hexmarch::detail::OrderSums sums_;
  std::map<Hex, Contest> contests_;
  std::map<std::pair<const Card*, Hex>, int> gains_;
};

}  // namespace hexmarch::cards
