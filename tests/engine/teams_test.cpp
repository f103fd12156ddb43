#include "engine/test_game.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

/// Red and Blue are a team, on either side of a field. Green is far away.
TestGame allies() {
  TestGame game{"CC.CC^^^C......"};
  game.rules.teams = {{red, blue}};
  game.never_miss();
  game.give(red, {{0, 0}, {1, 0}});
  game.give(blue, {{3, 0}, {4, 0}});
  game.give(green, {{8, 0}});
  game.station({1, 0}, 3);
  game.station({3, 0}, 3);
  return game;
}

}  // namespace

TEST_CASE("An order against a teammate's hex is refused") {
  TestGame game = allies();
  game.give(blue, {{2, 0}});
  game.move(red, {1, 0}, {2, 0}, 1);
  CHECK(game.refusals(red) == Codes{"teammate_hex"});
}

TEST_CASE("Teammates who reach one hex do not fight, and the one who brought more takes it") {
  TestGame game = allies();
  game.move(red, {1, 0}, {2, 0}, 1);
  game.move(blue, {3, 0}, {2, 0}, 2);
  game.play();

  CHECK(game.report.battles.empty());
  CHECK(game.at({2, 0}) == Held{blue, 2});
  CHECK(game.report.disbanded == std::vector<Count>{{Hex{2}, blue, 1}});
}

TEST_CASE("Teammates fight as one side, led by the lower seat if they brought the same") {
  TestGame game = allies();
  game.station({2, 0}, 4);
  game.move(red, {1, 0}, {2, 0}, 3);
  game.move(blue, {3, 0}, {2, 0}, 3);
  game.play();

  CHECK(game.report.battles.at(0).rounds ==
        std::vector<Round>{{{nobody, 4, 100, 4}, {red, 6, 100, 4}}});
  CHECK(game.at({2, 0}) == Held{red, 2});
}

TEST_CASE("Teammates' supply stays their own") {
  TestGame game = allies();
  game.give(blue, {{2, 0}});
  game.station({1, 0}, 9);
  game.play();
  CHECK(game.at({1, 0}) == Held{red, 0});
  CHECK(game.at({3, 0}) == Held{blue, 3});
}

TEST_CASE("A team wins together on its joint land") {
  TestGame game{".........."};
  game.rules.teams = {{red, green}};
  game.give_span(red, {0, 0}, {3, 0});
  game.give_span(green, {4, 0}, {6, 0});
  game.give_span(blue, {7, 0}, {9, 0});
  game.play();
  CHECK(game.result.value().reason == Ending::conquest);
  CHECK(game.result.value().winners == Seats{red, green});
}

TEST_CASE("The last team standing wins, with its members who are out") {
  TestGame game = allies();
  game.resign(red);
  game.play();
  CHECK_FALSE(game.result);
  game.resign(green);
  game.play();
  CHECK(game.result.value().reason == Ending::last_standing);
  CHECK(game.result.value().winners == Seats{red, blue});
}

TEST_CASE("Teammates share their sight") {
  TestGame game = allies();
  game.rules.fog = true;
  CHECK(game.view(red).sees(game.hex({4, 0})));
  CHECK_FALSE(game.view(green).sees(game.hex({4, 0})));
}
