#include "catch.hpp"
#include "hexmarch/json/scenario.hpp"

namespace hexmarch {
namespace {

void read_scenario_with(const char* patch) {
  Json scenario = Json::parse(R"({
    "map": {"terrain": ["..T", ".C~"]},
    "position": {"holdings": [{"hex": [0, 0], "owner": 1, "armies": 1}]}})");
  scenario["seed"] = std::string(64, '0');
  scenario.merge_patch(Json::parse(patch));
  read_scenario(Reader(scenario));
}

}  // namespace

TEST_CASE("A scenario that cannot be read names the place and the cause") {
  const std::vector<std::pair<const char*, const char*>> faults{
      {R"({"seed": "12"})", "seed: must be 64 hex digits"},
      {R"({"map": null})", "map: is required"},
      {R"({"map": {"layout": "square"}})", "map.layout: must be one of odd-r, even-r"},
      {R"({"map": {"terrain": ["..", "."]}})", "map.terrain: row 1 has 1 hexes, but row 0 has 2"},
      {R"({"map": {"terrain": [".x"]}})", "map.terrain: the character at [1, 0] is no terrain"},
      {R"({"map": {"terrain": ["~"]}})", "position.holdings: [0, 0] is sea or mountain"},
      {R"({"position": {"starved": [[1, 0]]}})", "position.starved: [1, 0] is marked starved"},
      {R"({"position": {"starved": [[3, 0]]}})", "position.starved[0]: [3, 0] lies outside"},
      {R"({"orders": {"51": []}})", "orders.51: is no seat"},
      {R"({"orders": {"1": [{"type": "fly"}]}})", "orders.1[0].type: must be one of deploy, move"},
      {R"({"orders": {"1": [{"type": "deploy", "hex": [0, 0], "armies": 1.5}]}})",
       "orders.1[0].armies: must be a whole number, not 1.5"},
      {R"({"orders": {"1": [{"type": "deploy", "hex": [0], "armies": 1}]}})",
       "orders.1[0].hex: must be a hex"},
      {R"({"rules": {"cap": 3}})", "rules: toll.city must be from 0 to 2, not 3"},
      {R"({"rules": {"caps": 3}})", "rules.caps: unknown member"},
  };
  for (const auto& [patch, message] : faults) {
    CHECK_THROWS_WITH(read_scenario_with(patch), mentions(message));
  }
}

}  // namespace hexmarch
