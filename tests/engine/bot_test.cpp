#include <hexmarch/preview.hpp>
#include <hexmarch/series.hpp>

#include "engine/test_game.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

/// Red's list as the computer writes it.
OrderList& let_red_plan(TestGame& game, Skill skill, std::uint64_t seed) {
  return game.orders.lists[red] = plan_turn(game.situation(red), classic_odds(), seed, skill);
}

/// A scenario must hold whatever the whim.
std::uint64_t any_whim() { return static_cast<std::uint64_t>(GENERATE(1, 2, 3, 4, 5)); }

Skill any_skill() { return GENERATE(Skill::easy, Skill::normal, Skill::hard, Skill::master); }

/// Two islands, of which Red's is the richer.
TestGame two_islands() {
  TestGame game{"CC.~~.."};
  game.give_span(red, {0, 0}, {2, 0});
  game.give_span(blue, {5, 0}, {6, 0});
  return game;
}

}  // namespace

TEST_CASE("Every skill takes free land") {
  TestGame game{".C."};
  game.give(red, {{1, 0}});
  let_red_plan(game, any_skill(), any_whim());
  game.play();
  CHECK(count_hexes(game.position)[red] == 3);
}

TEST_CASE("Every skill attacks a weak neighbour") {
  TestGame game{"CCC.."};
  game.give_span(red, {0, 0}, {2, 0});
  game.give_span(blue, {3, 0}, {4, 0});
  game.station({3, 0}, 1);
  const auto skill = any_skill();
  const OrderList list = let_red_plan(game, skill, any_whim());
  CHECK(preview(game.situation(red), classic_odds(), list).attacks.at(0).odds.attacker > 0.9);
}

TEST_CASE("Every skill lands on an open coast, with no more than the landing feeds") {
  TestGame game = two_islands();
  let_red_plan(game, any_skill(), any_whim());
  game.play();
  CHECK(game.at({5, 0}) == Held{red, 1});
}

TEST_CASE("Armies with no reinforcements to send march to the shore, and cross next turn") {
  TestGame game{"C..~T"};
  game.give_span(red, {0, 0}, {2, 0});
  game.station({0, 0}, 6);
  const auto skill = any_skill();
  for (int turn = 0; turn < 2; ++turn) {
    let_red_plan(game, skill, 1);
    game.play();
  }
  CHECK(game.at({4, 0}).owner == red);
}

TEST_CASE("Normal and hard shut a lane with one guard, who then needs no more orders") {
  TestGame game = two_islands();
  game.station({5, 0}, 1);
  const auto skill = GENERATE(Skill::normal, Skill::hard);
  CHECK(let_red_plan(game, skill, any_whim()) == OrderList{Deploy{{2, 0}, 1}});
  game.play();
  CHECK(let_red_plan(game, skill, 1).empty());
}

TEST_CASE("Hard cuts a block at its neck to starve it") {
  // Red's two armies reach three of Blue's fields. Only [2, 0] parts Blue's army from its city.
  TestGame game{"C......",  //
                "...~~~~",  //
                "~~.~~~~"};
  game.give_span(blue, {0, 0}, {6, 0});
  game.give(blue, {{0, 1}, {1, 1}});
  game.give(red, {{2, 1}, {2, 2}});
  game.station({6, 0}, 12);
  let_red_plan(game, Skill::hard, any_whim());
  game.play();

  REQUIRE(game.report.calamities.size() == 1);
  CHECK(game.report.calamities[0].seat == blue);
  CHECK(game.report.calamities[0].lost == 12);
}

TEST_CASE("Hard guards a cut hex more strongly than a field that nothing hangs on") {
  // Blue touches [3, 0], which joins Red's halves, and [7, 0], which is only Red's tip.
  TestGame game{".CT.TC..",  //
                "^^^.^^^.",  //
                "^^^^...."};
  game.give_span(red, {0, 0}, {7, 0});
  game.give(blue, {{3, 1}, {7, 1}});
  game.give_span(blue, {4, 2}, {7, 2});
  let_red_plan(game, Skill::hard, any_whim());
  game.play();
  CHECK(game.at({3, 0}).armies > game.at({7, 0}).armies);
}

TEST_CASE("A bot leaves its teammate alone, and guards nothing against it") {
  TestGame game{"C.C~."};
  game.rules.teams = {{red, blue}};
  game.give_span(red, {0, 0}, {1, 0});
  game.give(blue, {{2, 0}});
  game.give(green, {{4, 0}});
  CHECK(let_red_plan(game, any_skill(), 1).empty());
}

