#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "hexmarch/dice.hpp"
#include "hexmarch/entry.hpp"
#include "hexmarch/fairness.hpp"

namespace hexmarch {

/// A map with its start.
struct World {
  Map map;
  std::vector<Holding> start;
};

struct WorldSpec {
  int players = 2;
  int width = 40;
  int height = 30;
  int continents = 1;    ///< Many make a world of islands.
  bool natives = false;  ///< Whether natives guard the free towns and cities.
  std::uint64_t seed = 0;
  std::optional<int> empires;  ///< Separate blocks for each player. Unless set, 2 or 3 by the room.
};

/// No seat's free supply is further than this from the mean in a generated world.
inline constexpr int fair_spread_percent = 15;

namespace detail {

/// How often the capitals of a world with one empire each may be moved, to even out their land.
inline int most_capital_moves(const WorldSpec& spec) {
  if (spec.empires != 1) return 0;
  return std::min(60 * spec.players, 12'000'000 / (spec.width * spec.height));
}

}  // namespace detail

/// The work of one attempt at a world, in passes over one hex. Its sides must be within the limits.
inline std::int64_t work_of_attempt(const WorldSpec& spec) {
  return std::int64_t{spec.width} * spec.height * (4 + (detail::most_capital_moves(spec) / 32));
}

/// What `generate_world` gives, if it finds that within so many attempts.
HEXMARCH_ENTRY std::optional<World> try_generating_world(const WorldSpec& spec,
                                                         const Ruleset& rules, int most_attempts);

/// A fair world. The same spec gives the same world on every platform.
/// Worlds are laid out by the classic supply; `rules` only caps the natives. A game without war
/// has a map of its own kind, by the players and the seed alone.
HEXMARCH_ENTRY World generate_world(const WorldSpec& spec, const Ruleset& rules = {});

/// A start for a map that has none: up to three towns or cities each, as evenly as the map allows.
HEXMARCH_ENTRY std::vector<Holding> deal_start(const Map& map, int players, std::uint64_t seed);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/world.hpp"
#endif
