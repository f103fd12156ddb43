#include "engine/test_game.hpp"
#include "hexmarch/detail/merge.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

TEST_CASE("Armies cut off from their supply perish") {
  TestGame game{"T...",  //
                "~~.~"};
  game.give_span(red, {0, 0}, {3, 0});
  game.give(blue, {{2, 1}});
  game.station({3, 0}, 3);
  game.station({2, 1}, 1);

  game.move(blue, {2, 1}, {2, 0}, 1);
  game.play();

  CHECK(game.report.battles.empty());
  CHECK(game.at({2, 0}) == Held{blue, 1});
  CHECK(game.at({3, 0}) == Held{red, 0});
  CHECK(game.reinforcements({3, 0}) == 0);
  CHECK(game.reinforcements({0, 0}) == 3);
  CHECK(game.report.calamities == std::vector<Calamity>{{game.hex({3, 0}), red, 3, 1}});
}

TEST_CASE("Armies may march on in the turn that they are deployed") {
  TestGame game{"C.T"};
  game.give(red, {{0, 0}, {1, 0}});
  game.deploy(red, {0, 0}, 3);
  game.move(red, {0, 0}, {2, 0}, 1);
  game.move(red, {0, 0}, {2, 0}, 2);
  game.play();

  CHECK(game.at({2, 0}) == Held{red, 2});
  CHECK(game.report.moves == std::vector<Column>{{red, Hex{0}, Hex{2}, 3, false}});
  CHECK(game.report.tolls == std::vector<Count>{{Hex{2}, red, 1}});
  CHECK(game.report.captures == std::vector<Capture>{{Hex{2}, red, nobody}});
}

TEST_CASE("One player's columns swap places without a fight") {
  TestGame game{"TT"};
  game.give(red, {{0, 0}, {1, 0}});
  game.station({0, 0}, 3);
  game.station({1, 0}, 1);
  game.move(red, {0, 0}, {1, 0}, 3);
  game.move(red, {1, 0}, {0, 0}, 1);
  game.play();

  CHECK(game.report.battles.empty());
  CHECK(game.at({0, 0}) == Held{red, 1});
  CHECK(game.at({1, 0}) == Held{red, 3});
}

TEST_CASE("Natives defend, and need no supply") {
  TestGame game{"C."};
  game.never_miss();
  game.give(red, {{0, 0}});
  game.station({0, 0}, 2);
  game.station({1, 0}, 9);
  game.move(red, {0, 0}, {1, 0}, 2);
  game.play();

  CHECK(game.at({1, 0}) == Held{nobody, 7});
}

TEST_CASE("An order gets only the first code that applies, and is left out of the sums") {
  TestGame game{"T^.~."};
  game.give(red, {{0, 0}});

  game.move(red, {2, 0}, {9, 9}, 0);
  CHECK(game.refusals(red) == Codes{"bad_count"});
  game.move(red, {2, 0}, {9, 9}, 1);
  CHECK(game.refusals(red) == Codes{"off_map"});
  game.move(red, {2, 0}, {1, 0}, 1);
  CHECK(game.refusals(red) == Codes{"not_yours"});
  game.move(red, {0, 0}, {1, 0}, 99);
  CHECK(game.refusals(red) == Codes{"impassable"});
  game.move(red, {0, 0}, {0, 0}, 99);
  CHECK(game.refusals(red) == Codes{"out_of_reach"});
  game.scout(red, {9, 9}, {9, 9});
  CHECK(game.refusals(red) == Codes{"not_allowed"});
}

TEST_CASE("Armies that leave make room for those that arrive, up to the cap") {
  TestGame game{"CC."};
  game.rules.cap = 4;
  game.give(red, {{0, 0}, {1, 0}});
  game.station({0, 0}, 4);
  game.station({1, 0}, 2);

  game.move(red, {1, 0}, {0, 0}, 2);
  game.move(red, {0, 0}, {2, 0}, 2);
  CHECK(game.refusals(red).empty());

  game.move(red, {1, 0}, {0, 0}, 2);
  game.move(red, {0, 0}, {2, 0}, 1);
  CHECK(game.refusals(red) == Codes{"over_capacity"});

  // A deployment is placed before anyone leaves.
  game.deploy(red, {0, 0}, 1);
  game.move(red, {0, 0}, {2, 0}, 1);
  CHECK(game.refusals(red) == Codes{"over_capacity"});
}

