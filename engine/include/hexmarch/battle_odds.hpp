#pragma once

#include <cstddef>
#include <optional>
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
class Melee {
 public:
  /// The work grows with the square of the number of states.
  static constexpr std::size_t max_states = 1000;

  static bool is_small(const Round& first) {
    std::size_t states = 1;
    for (const SideInRound& side : first) {
      states *= static_cast<std::size_t>(side.armies) + 1;
      if (states > max_states) return false;
    }
    return true;
  }

  Melee(const HitChances& chances, const Round& first) : chances_(chances) {
    for (const SideInRound& side : first) {
      prospects_.push_back({.seat = side.seat});
      strides_.push_back(strides_.back() * (static_cast<std::size_t>(side.armies) + 1));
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
    return static_cast<int>(state % strides_[side + 1] / strides_[side]);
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
    for (std::size_t side = 0; side < prospects_.size(); ++side) {
      for (int shot = 0; shot < armies(start, side); ++shot) fire(start, side, spread);
    }
    return spread;
  }

  void fire(std::size_t start, std::size_t shooter, std::vector<double>& spread) const {
    const int enemies = total(start) - armies(start, shooter);
    const double hit = chances_.at_odds(armies(start, shooter), enemies) / 100.0;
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
  std::vector<Prospect> prospects_;
  std::vector<std::size_t> strides_{1};
};

}  // namespace detail

/// Each side's prospects, in seat order. Nothing for a large battle of three or more sides.
inline std::optional<std::vector<Prospect>> prospects_of(const Battle& battle,
                                                         const HitChances& chances,
                                                         const OddsTable& table) {
  const Round& first = battle.rounds.front();
  if (first.size() == 2) {
    const Odds& odds = table.at(first[0].armies, first[1].armies);
    return std::vector<Prospect>{{first[0].seat, odds.attacker, odds.attacker_survivors},
                                 {first[1].seat, odds.defender, odds.defender_survivors}};
  }
  if (!detail::Melee::is_small(first)) return std::nullopt;
  return detail::Melee(chances, first).work_out();
}

}  // namespace hexmarch
