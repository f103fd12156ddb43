#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "hexmarch/dice.hpp"
#include "hexmarch/effects.hpp"

namespace hexmarch {

struct Side {
  Seat seat;
  int armies = 0;
  bool operator==(const Side&) const = default;
};

/// How one side fared in one round.
struct SideInRound {
  Seat seat;
  int armies = 0;
  int chance = 0;
  int lost = 0;
  bool operator==(const SideInRound&) const = default;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("armies", it.armies);
    each("chance", it.chance);
    each("lost", it.lost);
  }
};

/// The sides that still had armies, in seat order.
using Round = std::vector<SideInRound>;

struct Battle {
  std::vector<Hex> hexes;  ///< One for a hex battle; two, the lower first, for a border battle.
  std::vector<Round> rounds;
  std::vector<SideModifier> modifiers;  ///< Of the sides that had any aim or cover.

  [[nodiscard]] int survivors(Seat seat) const {
    const auto side = std::ranges::find(rounds.back(), seat, &SideInRound::seat);
    return side == rounds.back().end() ? 0 : side->armies - side->lost;
  }
  bool operator==(const Battle&) const = default;

  static void members(auto& it, auto each) {
    each("hexes", it.hexes);
    each("rounds", it.rounds);
    each("modifiers", it.modifiers, Since{2});
  }
};

namespace detail {

inline SideInRound& pick_victim(Round& round, Seat shooter, int enemies, Dice& dice) {
  int skip = round.size() > 2 ? dice.roll(enemies) : 0;
  for (SideInRound& side : round) {
    if (side.seat == shooter) continue;
    if (skip < side.armies) return side;
    skip -= side.armies;
  }
  throw std::logic_error("a hit found no enemy");
}

/// Against several enemies, the least cover counts.
inline HitChances chances_of(const HitChances& usual, std::span<const SideModifier> modifiers,
                             Seat shooter, std::span<const Side> standing) {
  if (modifiers.empty()) return usual;
  int least_cover = std::numeric_limits<int>::max();
  for (const Side& side : standing) {
    if (side.seat != shooter)
      least_cover = std::min(least_cover, modifier_of(modifiers, side.seat).cover);
  }
  return shift_chances(usual, modifier_of(modifiers, shooter).aim - least_cover);
}

inline Round fire_round(const HitChances& usual, std::span<const SideModifier> modifiers,
                        const std::vector<Side>& sides, Dice& dice) {
  int total = 0;
  for (const Side& side : sides) total += side.armies;

  Round round;
  round.reserve(sides.size());
  for (const auto& [seat, armies] : sides) {
    const HitChances chances = chances_of(usual, modifiers, seat, sides);
    round.push_back({seat, armies, chances.at_odds(armies, total - armies), 0});
  }
  for (const SideInRound& shooter : round) {
    for (int shot = 0; shot < shooter.armies; ++shot) {
      if (dice.roll(100) >= shooter.chance) continue;
      SideInRound& victim = pick_victim(round, shooter.seat, total - shooter.armies, dice);
      victim.lost = std::min(victim.lost + 1, victim.armies);
    }
  }
  return round;
}

inline void add_losses(const Round& later, Round& sum) {
  for (const SideInRound& side : later) {
    std::ranges::find(sum, side.seat, &SideInRound::seat)->lost += side.lost;
  }
}

}  // namespace detail

/// How many rounds of a battle a report lists. With very low chances a battle takes hundreds, and a
/// large map can have 100,000 battles in a turn.
inline std::size_t most_rounds_listed(const Map& map) {
  return static_cast<std::size_t>(std::max(20, 1'000'000 / map.size()));
}

/// Fights until at most one side has armies. Needs two or more sides, each with armies. The losses
/// of any rounds past `most_listed` are added to the last that is listed.
inline Battle fight(const HitChances& chances, const Seed& seed, std::vector<Hex> hexes,
                    std::vector<Side> sides, std::size_t most_listed = SIZE_MAX,
                    std::vector<SideModifier> modifiers = {}) {
  Dice dice = Dice::for_battle(seed, hexes.front(), hexes.back());
  std::erase_if(modifiers, [](const SideModifier& one) { return one.aim == 0 && one.cover == 0; });
  std::ranges::sort(modifiers, {}, &SideModifier::seat);
  Battle battle{std::move(hexes), {}, std::move(modifiers)};
  std::ranges::sort(sides, {}, &Side::seat);
  while (sides.size() > 1) {
    Round round = detail::fire_round(chances, battle.modifiers, sides, dice);
    sides.clear();
    for (const SideInRound& side : round) {
      if (side.lost < side.armies) sides.push_back({side.seat, side.armies - side.lost});
    }
    if (battle.rounds.size() < most_listed) {
      battle.rounds.push_back(std::move(round));
    } else {
      detail::add_losses(round, battle.rounds.back());
    }
  }
  return battle;
}

}  // namespace hexmarch
