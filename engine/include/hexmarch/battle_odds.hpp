#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "hexmarch/battle.hpp"
#include "hexmarch/odds.hpp"

namespace hexmarch {

/// What one side could expect when a battle began.
struct Prospect {
  Seat seat;
  double win = 0;
  double survivors = 0;  ///< The mean over all outcomes.
};

namespace detail {

/// Exact odds for three or more sides. A state is every side's armies, as one mixed-radix number.
class ManySidedOdds {
 public:
  /// The work grows with the square of the number of states.
  static constexpr std::size_t max_states = 1000;

  /// Some number above `max_states` if there are more than that.
  static std::size_t count_states(const Round& first) {
    std::size_t states = 1;
    for (const SideInRound& side : first) {
      if (states <= max_states) states *= static_cast<std::size_t>(side.armies) + 1;
    }
    return states;
  }

  ManySidedOdds(const HitChances& chances, const Battle& battle)
      : chances_(chances), modifiers_(battle.modifiers) {
    const Round& first = battle.rounds.front();
    for (const SideInRound& side : first) {
      prospects_.push_back({.seat = side.seat});
      strides_.push_back(strides_.back() * (static_cast<std::size_t>(side.armies) + 1));
    }
    for (std::size_t state = 0; state < strides_.back(); ++state) {
      for (std::size_t side = 0; side < first.size(); ++side) {
        armies_.push_back(static_cast<int>(state % strides_[side + 1] / strides_[side]));
      }
    }
  }

  /// Losses only lower the state's number, so one sweep downward carries all chance to its end.
  std::vector<Prospect> work_out() && {
    std::vector<double> reached(strides_.back());
    reached.back() = 1;
    for (std::size_t state = reached.size() - 1; state > 0; --state) {
      if (reached[state] == 0 || credit_winner(state, reached[state])) continue;
      const std::vector<double> after = one_round(state);
      for (std::size_t next = 0; next < state; ++next) {
        reached[next] += reached[state] * after[next] / (1 - after[state]);
      }
    }
    return std::move(prospects_);
  }

 private:
  [[nodiscard]] int armies(std::size_t state, std::size_t side) const {
    return armies_[(state * prospects_.size()) + side];
  }

  [[nodiscard]] int total(std::size_t state) const {
    int sum = 0;
    for (std::size_t side = 0; side < prospects_.size(); ++side) sum += armies(state, side);
    return sum;
  }

  bool credit_winner(std::size_t state, double chance) {
    for (std::size_t side = 0; side < prospects_.size(); ++side) {
      if (armies(state, side) != total(state)) continue;
      prospects_[side].win += chance;
      prospects_[side].survivors += chance * total(state);
      return true;
    }
    return false;
  }

  [[nodiscard]] std::vector<double> one_round(std::size_t start) const {
    std::vector<double> spread(start + 1);
    spread.back() = 1;
    std::vector<Side> standing;
    for (std::size_t side = 0; side < prospects_.size(); ++side) {
      if (armies(start, side) > 0) standing.push_back({prospects_[side].seat, armies(start, side)});
    }
    for (std::size_t side = 0; side < prospects_.size(); ++side) {
      const HitChances chances = chances_of(chances_, modifiers_, prospects_[side].seat, standing);
      for (int shot = 0; shot < armies(start, side); ++shot) fire(start, side, chances, spread);
    }
    return spread;
  }

  void fire(std::size_t start, std::size_t shooter, const HitChances& chances,
            std::vector<double>& spread) const {
    const int enemies = total(start) - armies(start, shooter);
    const double hit = chances.at_odds(armies(start, shooter), enemies) / 100.0;
    for (std::size_t state = 0; state <= start; ++state) {
      const double chance = spread[state];
      for (std::size_t victim = 0; chance > 0 && victim < prospects_.size(); ++victim) {
        if (victim == shooter || armies(state, victim) == 0) continue;
        const double moved = chance * hit * armies(start, victim) / enemies;
        spread[state] -= moved;
        spread[state - strides_[victim]] += moved;
      }
    }
  }

  HitChances chances_;
  std::span<const SideModifier> modifiers_;
  std::vector<Prospect> prospects_;
  std::vector<std::size_t> strides_{1};
  std::vector<int> armies_;  ///< By state, then side.
};

inline std::vector<Prospect> two_sided_prospects(const Battle& battle, ModifiedOdds& table) {
  const SideInRound& one = battle.rounds.front()[0];
  const SideInRound& other = battle.rounds.front()[1];
  const Odds odds = table.at(one.armies, modifier_of(battle.modifiers, one.seat), other.armies,
                             modifier_of(battle.modifiers, other.seat));
  return {{one.seat, odds.attacker, odds.attacker_survivors},
          {other.seat, odds.defender, odds.defender_survivors}};
}

}  // namespace detail

/// Each side's prospects, in seat order. Nothing for a large battle of three or more sides.
inline std::optional<std::vector<Prospect>> prospects_of(const Battle& battle,
                                                         const HitChances& chances,
                                                         const OddsTable& table) {
  const Round& first = battle.rounds.front();
  if (first.size() == 2) {
    ModifiedOdds modified(chances, table);
    return detail::two_sided_prospects(battle, modified);
  }
  if (detail::ManySidedOdds::count_states(first) > detail::ManySidedOdds::max_states)
    return std::nullopt;
  return detail::ManySidedOdds(chances, battle).work_out();
}

/// The prospects of each of a turn's battles, in bounded time. Of three or more sides, equal
/// battles are worked out once, and if there are very many others, the largest get nothing.
inline std::vector<std::optional<std::vector<Prospect>>> prospects_of_all(
    std::span<const Battle> battles, const HitChances& chances, const OddsTable& table) {
  using detail::ManySidedOdds;
  std::vector<std::optional<std::vector<Prospect>>> all(battles.size());
  ModifiedOdds modified(chances, table);
  std::map<std::pair<std::size_t, std::vector<int>>, std::vector<std::size_t>> many_sided_by_size;
  for (std::size_t at = 0; at < battles.size(); ++at) {
    const Round& first = battles[at].rounds.front();
    if (first.size() == 2) {
      all[at] = detail::two_sided_prospects(battles[at], modified);
      continue;
    }
    std::vector<int> sides;
    for (const SideInRound& side : first) {
      const SideModifier modifier = modifier_of(battles[at].modifiers, side.seat);
      sides.insert(sides.end(), {side.armies, modifier.aim, modifier.cover});
    }
    many_sided_by_size[{ManySidedOdds::count_states(first), std::move(sides)}].push_back(at);
  }

  std::size_t work = 0;
  for (const auto& [shape, equals] : many_sided_by_size) {
    work += shape.first * shape.first;
    if (shape.first > ManySidedOdds::max_states ||
        work > 3 * ManySidedOdds::max_states * ManySidedOdds::max_states)
      break;
    std::vector<Prospect> shared = *prospects_of(battles[equals.front()], chances, table);
    for (const std::size_t at : equals) {
      for (std::size_t side = 0; side < shared.size(); ++side) {
        shared[side].seat = battles[at].rounds.front()[side].seat;
      }
      all[at] = shared;
    }
  }
  return all;
}

}  // namespace hexmarch
