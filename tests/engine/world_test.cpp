#include <hexmarch/world.hpp>
#include <set>

#include "engine/test_game.hpp"
#include "hexmarch/worlds/landforms.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

/// Steps from a seat's land to each hex, found the slow way, apart from the generator's own sums.
ByHex<int> steps_from(const Map& map, const Position& start, Seat seat) {
  ByHex<int> steps(map.size(), map.size());
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Hex hex : map.land()) {
      int best = start.owners[hex] == seat ? 0 : steps[hex];
      for (const Hex next : map.neighbours(hex)) best = std::min(best, steps[next] + 1);
      for (const Hex next : map.landings(hex)) best = std::min(best, steps[next] + 1);
      changed = std::exchange(steps[hex], best) != best || changed;
    }
  }
  return steps;
}

void check_free_supply_is_even(const Map& map, const Position& start) {
  std::vector<ByHex<int>> steps;
  steps.reserve(start.careers.size());
  for (const Career& career : start.careers) steps.push_back(steps_from(map, start, career.seat));

  std::vector<double> shares(steps.size());
  double mean = 0;
  for (const Hex hex : map.land()) {
    REQUIRE(steps.front()[hex] < map.size());
    if (start.owners[hex] != nobody) continue;
    std::multiset<int> all;
    for (const auto& from_seat : steps) all.insert(from_seat[hex]);
    const double supply = Ruleset{}.supply[map.terrain(hex)];
    mean += supply / static_cast<double>(steps.size());
    for (std::size_t seat = 0; seat < steps.size(); ++seat) {
      if (steps[seat][hex] != *all.begin()) continue;
      shares[seat] += supply / static_cast<double>(all.count(*all.begin()));
    }
  }
  for (const double share : shares) REQUIRE(std::abs(share - mean) <= (0.15 * mean) + 1e-9);
}

void check_empires(const Map& map, const Position& start, std::optional<int> wanted) {
  const View view = view_of(map, {}, start);
  BySeat<int> empires;
  for (const Block& block : view.blocks.all()) {
    ++empires[block.owner];
    REQUIRE(block.supply > block.size());  // So it has a town or city.
    for (const Hex hex : frontier_of({map, Ruleset{}, view, block.owner}, block)) {
      REQUIRE(start.owners[hex] == nobody);
    }
  }
  for (const Standing& standing : view.standings) {
    REQUIRE((wanted ? empires[standing.seat] == wanted : empires[standing.seat] >= 2));
    REQUIRE(standing.supply == view.standings.front().supply);
    REQUIRE(standing.armies == view.standings.front().armies);
  }
}

void check_fair(const WorldSpec& spec) {
  INFO(spec.players << " players on " << spec.width << " by " << spec.height);
  const World world = generate_world(spec);
  const Position start = starting_position(world.map, {}, world.start);
  REQUIRE(std::ssize(start.careers) == spec.players);
  check_empires(world.map, start, spec.empires);
  check_free_supply_is_even(world.map, start);
}

int count_landmasses(const Map& map) {
  const ByHex<Seat> all_red(map.size(), red);
  return static_cast<int>(
      Blocks(map, {}, all_red, ByHex<int>(map.size()), map.land()).all().size());
}

}  // namespace

TEST_CASE("A generated world is fair for any number of players") {
  for (int players = 2; players <= 50; ++players) {
    const int side = detail::whole_root(std::int64_t{90} * players) + 6;
    const int continents = std::array{1, 3, players + 2}.at(static_cast<std::size_t>(players % 3));
    check_fair({players, side + 8, side, continents, players % 2 == 0, 7});
  }
}

TEST_CASE("Each player gets the empires asked for, in a world that is as fair") {
  for (const int players : {2, 3, 6, 20, 50}) {
    const int side = detail::whole_root(std::int64_t{90} * players) + 6;
    for (const int empires : {1, 2, 3})
      check_fair({players, side + 8, side, 1 + (players % 3), false, 7, empires});
  }
  CHECK_THROWS_WITH(generate_world({.empires = 0}), mentions("empires"));
  CHECK_THROWS_WITH(generate_world({.empires = 4}), mentions("empires"));
}

