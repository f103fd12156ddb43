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
  std::optional<int> continents;  ///< Up to three unless set. Many make a world of islands.
  bool natives = false;           ///< Whether natives guard the free towns and cities.
  std::uint64_t seed = 0;
};

/// No seat's free supply is further than this from the mean in a generated world.
inline constexpr int fair_spread_percent = 15;

/// What `generate_world` gives, if it finds that within so many attempts.
HEXMARCH_ENTRY std::optional<World> try_generating_world(const WorldSpec& spec,
                                                         const Ruleset& rules, int most_attempts);

/// A fair world. The same spec gives the same world on every platform.
/// Worlds are laid out by the classic supply; `rules` only caps the natives.
HEXMARCH_ENTRY World generate_world(const WorldSpec& spec, const Ruleset& rules = {});

/// A start for a map that has none: up to three towns or cities each, as evenly as the map allows.
HEXMARCH_ENTRY std::vector<Holding> deal_start(const Map& map, int players, std::uint64_t seed);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/world.hpp"
#endif
