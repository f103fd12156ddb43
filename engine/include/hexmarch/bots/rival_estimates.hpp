#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_map>

#include "hexmarch/bots/expected_armies.hpp"
#include "hexmarch/bots/weights.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch::detail {

/// Guesses what rivals will do. Armies reach all of their block's front in one turn, so where they
/// stand says little: a block is taken to share its strength over its front, by supply, unevenly.
class RivalEstimates {
 public:
  /// Seats that `expected` covers, if it is given, are not guessed at.
  RivalEstimates(const Situation& at, const BotWeights& weights, const ExpectedArmies* expected)
      : at_(at), weights_(weights), expected_(expected) {}

  /// Who may hold a hex against the seat, or march on it. Landings are too small to count.
  Opposition on(Hex hex) {
    Guess guess;
    weigh(hex, hex, guess);
    for (const Hex from : at_.map.neighbours(hex)) weigh(from, hex, guess);

    const int natives = at_.view.owners[hex] == nobody ? at_.view.armies[hex] : 0;
    const int seen = is_guessed(hex) ? at_.view.armies[hex] : 0;
    Opposition opposition = expected_ != nullptr ? expected_->on(at_, hex) : Opposition{};
    for (int eighth = 0; int& armies : opposition) {
      // From a quarter of the mean to seven quarters.
      const int percent = 25 + (eighth * 150 / 7);
      const int guessed =
          std::min(guess.most, ((guess.mean * percent / 100) + (parts / 2)) / parts);
      armies = natives + std::max(armies, guessed);
      if (++eighth > 8 - weights_.trust_eighths) armies = std::max(armies, seen);
      armies = std::min(armies, at_.rules.cap);
    }
    return opposition;
  }

 private:
  static constexpr int parts = 16;          // Means are in sixteenths of an army.
  static constexpr int trust_in_truce = 4;  // A partner is expected to attack this much less.
  static constexpr int hidden_depth = 4;  // A block in fog is taken to be this many times its edge.

  struct Guess {
    int mean = 0;
    int most = 0;
  };

  struct Strength {
    int armies = 0;
    int pressure = 0;  // Parts of an army for each unit of supply on its front.
  };

  [[nodiscard]] bool is_guessed(Hex hex) const {
    return at_.rival_owns(hex) &&
           (expected_ == nullptr || !expected_->covers(at_.view.owners[hex]));
  }

  /// Raises the guess for `hex` to what the block of `from` may bring, if it is a rival's.
  void weigh(Hex from, Hex hex, Guess& guess) {
    if (!is_guessed(from)) return;
    const Strength strength = strength_of(at_.view.blocks.of(from));
    const bool defends = at_.view.owners[from] == at_.view.owners[hex];
    const int toll = defends ? 0 : at_.rules.toll[at_.map.terrain(hex)];
    if (strength.armies <= toll) return;

    const int percent = at_.owns(hex) ? weights_.attack_percent : weights_.defence_percent;
    // With no thought for the rival's strength, a hex is expected to draw its own supply.
    int pressure = percent == 0 ? parts : strength.pressure * percent / 100;
    if (at_.owns(hex) && at_.spares(from)) pressure /= trust_in_truce;
    guess.mean = std::max({guess.mean, parts / 2, (pressure * at_.supply(hex)) - (parts * toll)});
    guess.most = std::max(guess.most, strength.armies - toll);
  }

  Strength strength_of(const Block& block) {
    const auto [known, is_new] = strengths_.try_emplace(block.name().index);
    if (!is_new) return known->second;

    const auto is_foe = [&](Hex hex) {
      return at_.view.owners[hex] != nobody && !at_.rules.allied(block.owner, at_.view.owners[hex]);
    };
    std::int64_t front = 0;
    bool runs_into_fog = false;
    for (const Hex hex : block.hexes) {
      if (std::ranges::any_of(at_.map.neighbours(hex), is_foe)) front += at_.supply(hex);
    }
    for (const Hex hex : frontier_of(at_, block)) {
      if (at_.view.sees(hex)) {
        front += at_.supply(hex);
      } else {
        runs_into_fog = true;
      }
    }
    int armies = block.armies + block.reinforcements();
    if (runs_into_fog && !block.starved) armies = std::max(armies, hidden_depth * block.supply);
    const std::int64_t pressure = std::int64_t{parts} * armies / std::max<std::int64_t>(1, front);
    const std::int64_t most = std::int64_t{parts} * at_.rules.cap;
    return known->second = {armies, static_cast<int>(std::min(pressure, most))};
  }

  Situation at_;
  const BotWeights& weights_;
  const ExpectedArmies* expected_;
  std::unordered_map<int, Strength> strengths_;  // By the block's name.
};

}  // namespace hexmarch::detail
