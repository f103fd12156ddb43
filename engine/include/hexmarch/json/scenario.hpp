#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "hexmarch/json/orders.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/resolve.hpp"

namespace hexmarch {

/// One turn, ready to be played: what `hexmarch resolve` reads.
struct Scenario {
  Map map;
  Ruleset rules;
  Position position;
  TurnOrders orders;
  Seed seed;
};

/// The members that read_scenario uses. It ignores any other.
inline constexpr std::array<std::string_view, 6> scenario_members{
    "map", "rules", "position", "orders", "resignations", "seed"};

inline Position read_position(const Reader& from, const Map& map, const Ruleset& rules) {
  from.allow_only({"holdings", "starved", "turn"});
  const Reader holdings = from["holdings"];
  Position position = holdings.blame(
      [&] { return starting_position(map, rules, read_holdings(holdings, map.grid())); });
  if (const auto turn = from.find("turn")) position.turn = {turn->integer(1, 1'000'000)};
  if (const auto starved = from.find("starved")) {
    std::set<Hex> hexes;
    for (const Reader& hex : starved->items()) hexes.insert(read_hex(hex, map.grid()));
    position.starved.assign(hexes.begin(), hexes.end());
    starved->blame([&] { validate(map, rules, position); });
  }
  return position;
}

inline Scenario read_scenario(const Reader& from) {
  Scenario scenario{.map = read_map_file(from["map"]).map};
  if (const auto rules = from.find("rules")) scenario.rules = read_ruleset(*rules);
  scenario.position = read_position(from["position"], scenario.map, scenario.rules);
  scenario.orders = read_turn_orders(from);
  scenario.seed = read_seed(from["seed"]);
  return scenario;
}

/// What `hexmarch resolve` prints for a legal turn.
inline Json write_outcome(const Map& map, const Ruleset& rules, const Outcome& outcome) {
  const Grid& grid = map.grid();
  const Blocks blocks(map, rules, outcome.position);
  Json json = write_report(grid, outcome.report);
  json["position"] = {{"holdings", write_holdings(grid, holdings_of(outcome.position))},
                      {"starved", write_hexes(grid, outcome.position.starved)}};
  json["blocks"] =
      write_each(blocks.all(), [&](const Block& block) { return write_block(grid, block); });
  json["result"] = outcome.result ? write_result(*outcome.result) : Json();
  return json;
}

}  // namespace hexmarch
