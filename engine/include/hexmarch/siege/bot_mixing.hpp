#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hexmarch/siege/bot_draft.hpp"

// The computer at `easy`, which runs no wave: it mixes towers on good hexes.
namespace hexmarch::siege::detail {

inline bool does_damage(const TowerKind& kind) {
  return kind.at(1).mana == 0 && (kind.at(1).damage > 0 || kind.at(1).poison > 0);
}

/// One at random of the kinds that follow directly from a kind, or of the first kinds.
inline const TowerKind* random_kind_after(const BotDraft& draft, const TowerKind* before, bool any,
                                          Dice& dice) {
  std::vector<const TowerKind*> kinds;
  for (const TowerKind& kind : draft.content.towers) {
    if (kind_before(draft.content, kind) == before && draft.allows(kind) &&
        (any || does_damage(kind)))
      kinds.push_back(&kind);
  }
  dice.shuffle(kinds);
  const auto owned = [&](const TowerKind* kind) {
    return std::ranges::count_if(draft.outlook.state.towers, [&](const Tower& tower) {
      const Grade grade = tower.grade(draft.content);
      return !any && tower.seat == draft.at.seat &&
             (grade.kind == kind || leads_to(draft.content, {kind}, grade));
    });
  };
  return kinds.empty() ? nullptr : std::ranges::min(kinds, {}, owned);
}

inline std::optional<Purchase> next_step_of(const BotDraft& draft, const Tower& tower, bool any,
                                            Dice& dice) {
  const auto [kind, level] = tower.grade(draft.content);
  if (level < kind->most_level()) return draft.upgrade(tower, {kind, level + 1});
  const TowerKind* const next = random_kind_after(draft, kind, any, dice);
  return next == nullptr ? std::nullopt : std::optional(draft.upgrade(tower, {next}));
}

/// The free hex with most road in reach, on the road that has least gold beside it.
inline Coord best_free_site(const BotDraft& draft) {
  const Field& field = draft.field;
  const auto& weakest =
      *std::ranges::min_element(field.roads, {}, [&](const std::vector<Spot>& road) {
        std::int64_t sum = 0;
        for (const Tower& tower : draft.outlook.state.towers)
          sum += std::int64_t{field.cover(tower.hex, road)} *
                 worth_of(draft.content, tower.grade(draft.content));
        return sum;
      });
  return std::ranges::max(draft.free_sites, {},
                          [&](Coord site) { return field.cover(site, weakest); });
}

/// With `at_random`, it takes any hex near a road, and any kind.
inline void mix_towers(BotDraft& draft, bool at_random, Dice& dice) {
  const int wanted = 4 + (draft.wave() / 3);
  while (true) {
    std::vector<Purchase> steps;
    for (const Tower& tower : draft.towers_to_upgrade()) {
      if (const auto step = next_step_of(draft, tower, at_random, dice)) steps.push_back(*step);
    }
    if (draft.may_build() && (draft.tower_count() < wanted || steps.empty())) {
      const auto any =
          static_cast<std::size_t>(dice.roll(static_cast<int>(draft.free_sites.size())));
      const Coord site = at_random ? draft.free_sites[any] : best_free_site(draft);
      steps = {draft.new_tower(site, *random_kind_after(draft, nullptr, at_random, dice))};
    }
    dice.shuffle(steps);
    const auto cheapest = std::ranges::min_element(steps, {}, &Purchase::cost);
    if (cheapest == steps.end() || cheapest->cost > draft.own.gold) return;
    draft.buy(*cheapest);
  }
}

}  // namespace hexmarch::siege::detail
