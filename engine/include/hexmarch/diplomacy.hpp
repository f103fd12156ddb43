#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "hexmarch/dice.hpp"
#include "hexmarch/ending.hpp"
#include "hexmarch/skill.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch {

/// A truce that was broken.
struct Betrayal {
  Seat by;
  Seat victim;
  bool operator==(const Betrayal&) const = default;
};

struct TruceOffer {
  Seat to;
  int turns = 0;
};

/// What the computer thinks of truces, from its seat's view. The situation has those that it keeps.
class Diplomat {
 public:
  /// `betrayals` are those that the seat knows of. They must outlive this.
  Diplomat(const Situation& at, Character character, std::span<const Betrayal> betrayals)
      : at_(at), temper_(tempers.at(static_cast<std::size_t>(character))), betrayals_(betrayals) {
    for (const Block& block : at.view.blocks.all()) {
      supply_[at.rules.team_of(block.owner)] += block.supply;
      hexes_[at.rules.team_of(block.owner)] += block.size();
      if (block.owner != at.seat) continue;
      for (const Hex hex : frontier_of(at, block)) ++front_[at.view.owners[hex]];
    }
  }

  [[nodiscard]] bool accepts(Seat other, int turns) const {
    const int too_long = 3 * std::max(0, turns - temper_.turns);
    return !was_betrayed_by(other) && interest_in(other) - too_long >= to_accept;
  }

  /// Now and then, to the neighbour with whom peace is worth most, but for any in `asked_lately`.
  [[nodiscard]] std::optional<TruceOffer> offer(Dice& dice,
                                                std::span<const Seat> asked_lately) const {
    std::optional<Seat> best;
    for (Seat other{1}; other.number <= max_seats; ++other.number) {
      if (front_[other] == 0 || at_.has_truce_with(other) || was_betrayed_by(other)) continue;
      if (std::ranges::count(asked_lately, other) > 0 || interest_in(other) < to_offer) continue;
      if (!best || interest_in(other) > interest_in(*best)) best = other;
    }
    if (!best || dice.roll(3) != 0) return std::nullopt;
    return TruceOffer{*best, temper_.turns};
  }

  /// Whether it plans this turn as if it had no truce with a partner.
  [[nodiscard]] bool betrays(Seat partner, Dice& dice) const {
    return front_[partner] > 0 && interest_in(partner) < temper_.betrays_below &&
           dice.roll(100) < temper_.betrayal_percent;
  }

 private:
  struct Temper {
    int liking = 0;  ///< For any truce.
    int turns = 0;   ///< Of one that it offers.
    int betrays_below = 0;
    int betrayal_percent = 0;  ///< In each turn.
  };

  /// By character: plain, raider, builder, turtle, warlord.
  static constexpr std::array<Temper, character_names.size()> tempers{
      {{0, 5, -30, 30}, {0, 4, 45, 35}, {20, 6, -30, 30}, {30, 8, 0, 0}, {-10, 3, 15, 50}}};
  static constexpr int to_accept = 15;
  static constexpr int to_offer = 40;

  [[nodiscard]] bool was_betrayed_by(Seat other) const {
    return std::ranges::any_of(betrayals_, [&](const Betrayal& one) {
      return one.by == other && at_.rules.allied(at_.seat, one.victim);
    });
  }

  /// Peace is worth most with a stronger neighbour, while there is other land to fight for.
  [[nodiscard]] int interest_in(Seat other) const {
    const int ours = supply_[at_.rules.team_of(at_.seat)];
    const int theirs = supply_[at_.rules.team_of(other)];
    // Under fog, what is in sight says too little of a rival's strength.
    const int fear = at_.view.sight ? 0 : 80 * (theirs - ours) / std::max(1, theirs + ours);

    int elsewhere = 0;
    for (Seat seat = nobody; seat.number <= max_seats; ++seat.number) {
      if (!at_.rules.allied(other, seat) && !at_.has_truce_with(seat)) elsewhere += front_[seat];
    }
    const int other_work = elsewhere == 0 ? -80 : 60 * elsewhere / (elsewhere + front_[other]);

    const bool is_winning = theirs > ours && 5 * hexes_[at_.rules.team_of(other)] >=
                                                 3 * hexes_to_win(at_.map, at_.rules);
    const auto broken = static_cast<int>(std::ranges::count(betrayals_, other, &Betrayal::by));
    return temper_.liking + fear + other_work - (is_winning ? 120 : 0) - (25 * broken);
  }

  Situation at_;
  Temper temper_;
  std::span<const Betrayal> betrayals_;
  BySeat<int> front_;   ///< Hexes that the seat can march on, by owner.
  BySeat<int> supply_;  ///< These two are by team.
  BySeat<int> hexes_;
};

}  // namespace hexmarch
