#pragma once

#include <algorithm>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "hexmarch/bots/effect_odds.hpp"
#include "hexmarch/bots/rival_estimates.hpp"
#include "hexmarch/detail/cuts.hpp"
#include "hexmarch/dice.hpp"
#include "hexmarch/odds.hpp"

namespace hexmarch::detail {

/// A hex to hold, take or land on.
struct Target {
  Hex hex;
  std::vector<int> gain;     ///< What to expect of 0, 1, 2... armies, in thousandths of a point.
  std::optional<Hex> shore;  ///< Set for a crossing.
  int armies = 0;            ///< How many it has been given, toll included.
};

/// What a list is made from, beside the view.
struct Guidance {
  const ExpectedArmies* expected = nullptr;
  const ByHex<int>* emphasis = nullptr;  ///< Per cent of each hex's worth. At 0 it is left alone.
  std::span<const Order> first;          ///< Orders that the list begins with.
};

/// Lists what a block could do, and what each number of armies would be worth there. All sums are
/// whole numbers, so that every platform makes the same choices.
class TargetScorer {
 public:
  TargetScorer(const Situation& at, const OddsTable& odds, const BotWeights& weights, Dice& dice,
               const Guidance& guidance)
      : at_(at),
        odds_(odds),
        weights_(weights),
        dice_(dice),
        rivals_(at, weights, guidance.expected),
        emphasis_(guidance.emphasis) {}

  std::vector<Target> targets_of(const Block& block) {
    std::vector<Target> targets;
    for (const Hex hex : block.hexes) {
      if (std::optional<Target> target = hold(hex)) targets.push_back(std::move(*target));
    }
    for (const Hex hex : frontier_of(at_, block)) {
      if (at_.spares(hex) || is_left_to_teammate(block, hex, false)) continue;
      targets.push_back(take(hex));
    }
    for (const Crossing& crossing : crossings_of(at_, block)) {
      if (at_.owns(crossing.to) || at_.spares(crossing.to) ||
          is_left_to_teammate(block, crossing.to, true))
        continue;
      targets.push_back(land(crossing));
    }
    return targets;
  }

 private:
  static constexpr int certain = 1000;
  static constexpr int sure_enough = 985;
  static constexpr int most_worth = 1'000'000;  // So that a gain fits an int.

  /// Teammates cannot see each other's lists, so all go by one rule: a hex is for whoever can march
  /// there, then for the stronger block, then for the lower seat.
  [[nodiscard]] bool is_left_to_teammate(const Block& block, Hex hex, bool by_sea) const {
    if (!weights_.shares_with_teammates || at_.rules.teams.empty()) return false;
    const auto claim = [&](const Block& one, bool lands) {
      return std::tuple(!lands, one.armies + one.reinforcements(), -one.owner.number);
    };
    const auto is_outdone_from = [&](std::span<const Hex> hexes, bool lands) {
      return std::ranges::any_of(hexes, [&](Hex from) {
        return at_.teammate_owns(from) &&
               claim(at_.view.blocks.of(from), lands) > claim(block, by_sea);
      });
    };
    return is_outdone_from(at_.map.neighbours(hex), false) ||
           is_outdone_from(at_.map.landings(hex), true);
  }

  std::optional<Target> hold(Hex hex) {
    const bool by_sea = at_.has_lane_from_rival(hex);
    if (!by_sea && !at_.borders_rival(hex)) return std::nullopt;

    Target target{hex, {0}};
    int garrison = 0;
    if (const Opposition foes = rivals_.on(hex); foes.back() > 0) {
      int worth = worth_of_land(hex) * weights_.own_percent / 100;
      if (weights_.own_cut_off > 0) worth += weights_.own_cut_off * side_losses_of(hex).cut_off;
      target.gain = gains(hex, with_noise(worth), foes, at_.rules.cap);
      garrison = std::min(at_.supply(hex), at_.rules.cap);
    }
    const auto wanted = static_cast<std::size_t>(std::max(garrison, 1)) + 1;
    target.gain.resize(std::max(target.gain.size(), wanted), target.gain.back());

    const int shut = by_sea ? with_noise(weights_.coast * at_.supply(hex)) : 0;
    for (int armies = 0; int& gain : target.gain) {
      gain +=
          certain * ((weights_.garrison * std::min(armies, garrison)) + (armies > 0 ? shut : 0));
      ++armies;
    }
    return target;
  }

  Target take(Hex hex) {
    const int worth = worth_of_taking(hex);
    const Opposition foes = rivals_.on(hex);
    Target target{hex, gains(hex, worth, foes, at_.rules.cap)};
    if (weights_.smallest_attack > 0 && at_.rival_owns(hex) && foes[foes.size() / 2] > 0) {
      const auto least = static_cast<std::size_t>(
          std::min(at_.rules.cap, at_.toll(hex) + (weights_.smallest_attack * field())));
      target.gain.resize(std::max(target.gain.size(), least + 1), target.gain.back());
      std::fill_n(target.gain.begin(), least, 0);
    }
    return target;
  }

