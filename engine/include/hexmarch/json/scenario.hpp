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
  std::optional<Seed> secret_seed;
};

/// The members that read_scenario uses. It ignores any other.
inline constexpr std::array<std::string_view, 7> scenario_members{
    "map", "rules", "position", "orders", "resignations", "seed", "secret_seed"};

namespace detail {

inline std::vector<AddedSupply> read_added_supply(const Reader& from, const Map& map) {
  std::map<Hex, int> amounts;
  for (const Reader& item : from.items()) {
    item.allow_only({"hex", "amount"});
    amounts[read_hex(item["hex"], map.grid())] = item["amount"].integer(1, 1000);
  }
  std::vector<AddedSupply> added;
  added.reserve(amounts.size());
  for (const auto& [hex, amount] : amounts) added.push_back({hex, amount});
  return added;
}

inline Position read_start(const Reader& from, const Map& map, const Ruleset& rules) {
  if (!rules.has_war) {
    const auto seats = from.find("seats");
    return starting_position(map, rules, {}, seats ? seats->integer(1, rules.most_seats()) : 1);
  }
  const Reader holdings = from["holdings"];
  return holdings.blame(
      [&] { return starting_position(map, rules, read_holdings(holdings, map.grid())); });
}

}  // namespace detail

/// An expansion whose state is not given starts as in a new game.
inline Position read_position(const Reader& from, const Map& map, const Ruleset& rules,
                              const std::optional<Seed>& secret_seed) {
  std::vector<std::string_view> names{"holdings", "starved", "turn"};
  for (const auto& [name, own] : rules.expansions) names.emplace_back(name);
  if (!rules.expansions.empty()) names.emplace_back("added_supply");
  if (!rules.has_war) names.emplace_back("seats");
  from.allow_only(names);

  Position position = detail::read_start(from, map, rules);
  if (const auto turn = from.find("turn")) position.turn = {turn->integer(1, 1'000'000)};
  if (const auto starved = from.find("starved")) {
    std::set<Hex> hexes;
    for (const Reader& hex : starved->items()) hexes.insert(read_hex(hex, map.grid()));
    position.starved.assign(hexes.begin(), hexes.end());
    starved->blame([&] { validate(map, rules, position); });
  }
  if (const auto added = from.find("added_supply"))
    position.added_supply = detail::read_added_supply(*added, map);
  start_expansions(map, rules, secret_seed, position);
  read_expansion_states(from, map, rules, position);
  return position;
}

inline Scenario read_scenario(const Reader& from) {
  Scenario scenario{.map = read_map_file(from["map"]).map};
  if (const auto rules = from.find("rules")) scenario.rules = read_ruleset(*rules);
  if (has_secrets(scenario.rules)) scenario.secret_seed = read_seed(from["secret_seed"]);
  scenario.position =
      read_position(from["position"], scenario.map, scenario.rules, scenario.secret_seed);
  scenario.orders = read_turn_orders(from);
  scenario.seed = read_seed(from["seed"]);
  return scenario;
}

/// What `hexmarch resolve` prints for a legal turn.
inline Json write_outcome(const Map& map, const Ruleset& rules, const Outcome& outcome) {
  const Grid& grid = map.grid();
  const Blocks blocks(map, rules, outcome.position);
  Json json = write_report(grid, rules, outcome.report);
  json["position"] = {{"holdings", write_value(holdings_of(outcome.position), grid)},
                      {"starved", write_value(outcome.position.starved, grid)}};
  if (!outcome.position.added_supply.empty())
    json["position"]["added_supply"] = write_value(outcome.position.added_supply, grid);
  if (!rules.has_war) json["position"]["seats"] = outcome.position.careers.size();
  add_expansion_members(json["position"], outcome.position.expansions);
  json["blocks"] =
      write_each(blocks.all(), [&](const Block& block) { return write_block(grid, block); });
  json["result"] = write_value(outcome.result);
  return json;
}

}  // namespace hexmarch
