#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/world.hpp"
#include "hexmarch/worlds/capitals.hpp"
#include "hexmarch/worlds/landforms.hpp"
#include "hexmarch/worlds/settlements.hpp"

namespace hexmarch {

namespace detail {

inline constexpr int min_side = 6;
inline constexpr int max_continents = 200;
inline constexpr int max_empires = 3;
inline constexpr int most_land_percent = 170;  // Of the mean.

inline int inner_area(int width, int height) { return (width - 2) * (height - 2); }
inline int area_needed(const WorldSpec& spec) {
  return ((spec.empires == max_empires ? 30 : 20) * spec.players) + (24 * (spec.continents - 1));
}

/// Throws InvalidInput if the world cannot be made.
inline void check_spec(const WorldSpec& spec) {
  require_between("players", spec.players, min_seats, max_seats);
  require_between("width", spec.width, 1, Grid::max_side);
  require_between("height", spec.height, 1, Grid::max_side);
  require_between("continents", spec.continents, 1, max_continents);
  if (spec.empires) require_between("empires", *spec.empires, 1, max_empires);

  int width = std::max(spec.width, min_side);
  int height = std::max(spec.height, min_side);
  while (inner_area(width, height) < area_needed(spec)) {
    ++(width <= height ? width : height);
  }
  if (width == spec.width && height == spec.height) return;
  throw InvalidInput(Text("server.world.tooSmall", {{"width", spec.width},
                                                    {"height", spec.height},
                                                    {"players", spec.players},
                                                    {"continents", spec.continents},
                                                    {"leastWidth", width},
                                                    {"leastHeight", height}}));
}

inline void post_natives(World& world, const Ruleset& rules) {
  ByHex<char> held(world.map.size());
  for (const Holding& holding : world.start) held[holding.hex] = 1;
  for (const Hex hex : world.map.land()) {
    const Terrain terrain = world.map.terrain(hex);
    if (held[hex] != 0 || terrain == Terrain::open) continue;
    world.start.push_back({hex, nobody, std::min(rules.cap, terrain == Terrain::city ? 2 : 1)});
  }
  std::ranges::sort(world.start, {}, &Holding::hex);
}

/// Empires are smaller and fewer where land is scarce. If they do not fit, or one seat gets more
/// land than towns could make up to the rest, there are none.
inline std::vector<Holding> place_capitals(const Map& map, ByHex<Terrain>& terrain,
                                           const WorldSpec& spec, Dice& dice) {
  const int players = spec.players;
  const auto land_each = std::ssize(map.land()) / players;
  const std::size_t fields = land_each >= 45 ? 2 : 0;
  std::vector<Hex> sites(map.land().begin(), map.land().end());
  std::erase_if(sites, [&](Hex hex) { return map.neighbours(hex).size() < fields + 2; });

  const int spacing = fields > 0 ? 4 : 2;
  CapitalPicker picker(map, dice);
  Rounds rounds;
  while (std::ssize(rounds) < spec.empires.value_or(land_each >= 70 ? 3 : 2)) {
    rounds.push_back(picker.pick(sites, players, spacing));
    if (rounds.back().empty()) return {};
  }
  if (spec.empires == 1)
    move_to_even_out(map, sites, spacing, most_capital_moves(spec), rounds.front(), dice);
  const int most_land = even_out(map, rounds, dice);
  if (100L * most_land > most_land_percent * land_each) return {};

  for (const auto& round : rounds) {
    const Terrain kind = &round == &rounds.front() ? Terrain::city : Terrain::town;
    for (const Hex capital : round) terrain[capital] = kind;
  }
  return make_holdings(map, rounds, fields, dice);
}

inline std::optional<World> try_settling(const Map& bare, ByHex<Terrain> terrain,
                                         const WorldSpec& spec, const Ruleset& rules, Dice& dice) {
  std::vector<Holding> start = place_capitals(bare, terrain, spec, dice);
  if (start.empty()) return std::nullopt;
  const Map with_capitals(bare.grid(), std::move(terrain));
  Map map(bare.grid(), SettlementPlacer(with_capitals, rules, start, dice).build());
  if (judge_fairness(map, rules, start).spread_percent > fair_spread_percent) return std::nullopt;
  return World{std::move(map), std::move(start)};
}

inline std::optional<World> try_world(const WorldSpec& spec, const Ruleset& rules, Dice& dice) {
  const Grid grid{Layout::odd_r, spec.width, spec.height};
  const bool crowded = inner_area(spec.width, spec.height) < 45 * spec.players;
  ByHex<Terrain> terrain = Continents(grid, spec.continents, dice).flood(crowded ? 72 : 52);
  raise_mountains(grid, terrain, crowded ? 5 : 9, dice);
  const Map bare(grid, terrain);
  if (!find_unreachable_land(bare).empty()) return std::nullopt;

  // On a large world, lanes can give a capital on a cape most of the coast. The land may do with
  // other capitals.
  for (int attempt = 0; attempt < 4; ++attempt) {
    if (auto world = try_settling(bare, terrain, spec, rules, dice)) return world;
  }
  return std::nullopt;
}

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY std::optional<World> try_generating_world(const WorldSpec& spec,
                                                         const Ruleset& rules, int most_attempts) {
  if (!rules.has_war) return World{generate_map_without_war(rules, spec.players, spec.seed), {}};
  detail::check_spec(spec);
  const int attempts = std::clamp(static_cast<int>(16'000'000 / work_of_attempt(spec)), 30, 3000);
  Dice dice(spec.seed);
  for (int attempt = 0; attempt < std::min(attempts, most_attempts); ++attempt) {
    std::optional<World> world = detail::try_world(spec, Ruleset{}, dice);
    if (!world) continue;
    if (spec.natives) detail::post_natives(*world, rules);
    return world;
  }
  return std::nullopt;
}

HEXMARCH_ENTRY World generate_world(const WorldSpec& spec, const Ruleset& rules) {
  std::optional<World> world = try_generating_world(spec, rules, std::numeric_limits<int>::max());
  if (!world) throw InvalidInput(Text("server.world.noFairWorld"));
  return std::move(*world);
}

HEXMARCH_ENTRY std::vector<Holding> deal_start(const Map& map, int players, std::uint64_t seed) {
  detail::require_between("players", players, min_seats, max_seats);
  Dice dice(seed);
  detail::CapitalPicker picker(map, dice);
  detail::Rounds rounds;
  const auto deal_round = [&](std::initializer_list<Terrain> kinds, int spacing) {
    std::vector<Hex> sites(map.land().begin(), map.land().end());
    std::erase_if(sites, [&](Hex hex) { return std::ranges::count(kinds, map.terrain(hex)) == 0; });
    std::vector<Hex> round = picker.pick(sites, players, spacing);
    if (round.empty()) return false;
    rounds.push_back(std::move(round));
    return true;
  };

  const auto most_rounds = std::clamp(std::ssize(map.land()) / players / 8, 1L, 3L);
  for (const Terrain kind : {Terrain::city, Terrain::town}) {
    while (std::ssize(rounds) < most_rounds && deal_round({kind}, 2)) {
    }
  }
  const bool dealt = !rounds.empty() || deal_round({Terrain::city, Terrain::town}, 2) ||
                     deal_round({Terrain::open}, 2) ||
                     deal_round({Terrain::city, Terrain::town, Terrain::open}, 1);
  if (!dealt) {
    throw InvalidInput(
        Text("server.world.tooLittleLand", {{"count", map.land().size()}, {"players", players}}));
  }
  detail::even_out(map, rounds, dice);
  return detail::make_holdings(map, rounds, 0, dice);
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