  Target land(const Crossing& crossing) {
    // Rivals seldom march to an empty coast, and what they might send could not be beaten anyway.
    Opposition natives;
    natives.fill(at_.view.armies[crossing.to]);
    // A landing is a block of its own, so it can feed no more than its hex supplies.
    const int most = std::min(at_.rules.cap, at_.toll(crossing.to) + at_.supply(crossing.to));
    const int worth = worth_of_taking(crossing.to);
    return {crossing.to, gains(crossing.to, worth, natives, most), crossing.from};
  }

  [[nodiscard]] int chance_of_having(Hex hex, const HexEffects& effects, int fighters,
                                     int foe) const {
    if (effects != HexEffects{}) return chances_with(at_, odds_, hex, effects, fighters, foe).ours;
    return at_.owns(hex) ? certain - in_thousandths(odds_.at(foe, fighters).attacker)
                         : in_thousandths(odds_.at(fighters, foe).attacker);
  }

  [[nodiscard]] std::vector<int> gains(Hex hex, int worth, const Opposition& foes, int most) const {
    std::vector<int> gain;
    if (emphasis_ != nullptr) worth = std::min(worth, most_worth) * (*emphasis_)[hex] / 100;
    const HexEffects effects = effects_on(at_, hex);
    for (int armies = 0, chance = 0; armies <= most && chance < sure_enough; ++armies) {
      const int fighters = std::max(0, armies - at_.toll(hex));
      chance = 0;
      for (const int foe : foes) chance += chance_of_having(hex, effects, fighters, foe);
      chance /= static_cast<int>(foes.size());
      gain.push_back(std::min(worth, most_worth) * chance);
    }
    return gain;
  }

  [[nodiscard]] int worth_of_land(Hex hex) const {
    const int rate = at_.view.owners[hex] == nobody ? weights_.free_land : weights_.rival_land;
    const int more = at_.map.terrain(hex) == Terrain::open ? 0 : weights_.settlement;
    return ((rate + more) * at_.supply(hex)) + (weights_.any_hex * field());
  }

  int worth_of_taking(Hex hex) {
    const auto is_ours = [&](Hex other) { return at_.owns(other); };
    int worth = worth_of_land(hex);
    for (const Hex next : at_.map.neighbours(hex)) {
      if (at_.owns(next)) {
        worth -= weights_.enemy_neighbour * field();
      } else if (at_.rival_owns(next)) {
        worth += weights_.enemy_neighbour * field();
      } else if (at_.view.owners[next] == nobody &&
                 std::ranges::none_of(at_.map.neighbours(next), is_ours)) {
        worth += weights_.land_beyond * at_.supply(next);
      }
    }
    if (at_.rival_owns(hex) && weights_.rival_cut_off + weights_.starved_army > 0) {
      const SideLosses losses = side_losses_of(hex);
      worth += (weights_.rival_cut_off * losses.cut_off) + (weights_.starved_army * losses.perish);
    }
    return with_noise(worth);
  }

  /// What an owner would lose with a hex, beside the hex.
  struct SideLosses {
    int cut_off = 0;  // Supply that is parted from the richest piece.
    int perish = 0;
  };

  SideLosses side_losses_of(Hex hex) {
    if (const auto known = side_losses_.find(hex.index); known != side_losses_.end())
      return known->second;

    if (!finder_) finder_.emplace(at_.map, at_.view.owners);
    const Block& block = at_.view.blocks.of(hex);
    const auto weigh = [&](Hex one) { return Piece{1, 1, at_.supply(one), at_.view.armies[one]}; };
    const int most = 30 * field();  // No one hex may draw a whole block's armies.
    for (const Loss& loss : finder_->losses(block, weigh)) {
      const int cut_off = block.supply - at_.supply(loss.hex) - loss.largest;
      side_losses_[loss.hex.index] = {std::min(most, cut_off), std::min(most, loss.perish)};
    }
    return side_losses_[hex.index];
  }

  [[nodiscard]] int field() const { return at_.rules.supply.open; }

  int with_noise(int worth) {
    const int noise = weights_.noise_percent;
    return worth * (100 - noise + dice_.roll((2 * noise) + 1)) / 100;
  }

  Situation at_;
  const OddsTable& odds_;
  const BotWeights& weights_;
  Dice& dice_;
  RivalEstimates rivals_;
  const ByHex<int>* emphasis_;
  std::optional<LossFinder> finder_;
  std::unordered_map<int, SideLosses> side_losses_;
};

}  // namespace hexmarch::detail
