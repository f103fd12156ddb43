#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hexmarch/map.hpp"
#include "hexmarch/plain_value.hpp"

namespace hexmarch {

/// Rises whenever the same record would play differently. A game keeps the one that it began with.
/// Version 2 ends a deadlock at once.
inline constexpr int rules_version = 2;

/// A number for each passable terrain.
struct ByTerrain {
  int open = 0;
  int town = 0;
  int city = 0;

  [[nodiscard]] int operator[](Terrain terrain) const {
    if (terrain == Terrain::town) return town;
    if (terrain == Terrain::city) return city;
    return terrain == Terrain::open ? open : 0;
  }
  bool operator==(const ByTerrain&) const = default;

  static void members(auto& it, auto each) {
    each("open", it.open);
    each("town", it.town);
    each("city", it.city);
  }
};

/// An army's chance to hit, in per cent, by how far its side outnumbers all others.
struct HitChances {
  int even = 50;
  int two_to_one = 60;
  int three_to_one = 70;

  [[nodiscard]] int at_odds(int armies, int enemies) const {
    if (armies >= 3 * enemies) return three_to_one;
    return armies >= 2 * enemies ? two_to_one : even;
  }
  auto operator<=>(const HitChances&) const = default;

  static void members(auto& it, auto each) {
    each("even", it.even);
    each("two_to_one", it.two_to_one);
    each("three_to_one", it.three_to_one);
  }
};

struct ScoutRules {
  int range = 8;   ///< How far a scout may be sent.
  int radius = 2;  ///< How far it sees from there.
  int per_turn = 3;
  bool operator==(const ScoutRules&) const = default;

  static void members(auto& it, auto each) {
    each("range", it.range);
    each("radius", it.radius);
    each("per_turn", it.per_turn);
  }
};

/// The numbers that a game may change. The defaults are the classic rules.
struct Ruleset {
  static constexpr int max_cap = 100;

  int cap = 50;
  ByTerrain toll{.open = 0, .town = 1, .city = 3};
  ByTerrain supply{.open = 1, .town = 2, .city = 4};
  HitChances chances;
  int conquest_percent = 70;
  std::optional<int> turn_limit;
  int stalemate_turns = 30;  ///< 0 turns the stalemate ending off.
  bool fog = false;
  ScoutRules scouts;
  std::vector<std::vector<Seat>> teams;  ///< A seat that is in none plays alone.
  ByExpansion expansions;                ///< The rules of each that is on.
  int version = rules_version;
  std::optional<int> sea_opens;  ///< From this turn, the ends of every lane are neighbours.
  /// False if an expansion replaces the war. Then nobody holds land, and all are on one side.
  bool has_war = true;

  [[nodiscard]] int least_seats() const { return has_war ? min_seats : 1; }
  [[nodiscard]] int most_seats() const { return has_war ? max_seats : max_seats_without_war; }

  /// The first-listed seat of a player's team, which names it.
  [[nodiscard]] Seat team_of(Seat seat) const {
    for (const auto& team : teams) {
      if (std::ranges::find(team, seat) != team.end()) return team.front();
    }
    return seat;
  }

  /// Whether two seats are one player, or teammates.
  [[nodiscard]] bool allied(Seat a, Seat b) const { return a == b || team_of(a) == team_of(b); }

  bool operator==(const Ruleset&) const = default;

  static void members(auto& it, auto each) {
    each("cap", it.cap);
    each("toll", it.toll);
    each("supply", it.supply);
    each("chances", it.chances);
    each("conquest_percent", it.conquest_percent);
    each("turn_limit", it.turn_limit);
    each("stalemate_turns", it.stalemate_turns);
    each("sea_opens", it.sea_opens);
    each("fog", it.fog);
    each("scouts", it.scouts);
    each("teams", it.teams);
  }
};

/// 0 once it is open, and nothing if it never will be.
inline std::optional<int> turns_until_sea_opens(const Ruleset& rules, Turn turn) {
  if (!rules.sea_opens || (rules.turn_limit && rules.turn_limit < rules.sea_opens))
    return std::nullopt;
  return std::max(0, *rules.sea_opens - turn.number);
}

/// The map as the rules have it in a turn.
inline const Map& map_in_turn(const Map& map, const Ruleset& rules, Turn turn) {
  return turns_until_sea_opens(rules, turn) == 0 ? map.with_open_sea() : map;
}

namespace detail {

inline void require_between(const std::string& name, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw InvalidInput(Text("server.input.namedOutOfRange",
                          {{"name", name}, {"least", least}, {"most", most}, {"value", value}}));
}

inline void require_between(const std::string& name, const ByTerrain& values, int least, int most) {
  require_between(name + ".open", values.open, least, most);
  require_between(name + ".town", values.town, least, most);
  require_between(name + ".city", values.city, least, most);
}

inline void validate_teams(const Ruleset& rules) {
  std::set<Seat> listed;
  for (const auto& team : rules.teams) {
    if (team.empty()) throw InvalidInput(Text("server.rules.emptyTeam"));
    for (const Seat seat : team) {
      require_between("teams", seat.number, 1, max_seats);
      if (listed.insert(seat).second) continue;
      throw InvalidInput(Text("server.rules.seatInTwoTeams", {{"seat", seat}}));
    }
  }
}

}  // namespace detail

/// Throws InvalidInput, naming the member, unless a game can be played by these rules.
inline void validate(const Ruleset& rules) {
  using detail::require_between;
  const HitChances& chances = rules.chances;
  require_between("cap", rules.cap, 1, Ruleset::max_cap);
  require_between("toll", rules.toll, 0, rules.cap - 1);
  require_between("supply", rules.supply, 1, 100);
  require_between("chances.even", chances.even, 1, 100);
  require_between("chances.two_to_one", chances.two_to_one, chances.even, 100);
  require_between("chances.three_to_one", chances.three_to_one, chances.two_to_one, 100);
  require_between("conquest_percent", rules.conquest_percent, 51, 100);
  if (rules.turn_limit && *rules.turn_limit < 1)
    throw InvalidInput(Text("server.rules.badTurnLimit"));
  if (rules.stalemate_turns < 0) throw InvalidInput(Text("server.rules.badStalemateTurns"));
  if (rules.sea_opens) require_between("sea_opens", *rules.sea_opens, 1, 1'000'000);
  require_between("scouts.range", rules.scouts.range, 1, Grid::max_side);
  require_between("scouts.radius", rules.scouts.radius, 0, 10);
  require_between("scouts.per_turn", rules.scouts.per_turn, 0, 20);
  detail::validate_teams(rules);
  if (!rules.has_war && (rules.fog || !rules.teams.empty() || rules.expansions.size() > 1))
    throw InvalidInput(Text("server.rules.standsAlone"));
}

}  // namespace hexmarch
