#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "hexmarch/siege/bot_sites.hpp"

namespace hexmarch::siege::detail {

/// Buys, one at a time, the towers that do most for their gold against the coming waves.
class Buyer {
 public:
  struct Care {
    int waves = 3;          ///< How many it tries each purchase against.
    int noise_percent = 0;  ///< By which it misjudges each.
  };

  Buyer(BotDraft& draft, Trials& trials, Care care, Dice& dice)
      : draft_(draft),
        trials_(trials),
        care_(care),
        dice_(dice),
        sectors_(sectors_of(draft.field)) {
    const int last = std::min(draft.assault.rules.last_wave(), draft.wave() + care.waves - 1);
    for (std::size_t sector = 0; sector < sectors_.size(); ++sector) {
      for (int number = draft.wave(); number <= last; ++number)
        threats_.push_back(
            {sector, number, wave_in(sectors_[sector], make_wave(draft.assault, number))});
      measure(sector);
    }
  }

  void run() {
    while (trials_.may_go_on()) {
      const std::optional<Option> best = choose();
      if (!best || best->cost > draft_.own.gold) return;
      draft_.buy(*best);
      measure(best->sector);
    }
  }

 private:
  static constexpr int price_of_site = 60;
  static constexpr int most_useful_mana = 60;  // In a wave.
  static constexpr double strength_of_mana = 0.002;
  static constexpr double safe_strength = 1.1;
  static constexpr double worth_of_waiting = 0.85;

  /// A coming wave in one sector. It is tried with so much health that a part gets through, since
  /// only then does a better tower show.
  struct Threat {
    std::size_t sector = 0;
    int number = 0;
    Wave wave;
    double factor = 1.6;
    double strength = 0;  ///< The damage done to it, as a multiple of its real health.

    [[nodiscard]] double safety() const { return strength + 0.25; }

    /// A pack costs only some of its lives when it begins to get through.
    [[nodiscard]] double danger() const {
      const Arrival& first = wave.arrivals.front();
      return (first.is_boss() ? first.lives : 12) / (safety() * safety() * safety() * safety());
    }
  };

  struct Option : Purchase {
    std::size_t sector = 0;
    bool is_new = false;
  };

  /// An option, without the hex of a new tower.
  using Key = std::tuple<std::size_t, const TowerKind*, int, std::optional<Coord>>;

  double strength_against(const Threat& threat, const std::vector<Armed>& towers) {
    const Leak leak = trials_.run(with_health_times(threat.factor, threat.wave), towers);
    const bool lacks_mana = draft_.own.mana < draft_.content.mana.most && !is_last_wave();
    const int mana = lacks_mana ? std::min(leak.mana, most_useful_mana) : 0;
    return (threat.factor * (1 - leak.share)) + (mana * strength_of_mana);
  }

  void measure(std::size_t sector) {
    const std::vector<Armed> towers =
        arm_for(sectors_[sector], draft_, draft_.outlook.state.towers);
    for (Threat& threat : threats_) {
      for (int round = 0; round < 4 && threat.sector == sector; ++round) {
        threat.strength = strength_against(threat, towers);
        const double share = threat.strength / threat.factor;
        if ((share < 0.8 && (share > 0.5 || threat.factor <= 1)) || round == 3) break;
        threat.factor = std::max(1.0, threat.strength / 0.65);
      }
    }
  }

  /// The fall in danger for each piece of gold.
  double value_of(const Option& option) {
    const std::vector<Armed> towers =
        arm_for(sectors_[option.sector], draft_, draft_.towers_with(option));
    const double worst = worst_threat().danger();
    double gain = 0;
    for (const Threat& threat : threats_) {
      // The slope at today's strength, so that a large purchase is not held against a small one.
      if (threat.sector == option.sector && threat.danger() > worst / 12)
        gain += threat.danger() / threat.safety() *
                (strength_against(threat, towers) - threat.strength);
    }
    // Good hexes are few, and a new tower uses one up.
    const int price = option.cost + (option.is_new && !is_last_wave() ? price_of_site : 0);
    return gain / price * (100 - dice_.roll(care_.noise_percent + 1));
  }