TEST_CASE("Under fog a bot's list does not depend on what it cannot see") {
  const auto skill = GENERATE(Skill::normal, Skill::hard, Skill::master);
  const auto list_against = [&](bool fog, Seat hinterland) {
    TestGame game{"CCC...CCCCCC"};
    game.rules.fog = fog;
    game.give_span(red, {0, 0}, {3, 0});
    game.give_span(blue, {4, 0}, {5, 0});
    game.give_span(hinterland, {6, 0}, {11, 0});
    return let_red_plan(game, skill, 1);
  };
  CHECK(list_against(false, blue) != list_against(false, green));
  CHECK(list_against(true, blue) == list_against(true, green));
}

TEST_CASE("Natives that cannot be beaten are left alone") {
  TestGame game{"C."};
  game.give(red, {{0, 0}});
  game.station({1, 0}, 30);
  CHECK(let_red_plan(game, any_skill(), 1).empty());
}

TEST_CASE("Bots play out a map with land that nobody can reach") {
  const std::vector<std::string> rows{"C....^~^.",  //
                                      ".....^^^^",  //
                                      "....C^.^."};
  const World world{Map(Layout::odd_r, rows), {{Hex{0}, red, 1}, {Hex{22}, blue, 1}}};
  const Ruleset rules{.conquest_percent = 100};
  const std::vector<Bot> bots{{Skill::hard}, {Skill::easy}};
  const MatchResult game = play_match({world, rules, classic_odds(), bots, any_whim()});
  CHECK(game.result.reason == Ending::last_standing);
}

TEST_CASE("Each skill wins most duels against the one below") {
  const Skill better = GENERATE(Skill::normal, Skill::hard, Skill::master);
  const Series series{{{better}, {static_cast<Skill>(static_cast<int>(better) - 1)}},
                      {.width = 22, .height = 18, .continents = 1},
                      {.turn_limit = 20}};
  Score score;
  for (int game = 0; game < 40; ++game) {
    score.add(series.play(game, classic_odds()), series.bots_in(game));
  }
  CHECK(score.wins_by_bot[{better}] >= 28);
}

TEST_CASE("A series gives every bot every seat of a world") {
  const Bot easy{Skill::easy};
  const Bot normal{Skill::normal};
  const Bot hard{Skill::hard};
  const Series mixed{{hard, normal, easy, hard, normal, easy}};
  CHECK(mixed.games_per_world() == 3);
  CHECK(mixed.bots_in(4) == std::vector{normal, easy, hard, normal, easy, hard});
  CHECK(Series{{hard, normal, normal}}.games_per_world() == 3);
  CHECK(Series{{normal, normal}}.games_per_world() == 1);
}

TEST_CASE("A game of a series follows from its seed and number alone") {
  Series series{{{Skill::master}, {Skill::easy}}, {.width = 16, .height = 14}, {.turn_limit = 6}};
  const MatchResult third = series.play(2, classic_odds());
  CHECK(series.play(0, classic_odds()) != third);
  CHECK(series.play(2, classic_odds()) == third);
  ++series.world.seed;
  CHECK(series.play(2, classic_odds()) != third);
}

TEST_CASE("A score counts a shared win for nobody") {
  const std::vector<Bot> bots{{Skill::easy}, {Skill::hard}};
  Score score;
  score.add({{Ending::conquest, {blue}}, 10}, bots);
  score.add({{Ending::stalemate, {red, blue}}, 50}, bots);
  score.add({{Ending::conquest, {blue}}, 20}, bots);
  CHECK(score.wins_by_bot == std::map<Bot, int>{{bots[1], 2}});
  CHECK(score.shared == 1);
  CHECK(score.turns_for(50) == 20);
  CHECK(score.turns_for(95) == 50);
}

TEST_CASE("Wilson's interval, worked by hand") {
  // With z² = 3.8415: (75 + 1.9207 ± 1.96 × √(18.75 + 0.9604)) / 103.8415.
  CHECK(wilson_interval(75, 100).low == Approx(0.6570).margin(0.0001));
  CHECK(wilson_interval(75, 100).high == Approx(0.8245).margin(0.0001));
  CHECK(wilson_interval(0, 10).low == 0);
  CHECK(wilson_interval(0, 10).high == Approx(3.8415 / 13.8415).margin(0.0001));
}
