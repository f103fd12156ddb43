#include <filesystem>
#include <fstream>
#include <hexmarch/json/scenario.hpp>

#include "catch.hpp"

using namespace hexmarch;

namespace {

Json play(const Json& document) {
  const Scenario scenario = read_scenario(Reader(document));
  try {
    return write_outcome(
        scenario.map, scenario.rules,
        resolve(scenario.map, scenario.rules, scenario.position, scenario.orders, scenario.seed));
  } catch (const IllegalOrders& illegal) {
    Json problems = write_problems(illegal.problems());
    for (Json& problem : problems) {
      CHECK_FALSE(problem["orders"].empty());
      problem.erase("orders");
      problem.erase("message");
    }
    return {{"problems", problems}};
  }
}

Json scenario_with(const char* patch) {
  Json scenario = Json::parse(R"({
    "map": {"terrain": ["..T", ".C~"]},
    "position": {"holdings": [{"hex": [0, 0], "owner": 1, "armies": 1}]}})");
  scenario["seed"] = std::string(64, '0');
  scenario.merge_patch(Json::parse(patch));
  return scenario;
}

}  // namespace

TEST_CASE("Every worked turn plays out as written") {
  int cases = 0;
  for (const auto& file : std::filesystem::directory_iterator(TESTS_DIR "/engine/cases")) {
    const Json worked = Json::parse(std::ifstream(file.path()));
    INFO(file.path().filename() << '\n' << worked.dump());
    Json outcome = play(worked["scenario"]);
    for (const auto& [name, expected] : worked["expected"].items()) {
      CHECK(outcome[name].dump() == expected.dump());
    }
    ++cases;
  }
  CHECK(cases >= 31);
}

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
    CHECK_THROWS_WITH(play(scenario_with(patch)), mentions(message));
  }
}

TEST_CASE("Huge numbers get the rules' own codes and never wrap round") {
  const Json outcome = play(scenario_with(R"({"orders": {"1": [
    {"type": "move", "from": [0, 0], "to": [1, 0], "armies": 4294967297},
    {"type": "move", "from": [0, 0], "to": [1, 0], "armies": 1e30},
    {"type": "deploy", "hex": [4294967296, 0], "armies": 1}]}})"));
  CHECK(outcome["problems"] == Json::parse(R"([{"seat": 1, "code": "not_enough_armies"},
    {"seat": 1, "code": "off_map"}, {"seat": 1, "code": "over_capacity"}])"));
}

TEST_CASE("JSON may be nested 64 deep and no deeper") {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '[') + R"("\"[[")" + std::string(depth, ']');
  };
  CHECK(parse_json(nested(64)).is_array());
  CHECK_THROWS_WITH(parse_json(nested(65)), mentions("at most 64 deep"));
}

TEST_CASE("A ruleset is written whole and reads back the same") {
  Ruleset rules{.cap = 9, .toll = {1, 2, 8}, .supply = {3, 4, 100}, .chances = {1, 2, 3}};
  rules.turn_limit = 7;
  rules.fog = true;
  rules.scouts = {1, 0, 5};
  rules.teams = {{Seat{1}, Seat{3}}, {Seat{2}, Seat{4}}};
  const Json written = write_ruleset(rules);
  CHECK(read_ruleset(Reader(written)) == rules);
}
