#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <vector>

#include "hexmarch/effects.hpp"

namespace hexmarch {

/// The exact outlook of a battle between two sides. The three chances sum to 1.
struct Odds {
  double attacker = 0;
  double defender = 0;
  double neither = 0;
  double attacker_survivors = 0;  ///< The mean over all outcomes, defeats counting as 0.
  double defender_survivors = 0;

  /// Counts a way in which the battle may go on, which has that chance.
  void add(double chance, const Odds& then) {
    attacker += chance * then.attacker;
    defender += chance * then.defender;
    neither += chance * then.neither;
    attacker_survivors += chance * then.attacker_survivors;
    defender_survivors += chance * then.defender_survivors;
  }
};

namespace detail {

/// The chance of each number of losses, from 0 to `targets`, when `shots` armies fire.
inline std::vector<double> spread_of_losses(int shots, int chance, int targets) {
  const double hit = chance / 100.0;
  std::vector<double> spread(static_cast<std::size_t>(std::min(shots, targets)) + 1);
  spread.front() = 1;
  for (int shot = 0; shot < shots; ++shot) {
    for (std::size_t lost = spread.size() - 1; lost > 0; --lost) {
      const double moved = spread[lost - 1] * hit;
      spread[lost] += moved;
      spread[lost - 1] -= moved;
    }
  }
  return spread;
}

}  // namespace detail

/// The odds of every two-sided battle up to a size, by dynamic programming.
class OddsTable {
 public:
  /// An attack that is this likely to win counts as enough.
  static constexpr double likely = 0.85;

  OddsTable(const HitChances& attacking, const HitChances& defending, int most) : most_(most) {
    for (int attackers = 0; attackers <= most; ++attackers) {
      for (int defenders = 0; defenders <= most; ++defenders) {
        odds_.push_back(work_out(attacking, defending, attackers, defenders));
      }
    }
  }
  OddsTable(const HitChances& chances, int most) : OddsTable(chances, chances, most) {}
  explicit OddsTable(const Ruleset& rules) : OddsTable(rules.chances, rules.cap) {}

  [[nodiscard]] int most() const { return most_; }

  [[nodiscard]] const Odds& at(int attackers, int defenders) const {
    assert(attackers <= most_ && defenders <= most_);
    const int offset = (attackers * (most_ + 1)) + defenders;
    return odds_.at(static_cast<std::size_t>(offset));
  }

  /// The fewest attackers, after any toll, that are likely to win; or the most there can be.
  [[nodiscard]] int enough_against(int defenders) const {
    int attackers = 1;
    while (attackers < most_ && at(attackers, defenders).attacker < likely) ++attackers;
    return attackers;
  }

 private:
  [[nodiscard]] Odds work_out(const HitChances& attacking, const HitChances& defending,
                              int attackers, int defenders) const {
    if (attackers == 0 && defenders == 0) return {.neither = 1};
    if (defenders == 0) return {.attacker = 1, .attacker_survivors = 1.0 * attackers};
    if (attackers == 0) return {.defender = 1, .defender_survivors = 1.0 * defenders};

    const auto suffered =
        detail::spread_of_losses(defenders, defending.at_odds(defenders, attackers), attackers);
    const auto dealt =
        detail::spread_of_losses(attackers, attacking.at_odds(attackers, defenders), defenders);
    // A round in which all miss is simply fought again, so the other outcomes share its chance.
    const double any_loss = 1 - (suffered.front() * dealt.front());

    Odds odds;
    for (std::size_t own = 0; own < suffered.size(); ++own) {
      for (std::size_t theirs = own == 0 ? 1 : 0; theirs < dealt.size(); ++theirs) {
        const double chance = suffered[own] * dealt[theirs] / any_loss;
        odds.add(chance,
                 at(attackers - static_cast<int>(own), defenders - static_cast<int>(theirs)));
      }
    }
    return odds;
  }

  int most_;
  std::vector<Odds> odds_;
};

/// The odds of two-sided battles with aim and cover. It works out only the tables that it needs.
class ModifiedOdds {
 public:
  /// `usual` is the table of these chances.
  ModifiedOdds(const HitChances& chances, const OddsTable& usual)
      : chances_(chances), usual_(usual) {}

  Odds at(int attackers, const SideModifier& attacker, int defenders,
          const SideModifier& defender) {
    const std::pair both(shift_chances(chances_, attacker.aim - defender.cover),
                         shift_chances(chances_, defender.aim - attacker.cover));
    if (both == std::pair(chances_, chances_)) return usual_.at(attackers, defenders);

    const int needed = std::max(attackers, defenders);
    auto table = tables_.find(both);
    if (table == tables_.end() || table->second.most() < needed) {
      const OddsTable larger(both.first, both.second, std::min(2 * needed, usual_.most()));
      table = tables_.insert_or_assign(both, larger).first;
    }
    return table->second.at(attackers, defenders);
  }

 private:
  HitChances chances_;
  const OddsTable& usual_;
  std::map<std::pair<HitChances, HitChances>, OddsTable> tables_;
};

}  // namespace hexmarch
