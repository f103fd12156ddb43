#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/match.hpp"

namespace hexmarch {

/// Many matches on generated worlds. Each game follows from its number alone, so they may be played
/// in any order, on any number of threads.
struct Series {
  std::vector<Bot> bots;  ///< By seat, in the first game on each world.
  WorldSpec world;        ///< Its seed decides the whole series; its players are ignored.
  Ruleset rules;
  std::optional<World> only_world;  ///< If set, every game is played on it.

  /// The bots move on by a seat with each game, until they are as they began.
  [[nodiscard]] int games_per_world() const {
    int games = 1;
    while (bots_in(games) != bots) ++games;
    return games;
  }

  [[nodiscard]] std::vector<Bot> bots_in(int game) const {
    std::vector<Bot> seated = bots;
    std::ranges::rotate(seated, seated.begin() + (game % std::ssize(seated)));
    return seated;
  }

  /// Games count from 0. Throws InvalidInput if the world cannot be made.
  [[nodiscard]] World world_of(int game) const {
    if (only_world) return *only_world;
    WorldSpec spec = world;
    spec.players = static_cast<int>(bots.size());
    spec.seed = draw(2 * (game / games_per_world()));
    return generate_world(spec, rules);
  }

  [[nodiscard]] std::uint64_t seed_of(int game) const { return draw((2 * game) + 1); }

  [[nodiscard]] MatchResult play(int game, const OddsTable& odds) const {
    return play_match({world_of(game), rules, odds, bots_in(game), seed_of(game)});
  }

 private:
  [[nodiscard]] std::uint64_t draw(int number) const {
    return Dice::mix(Dice::mix(world.seed) + static_cast<std::uint64_t>(number));
  }
};

/// What the games of a series add up to.
struct Score {
  std::map<Bot, int> wins_by_bot;
  std::map<Seat, int> wins_by_seat;
  int shared = 0;  ///< Games with several winners, which count for none of them.
  std::map<Ending, int> endings;
  std::map<int, int> games_by_turns;

  void add(const MatchResult& game, std::span<const Bot> bots) {
    if (const auto& winners = game.result.winners; winners.size() == 1) {
      ++wins_by_seat[winners.front()];
      ++wins_by_bot[bots[static_cast<std::size_t>(winners.front().number - 1)]];
    } else {
      ++shared;
    }
    ++endings[game.result.reason];
    ++games_by_turns[game.turns];
  }

  [[nodiscard]] int games() const {
    int games = 0;
    for (const auto& [reason, count] : endings) games += count;
    return games;
  }

  /// The fewest turns within which this share of the games had ended.
  [[nodiscard]] int turns_for(int percent) const {
    const std::int64_t wanted = std::int64_t{games()} * percent;
    std::int64_t ended = 0;
    for (const auto& [turns, count] : games_by_turns) {
      ended += count;
      if (ended * 100 >= wanted) return turns;
    }
    return 0;
  }
};

struct Interval {
  double low = 0;
  double high = 0;
};

/// Wilson's 95% interval for a share, which holds up near 0 and 1. `trials` is at least 1.
inline Interval wilson_interval(int successes, int trials) {
  constexpr double z = 1.959964;
  const double spread = 1.0 * successes * (trials - successes) / trials;
  const double centre = (successes + (z * z / 2)) / (trials + (z * z));
  const double reach = z * std::sqrt(spread + (z * z / 4)) / (trials + (z * z));
  return {successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

}  // namespace hexmarch
