#include <hexmarch/preview.hpp>

#include "engine/test_game.hpp"
#include "hexmarch/dangers.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

/// Two islands, with a guard at each end of the one lane. Red's is the richer.
TestGame sealed_islands() {
  TestGame game{"CC.~~.."};
  game.give_span(red, {0, 0}, {2, 0});
  game.give_span(blue, {5, 0}, {6, 0});
  game.station({2, 0}, 1);
  game.station({5, 0}, 1);
  game.never_miss();
  return game;
}

/// Red has a city, and a field over the sea that Blue stands beside.
TestGame colony() {
  TestGame game{"C.~~..."};
  game.give(red, {{0, 0}, {1, 0}, {4, 0}});
  game.give(blue, {{5, 0}, {6, 0}});
  game.rules.sea_opens = 2;
  return game;
}

}  // namespace

TEST_CASE("A guarded shore can be attacked from the turn that the sea opens, and no sooner") {
  TestGame game = sealed_islands();
  game.rules.sea_opens = 3;
  game.station({0, 0}, 5);
  for (int turn = 1; turn < 3; ++turn) {
    game.move(red, {2, 0}, {5, 0}, 1);
    CHECK(game.refusals(red) == Codes{"landing_defended"});
    CHECK(threat_to(game.situation(blue), game.hex({5, 0})) == 0);
    game.play();
  }
  CHECK(threat_to(game.situation(blue), game.hex({5, 0})) == 9);

  // It is a march, so the armies need not start on the shore, and the block feeds them.
  game.move(red, {0, 0}, {5, 0}, 5);
  game.play();
  CHECK(game.at({5, 0}) == Held{red, 4});
  CHECK_FALSE(game.report.moves.at(0).by_sea);
  CHECK(game.report.calamities.empty());
}

TEST_CASE("Blocks join over an open sea, with or without fog") {
  TestGame game = colony();
  game.rules.fog = GENERATE(false, true);
  CHECK(game.view(red).blocks.of(game.hex({4, 0})).supply == 1);
  game.play();
  CHECK(game.view(red).blocks.of(game.hex({4, 0})).supply == 6);
  CHECK(game.reinforcements({4, 0}) == 6);
}

TEST_CASE("A bridge's end is a weak hex when the armies beyond hang on it") {
  TestGame game = colony();
  game.play();
  game.station({4, 0}, 2);
  const auto weak = find_weak_hexes(game.map, game.rules, game.view(red));
  REQUIRE(weak.size() == 1);
  CHECK(weak[0].hex == game.hex({1, 0}));
  CHECK(weak[0].cuts);
}

TEST_CASE("Columns that meet on a bridge fight a border battle") {
  TestGame game = sealed_islands();
  game.rules.sea_opens = 1;
  game.move(red, {2, 0}, {5, 0}, 1);
  game.move(blue, {5, 0}, {2, 0}, 1);
  game.play();
  CHECK(game.report.battles.at(0).hexes == std::vector{game.hex({2, 0}), game.hex({5, 0})});
}

TEST_CASE("In the turn before it opens, a landing still starves, but costs the homeland nothing") {
  TestGame game = colony();
  game.station({1, 0}, 3);
  game.move(red, {1, 0}, {4, 0}, 3);
  game.station({6, 0}, 3);
  game.play();
  CHECK(game.report.calamities.size() == 2);
  CHECK(game.reinforcements({0, 0}) == 6);
  CHECK(game.reinforcements({6, 0}) == 0);
}

TEST_CASE("Under fog the water round a hex stays in sight when it has six neighbours by bridge") {
  TestGame game{".....",  //
                ".~~..",  //
                ".~C~.",  //
                ".~~..",  //
                "....."};
  game.rules = {.fog = true, .sea_opens = 1};
  game.give(red, {{2, 2}});
  REQUIRE(game.situation(red).map.neighbours(game.hex({2, 2})).size() == 6);
  game.give(blue, {{0, 0}});
  game.play();
  CHECK(game.view(red).sees(game.hex({1, 2})));
  CHECK(game.view(red).sees(game.hex({0, 2})));
  CHECK_FALSE(game.view(red).sees(game.hex({0, 0})));
}

TEST_CASE("A deadlock ends at once, on the standings") {
  TestGame game = sealed_islands();
  game.play();
  CHECK(game.result.value().reason == Ending::stalemate);
  CHECK(game.result.value().winners == Seats{red});
}

TEST_CASE("There is no deadlock while anyone has a way on") {
  TestGame game = sealed_islands();
  SECTION("a lane is unguarded") { game.station({2, 0}, 0); }
  SECTION("free land can be reached, though natives hold it") {
    game.position.owners[game.hex({6, 0})] = nobody;
    game.station({6, 0}, 50);
  }
  SECTION("borders meet") { game.give(green, {{6, 0}}); }
  SECTION("the sea is going to open") { game.rules.sea_opens = 20; }
  game.play();
  CHECK_FALSE(game.result);
}

TEST_CASE("A deadlock is not put off by what cannot end it") {
  TestGame game = sealed_islands();
  SECTION("a border between teammates") {
    game.give(green, {{6, 0}});
    game.rules.teams = {{blue, green}};
  }
  SECTION("a sea that would open after the last turn") {
    game.rules.sea_opens = 20;
    game.rules.turn_limit = 19;
  }
  SECTION("a sea with no lanes, or land that nobody can reach") {
    game = TestGame{"C^.^T"};
    game.give(red, {{0, 0}});
    game.give(blue, {{4, 0}});
    game.rules.sea_opens = 20;
  }
  game.play();
  CHECK(game.result.value().reason == Ending::stalemate);
}

TEST_CASE("Under fog, and by the first rules, a deadlock waits for the stalemate") {
  TestGame game = sealed_islands();
  game.rules.stalemate_turns = 3;
  SECTION("fog") { game.rules.fog = true; }
  SECTION("the first rules") { game.rules.version = 1; }
  for (int left = 3; left > 0; --left) {
    CHECK_FALSE(game.result);
    CHECK(game.view(red).stalemate_in == (game.rules.fog ? std::nullopt : std::optional(left)));
    game.play();
  }
  CHECK(game.result.value().reason == Ending::stalemate);
}

TEST_CASE("With no stalemate there is no deadlock, and no countdown") {
  TestGame game = sealed_islands();
  game.rules.stalemate_turns = 0;
  game.play();
  CHECK_FALSE(game.result);
  CHECK_FALSE(game.view(red).stalemate_in);
}
