#pragma once

#include <map>
#include <vector>

#include "hexmarch/detail/vectors.hpp"
#include "hexmarch/report.hpp"

// What effects do in a turn.

namespace hexmarch::detail {

/// In a border battle each side has its effects on the hex that it attacks.
inline std::vector<SideModifier> modifiers_on_border(const Effects& effects, const Column& one,
                                                     const Column& other) {
  if (effects.all().empty()) return {};
  return {effects.modifier(one.to, one.seat), effects.modifier(other.to, other.seat)};
}

/// A side holds its leader, and those of its teammates who came too.
inline std::vector<SideModifier> modifiers_on_hex(const Ruleset& rules, const Effects& effects,
                                                  Hex hex, std::span<const Side> sides,
                                                  std::span<const Side> invaders) {
  std::vector<SideModifier> modifiers;
  if (effects.all().empty()) return modifiers;
  modifiers.reserve(sides.size());
  for (const Side& side : sides) {
    modifiers.push_back(effects.modifier(hex, side.seat, [&](Seat seat) {
      return seat == side.seat ||
             (rules.allied(seat, side.seat) && std::ranges::count(invaders, seat, &Side::seat) > 0);
    }));
  }
  return modifiers;
}

/// By index.
inline std::vector<Hex> hexes_struck(const Effects& effects) {
  std::vector<Hex> hexes;
  for (const Effect& effect : effects.all()) {
    if (effect.kind != EffectKind::strike) continue;
    std::ranges::copy(effect.hexes, std::back_inserter(hexes));
  }
  sort_unique(hexes);
  return hexes;
}

/// All strikes on a hex fall together, before its battle. Sides with no army left are removed.
inline void fire_strikes(const Ruleset& rules, const Seed& seed, const Effects& effects, Hex hex,
                         std::vector<Side>& sides, Report& report) {
  if (effects.all().empty()) return;
  std::ranges::sort(sides, {}, &Side::seat);
  for (Side& side : sides) {
    Strike strike{hex, side.seat};
    std::map<std::string_view, Dice> dice_by_expansion;
    effects.for_each_volley(rules, hex, side.seat, [&](const Effect& effect, int shots) {
      const Dice fresh = Dice::for_stream(seed, effect.expansion, {hex.index, side.seat.number});
      Dice& dice = dice_by_expansion.try_emplace(effect.expansion, fresh).first->second;
      strike.shots += shots;
      strike.stopped += effect.amount - shots;
      for (int shot = 0; shot < shots; ++shot)
        strike.lost += dice.roll(100) < effect.chance ? 1 : 0;
    });
    strike.lost = std::min(strike.lost, side.armies);
    side.armies -= strike.lost;
    if (strike.shots + strike.stopped > 0) report.strikes.push_back(strike);
  }
  std::erase_if(sides, [](const Side& side) { return side.armies == 0; });
}

/// After the calamities, so that it saves nobody in this turn.
inline void add_supply(const Effects& effects, Position& position) {
  if (effects.all().empty()) return;
  std::map<Hex, int> added;
  for (const auto& [hex, amount] : position.added_supply) added[hex] = amount;
  for (const Effect& effect : effects.all()) {
    if (effect.kind != EffectKind::supply || effect.amount == 0) continue;
    for (const Hex hex : effect.hexes) added[hex] += effect.amount;
  }
  position.added_supply.clear();
  for (const auto& [hex, amount] : added) position.added_supply.push_back({hex, amount});
}

/// Last turn's sight ends now.
inline void reveal_hexes(const Ruleset& rules, const Effects& effects, Position& position) {
  std::vector<RevealedHex>& revealed = position.revealed;
  revealed.clear();
  for (const Effect& effect : effects.all()) {
    if (effect.kind != EffectKind::sight || !rules.fog) continue;
    for (const Hex hex : effect.hexes) {
      for (const Seat seat : effect.seats) revealed.push_back({hex, seat});
    }
  }
  sort_unique(revealed);
}

}  // namespace hexmarch::detail