TEST_CASE("A lane runs straight over sea to the first land, and edges do not wrap") {
  const TestGame game{"~.~~.~^~."};
  CHECK(std::ranges::equal(game.map.landings(Hex{1}), std::vector{Hex{4}}));
  CHECK(std::ranges::equal(game.map.landings(Hex{4}), std::vector{Hex{1}}));
  CHECK(game.map.landings(Hex{8}).empty());
}

TEST_CASE("In every layout, each step can be taken back and a straight line is the shortest way") {
  for (const Layout layout : {Layout::odd_r, Layout::even_r, Layout::odd_q, Layout::even_q}) {
    const Grid grid{layout, 9, 9};
    const Hex middle = grid.at({4, 4});
    for (int way = 0; way < 6; ++way) {
      Hex hex = middle;
      for (int steps = 1; steps <= 3; ++steps) {
        const Hex next = grid.step(hex, way).value();
        CHECK(grid.step(next, (way + 3) % 6) == hex);
        CHECK(grid.distance(middle, next) == steps);
        hex = next;
      }
    }
  }
}

TEST_CASE("The dice are SplitMix64") {
  // The first outputs for state 0, as published with the algorithm.
  Dice dice(0);
  CHECK(dice.next() == 0xE220A8397B1DCDAFU);
  CHECK(dice.next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("A ruleset is refused just past each limit") {
  const auto accepts = [](const Ruleset& rules) {
    try {
      validate(rules);
      return true;
    } catch (const InvalidInput&) {
      return false;
    }
  };
  CHECK(accepts({.cap = 100}));
  CHECK_FALSE(accepts({.cap = 101}));
  CHECK(accepts({.cap = 1, .toll = {}}));
  CHECK_FALSE(accepts({.cap = 3}));
  CHECK_FALSE(accepts({.supply = {0, 2, 4}}));
  CHECK_FALSE(accepts({.supply = {1, 2, 101}}));
  CHECK(accepts({.chances = {1, 1, 100}}));
  CHECK_FALSE(accepts({.chances = {50, 49, 70}}));
  CHECK(accepts({.conquest_percent = 51}));
  CHECK_FALSE(accepts({.conquest_percent = 50}));
  CHECK(accepts({.turn_limit = 1}));
  CHECK_FALSE(accepts({.turn_limit = 0}));
  CHECK_FALSE(accepts({.teams = {{red, blue}, {blue}}}));
}

TEST_CASE("A problem lists its orders as they were given, and explains the first") {
  TestGame game{"....."};
  game.give(red, {{4, 0}});
  for (const int column : {2, 9, 0, 3}) game.deploy(red, {column, 0}, 1);
  const std::vector<Problem> problems = check_orders(game.situation(red), game.orders.lists[red]);
  REQUIRE(problems.size() == 2);
  CHECK(problems[0].orders == std::vector{0, 2, 3});
  CHECK(to_string(problems[0].message) == "server.orders.notYours(hex=[2, 0])");
  CHECK(problems[1].orders == std::vector{1});
}

TEST_CASE("Columns are merged and sorted alike, however many there are") {
  const int count = GENERATE(0, 511, 512, 5000);
  constexpr int last_hex = (Grid::max_side * Grid::max_side) - 1;
  Dice dice(1);
  std::vector<Column> columns;
  std::map<std::pair<Hex, Hex>, int> sums;
  while (std::ssize(columns) < count) {
    const Column& column = columns.emplace_back(
        Column{red, Hex{last_hex - (251 * dice.roll(990))}, Hex{dice.roll(4)}, 1 + dice.roll(9)});
    sums[{column.from, column.to}] += column.armies;
  }
  std::vector<Column> expected;
  expected.reserve(sums.size());
  for (const auto& [route, armies] : sums)
    expected.push_back({red, route.first, route.second, armies});

  detail::merge_by(columns, detail::route_of);
  CHECK(columns == expected);
}