  /// It may cost more than there is, and then the gold is saved for it.
  std::optional<Option> choose() {
    const auto key_of = [](const Option& one) {
      return Key{one.sector, one.grade.kind, one.grade.level,
                 one.is_new ? std::nullopt : std::optional(one.hex)};
    };
    const auto last_value = [&](const Option& one) {
      const auto known = values_.find(key_of(one));
      return known == values_.end() ? std::numeric_limits<double>::max() : known->second;
    };
    std::vector<Option> options = upgrades();
    std::ranges::copy(new_towers(), std::back_inserter(options));
    const auto costs_more_than = [](int gold) {
      return [gold](const Option& one) { return one.cost > gold; };
    };
    if (std::ranges::all_of(options, costs_more_than(draft_.own.gold))) return std::nullopt;
    const int next_pay = is_pressed() ? 0 : draft_.assault.kind_of(draft_.wave()).pay;
    std::erase_if(options, costs_more_than(draft_.own.gold + next_pay));
    std::ranges::stable_sort(options, std::greater(), last_value);

    std::optional<Option> best;
    double best_value = 0;
    for (const Option& option : options) {
      // Values mostly fall as towers are added, so the rest need not be tried again.
      if ((best && last_value(option) <= best_value) || !trials_.may_go_on()) break;
      const double value =
          value_of(option) * (option.cost > draft_.own.gold ? worth_of_waiting : 1);
      values_[key_of(option)] = value;
      if (value <= best_value) continue;
      best = option;
      best_value = value;
    }
    return best;
  }

  [[nodiscard]] const Threat& worst_threat() const {
    return *std::ranges::max_element(threats_, {}, &Threat::danger);
  }
  [[nodiscard]] bool is_last_wave() const {
    return draft_.wave() == draft_.assault.rules.last_wave();
  }

  /// Whether this turn's wave may get through.
  [[nodiscard]] bool is_pressed() const {
    return is_last_wave() || std::ranges::any_of(threats_, [&](const Threat& threat) {
             return threat.number == draft_.wave() && threat.strength < safe_strength;
           });
  }

  [[nodiscard]] bool wants(const TowerKind& kind) const {
    return draft_.allows(kind) && (kind.is_last() || (is_pressed() && kind.shot != Shot::none));
  }

  [[nodiscard]] std::vector<Option> upgrades() const {
    std::vector<Option> found;
    for (const Tower& tower : draft_.towers_to_upgrade()) {
      const Spots near = draft_.field.within(draft_.field.axial(tower.hex), 2);
      const auto nearest = std::ranges::max_element(
          sectors_, {}, [&](const Sector& one) { return (one.spots & near).count(); });
      const auto sector = static_cast<std::size_t>(nearest - sectors_.begin());
      const Grade now = tower.grade(draft_.content);
      if (now.level < now.kind->most_level())
        found.push_back({draft_.upgrade(tower, {now.kind, now.level + 1}), sector});
      for (const TowerKind& kind : draft_.content.towers) {
        if (wants(kind) && leads_to(draft_.content, now, {&kind}))
          found.push_back({draft_.upgrade(tower, {&kind}), sector});
      }
    }
    return found;
  }

  /// In the sector that is in most danger.
  std::vector<Option> new_towers() {
    std::vector<Option> found;
    if (!draft_.may_build()) return found;
    const std::size_t sector = worst_threat().sector;
    const SiteFinder sites(draft_, sectors_[sector]);
    for (const TowerKind& kind : draft_.content.towers) {
      if (wants(kind))
        found.push_back({draft_.new_tower(sites.best_for(kind), kind), sector, true});
    }
    const std::size_t distances =
        found.size() * draft_.free_sites.size() * sectors_[sector].spots.count();
    trials_.spend(static_cast<std::int64_t>(distances / 4));
    return found;
  }

  BotDraft& draft_;
  Trials& trials_;
  Care care_;
  Dice& dice_;
  std::vector<Sector> sectors_;
  std::vector<Threat> threats_;
  std::map<Key, double> values_;
};

}  // namespace hexmarch::siege::detail