TEST_CASE("With one empire each, no seat needs a crowd of cities to make up for its land") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const World world = generate_world({4, 30, 22, 1, false, seed, 1});
    const auto is_city = [&](Hex hex) { return world.map.terrain(hex) == Terrain::city; };
    CHECK(std::ranges::count_if(world.map.land(), is_city) <= 18);
  }
}

TEST_CASE("The default world is one continent") {
  CHECK(count_landmasses(generate_world({}).map) == 1);
}

TEST_CASE("A size too small is refused with the smallest that would do, and that one does") {
  CHECK_THROWS_WITH(generate_world({2, 3, 3}), mentions("leastWidth=9, leastHeight=8"));
  CHECK_THROWS_WITH(generate_world({50, 34, 33}), mentions("leastWidth=34, leastHeight=34"));
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    check_fair({.players = 2, .width = 9, .height = 8, .seed = seed});
    check_fair({.players = 50, .width = 34, .height = 34, .seed = seed});
  }
}

TEST_CASE("A world has the continents asked for, with mountains, towns and cities") {
  for (const int continents : {1, 2, 5, 12}) {
    const Map map = generate_world({4, 48, 36, continents, false, 3}).map;
    CHECK(count_landmasses(map) == continents);
    std::set<char> kinds;
    for (const std::string& row : map.rows()) kinds.insert(row.begin(), row.end());
    CHECK(kinds.size() == 5);
  }
}

TEST_CASE("A seed always gives the same world") {
  // Pinned from the generator, so that a compiler or platform that differs is noticed.
  const World world = generate_world({2, 12, 9, 1, false, 42});
  CHECK(world.map.rows() == std::vector<std::string>{"~~~~~~~~~~~~", "~...T...T..~", "~...^..T..T~",
                                                     "~C..^.^.T..~", "~....C.T...~", "~..........~",
                                                     "~...T....C.~", "~..........~",
                                                     "~~~~~~~~~~~~"});
  CHECK(generate_world({2, 12, 9, 1, false, 43}).map.rows() != world.map.rows());
}

TEST_CASE("A seed always gives the same large world") {
  // Large enough for every octave of noise, and for towns to crowd. Pinned from the generator.
  const World world = generate_world({6, 158, 158, 3, true, 1});
  std::uint64_t sum = 0;
  for (const std::string& row : world.map.rows()) {
    for (const char symbol : row) sum = Dice::mix(sum + static_cast<std::uint64_t>(symbol));
  }
  for (const auto& [hex, owner, armies] : world.start) {
    sum = Dice::mix(sum + static_cast<std::uint64_t>((hex.index * 64) + owner.number));
  }
  CHECK(sum == 0x1e713126e2e0d0d3U);
}

TEST_CASE("Natives guard every free town and city, and nothing else") {
  const World world = generate_world({.players = 3, .natives = true});
  const Position start = starting_position(world.map, {}, world.start);
  for (const Hex hex : world.map.land()) {
    if (start.owners[hex] != nobody) continue;
    REQUIRE((start.armies[hex] > 0) == (world.map.terrain(hex) != Terrain::open));
  }
}

TEST_CASE("A map without a start is dealt an even one") {
  const TestGame game{"C...T...C...T...",  //
                      "................"};
  const Fairness fairness = judge_fairness(game.map, {}, deal_start(game.map, 2, 1));
  REQUIRE(fairness.shares.size() == 2);
  CHECK(fairness.shares[0].supply == 6);
  CHECK(fairness.shares[1].supply == 6);

  const TestGame tiny{".."};
  CHECK(deal_start(tiny.map, 2, 1).size() == 2);
  CHECK_THROWS_WITH(deal_start(tiny.map, 3, 1), mentions("tooLittleLand(count=2, players=3)"));
}

TEST_CASE("Land that neither march nor lane leads to is found") {
  const TestGame game{"..~.^."};
  CHECK(find_unreachable_land(game.map) == std::vector{Hex{5}});
}
