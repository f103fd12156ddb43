#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hexmarch/siege/bot_sites.hpp"

namespace hexmarch::siege::detail {

/// Casts the spells that save most lives, but keeps mana for the last boss unless the keep would
/// fall.
class Caster {
 public:
  Caster(BotDraft& draft, Trials& trials) : draft_(draft), trials_(trials) {
    // A little more health, for the dice.
    const Wave whole = with_health_times(1.03, make_wave(draft.assault, draft.wave()));
    for (const Sector& sector : sectors_of(draft.field)) {
      Front& front = fronts_.emplace_back(Front{
          sector, wave_in(sector, whole), arm_for(sector, draft, draft.outlook.state.towers), {}});
      front.leak = try_out(front, draft.outlook.spells);
    }
  }

  void run() {
    while (may_spend()) {
      Front& front = *std::ranges::max_element(fronts_, {},
                                               [](const Front& one) { return harm_of(one.leak); });
      const std::optional<PlannedSpell> best = front.leak.lives > 0 ? choose(front) : std::nullopt;
      if (!best) return;
      draft_.cast(*best);
    }
  }

 private:
  struct Front {
    Sector sector;
    Wave wave;
    std::vector<Armed> towers;
    Leak leak;
  };

  static double harm_of(Leak leak) { return leak.lives + (20 * leak.share); }

  Leak try_out(const Front& front, const std::vector<PlannedSpell>& spells) {
    return trials_.run(front.wave, front.towers,
                       waiting_spells(draft_.content, draft_.field, spells));
  }

  [[nodiscard]] bool may_spend() const {
    int lost = 0;
    for (const Front& front : fronts_) lost += front.leak.lives;
    const ManaNumbers& mana = draft_.content.mana;
    const int waves_left =
        draft_.assault.rules.waves ? *draft_.assault.rules.waves - draft_.wave() : 2;
    const int at_last_wave = draft_.own.mana + (waves_left * mana.per_wave);
    const int cheapest = std::ranges::min(draft_.content.spells, {}, &SpellKind::mana).mana;
    return lost >= draft_.outlook.state.lives || waves_left == 0 ||
           at_last_wave - cheapest >= mana.most / cheapest * cheapest;
  }

  [[nodiscard]] std::vector<PlannedSpell> spells_for(const Front& front) const {
    std::vector<PlannedSpell> found;
    const bool is_boss = front.wave.arrivals.front().is_boss();
    for (const Coord hex : SiteFinder(draft_, front.sector).best_for_spells(7)) {
      const auto is_own = [&](const PlannedSpell& one) {
        return one.seat == draft_.at.seat && one.hex == hex;
      };
      if (std::ranges::any_of(draft_.outlook.spells, is_own)) continue;
      for (const SpellKind& kind : draft_.content.spells) {
        if (kind.mana > draft_.own.mana) continue;
        for (const int when : is_boss ? std::vector{1} : std::vector{2, 4, 7, 12})
          found.push_back({draft_.at.seat, kind.id, hex, when});
      }
    }
    return found;
  }

  /// It also sets the front's leak to what that spell leaves.
  std::optional<PlannedSpell> choose(Front& front) {
    std::optional<PlannedSpell> best;
    for (const PlannedSpell& spell : spells_for(front)) {
      if (!trials_.may_go_on()) break;
      std::vector<PlannedSpell> all = draft_.outlook.spells;
      all.push_back(spell);
      if (const Leak leak = try_out(front, all); harm_of(leak) < harm_of(front.leak)) {
        front.leak = leak;
        best = spell;
      }
    }
    return best;
  }

  BotDraft& draft_;
  Trials& trials_;
  std::vector<Front> fronts_;
};

}  // namespace hexmarch::siege::detail
