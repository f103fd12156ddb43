#pragma once

#include <algorithm>

#include "hexmarch/odds.hpp"
#include "hexmarch/view.hpp"

// The computer's estimate of a battle under effects. Exact odds would need a table for each mix.
namespace hexmarch::detail {

/// The last bits of a chance may differ between platforms. The nudge keeps round chances, such
/// as one in sixteen, off the edge where that would show.
inline int in_thousandths(double chance) { return static_cast<int>((chance * 1000) + 0.001); }

/// What one side's effects add up to on a hex.
struct SideEffects {
  int aim = 0;
  int cover = 0;
  int toll = 0;
  int kills = 0;  ///< To be expected of its strikes, in hundredths of an army.
  bool operator==(const SideEffects&) const = default;
};

struct HexEffects {
  SideEffects ours;
  SideEffects theirs;  ///< Of all rivals.
  bool operator==(const HexEffects&) const = default;
};

inline HexEffects effects_on(const Situation& at, Hex hex) {
  HexEffects found;
  const auto side_of = [&](const Effect& effect) -> SideEffects& {
    return effect.spares(at.rules, at.seat) ? found.ours : found.theirs;
  };
  const Effects& all = at.effects();
  if (all.all().empty()) return found;
  all.for_each_on(hex, EffectKind::aim, [&](const Effect& one) { side_of(one).aim += one.amount; });
  all.for_each_on(hex, EffectKind::cover,
                  [&](const Effect& one) { side_of(one).cover += one.amount; });
  all.for_each_on(hex, EffectKind::toll,
                  [&](const Effect& one) { side_of(one).toll += one.amount; });
  all.for_each_volley(at.rules, hex, at.seat, [&](const Effect& one, int shots) {
    found.theirs.kills += shots * one.chance;
  });
  all.for_each_volley(at.rules, hex, at.rival_owns(hex) ? at.view.owners[hex] : nobody,
                      [&](const Effect& one, int shots) {
                        if (one.spares(at.rules, at.seat)) found.ours.kills += shots * one.chance;
                      });
  return found;
}

/// In thousandths, that a hex is the seat's team's after its battle, and that it is a rival's.
struct Chances {
  int ours = 0;
  int theirs = 0;
};

/// `fighters` have paid every toll, and `foes` only the terrain's. Aim and cover count as armies.
inline Chances chances_with(const Situation& at, const OddsTable& odds, Hex hex,
                            const HexEffects& effects, int fighters, int foes) {
  const auto& [ours, theirs] = effects;
  const bool is_free = at.view.owners[hex] == nobody;
  const bool are_natives = is_free && at.view.armies[hex] > 0;
  if (!at.rival_owns(hex) && !are_natives) foes = std::max(0, foes - ours.toll);
  const int our_shift = std::clamp(ours.aim - theirs.cover, -most_shift, most_shift);
  const int their_shift = std::clamp(theirs.aim - ours.cover, -most_shift, most_shift);
  const auto strength = [&](int armies, int killed, int shift) {
    return std::clamp(((100 * armies) - killed) * (100 + shift) / 100, 0, 100 * odds.most());
  };
  const int own = strength(fighters, theirs.kills, std::max(0, our_shift - their_shift));
  const int other = strength(foes, ours.kills, std::max(0, their_shift - our_shift));

  Chances sum;
  for (const int more_own : {0, 1}) {
    for (const int more_other : {0, 1}) {
      const int weight = (more_own == 1 ? own % 100 : 100 - (own % 100)) *
                         (more_other == 1 ? other % 100 : 100 - (other % 100));
      if (weight == 0) continue;
      const Odds& then = odds.at((own / 100) + more_own, (other / 100) + more_other);
      sum.ours += weight * in_thousandths(then.attacker);
      sum.theirs += weight * in_thousandths(then.defender);
    }
  }
  sum = {sum.ours / 10'000, sum.theirs / 10'000};
  if (is_free) return {sum.ours, are_natives ? 0 : sum.theirs};
  return at.rival_owns(hex) ? Chances{sum.ours, 1000 - sum.ours}
                            : Chances{1000 - sum.theirs, sum.theirs};
}

}  // namespace hexmarch::detail
