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
    Json problems =
        write_problems(illegal.problems(), [](const Text& text) { return to_string(text); });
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
  CHECK_THROWS_WITH(parse_json(nested(65)), mentions("nestedTooDeep"));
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
