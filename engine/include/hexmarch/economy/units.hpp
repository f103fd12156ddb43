#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "hexmarch/economy/orders.hpp"

namespace hexmarch::economy {

/// Whether settlers may found a village on a hex.
inline bool is_site(const Map& map, const Economy::State& state, Hex hex) {
  return map.terrain(hex) == Terrain::open &&
         std::ranges::none_of(map.grid().within(hex, 1), [&](Hex near) {
           return settlement_at(state, map.grid().coord(near)) != nullptr;
         });
}

/// What one seat's units give. On each hex only the best counts, for each kind of effect.
inline void add_effects_of_units(const Map& map, const Content& content, const ByHex<Seat>& owners,
                                 Seat seat, std::span<const Unit* const> units,
                                 std::vector<Effect>& effects) {
  struct Best {
    int attack = 0;
    int defence = 0;
    int toll = 0;
    bool is_covered = false;
  };
  if (units.empty()) return;
  hexmarch::detail::Sparse<Best> best(map.size());
  std::vector<Hex> covered;
  for (const Unit* const unit : units) {
    const Thing& thing = *content.thing(unit->kind);
    if (thing.role != Role::fighter) continue;
    const auto known = std::ssize(covered);
    for (const Hex hex : map.grid().within(map.grid().at(unit->hex), content.limits.unit_range)) {
      if (!map.passable(hex)) continue;
      Best& here = best.edit(hex.index);
      if (!here.is_covered) covered.push_back(hex);
      here = {std::max(here.attack, thing.attack), std::max(here.defence, thing.defence),
              std::max(here.toll, thing.toll), true};
    }
    std::ranges::inplace_merge(covered, covered.begin() + known);
  }

  const auto first = std::ssize(effects);
  const auto give = [&](EffectKind kind, int amount, Hex hex) {
    if (amount == 0) return;
    auto effect = std::find_if(effects.begin() + first, effects.end(), [&](const Effect& one) {
      return one.kind == kind && one.amount == amount;
    });
    if (effect == effects.end()) {
      effect = effects.insert(effects.end(), {kind, {}, {seat}, amount});
      effect->hexes.reserve(covered.size());
    }
    effect->hexes.push_back(hex);
  };
  for (const Hex hex : covered) {
    const Best& here = best[hex.index];
    if (owners[hex] != seat) {
      give(EffectKind::aim, here.attack, hex);
    } else {
      give(EffectKind::cover, here.defence, hex);
      give(EffectKind::toll, here.toll, hex);
    }
  }
}

/// `gives` says whether a unit gives effects in this turn. A seat that is known to be hungry has
/// none.
template <class Gives>
std::vector<Effect> effects_of_units(const Map& map, const Content& content,
                                     const ByHex<Seat>& owners, const Economy::State& state,
                                     Gives gives) {
  std::map<Seat, std::vector<const Unit*>> by_seat;
  for (const Unit& unit : state.units) {
    const Stores* const stores = stores_of(state, unit.seat);
    if ((stores == nullptr || !stores->hungry) && gives(unit)) by_seat[unit.seat].push_back(&unit);
  }
  std::vector<Effect> effects;
  for (const auto& [seat, units] : by_seat)
    add_effects_of_units(map, content, owners, seat, units, effects);
  return effects;
}

}  // namespace hexmarch::economy
