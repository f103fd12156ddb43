#include "engine/test_game.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

TestGame foggy() {
  TestGame game{".~C..CC......."};
  game.rules.fog = true;
  game.never_miss();
  game.give(red, {{2, 0}, {3, 0}});
  game.give(blue, {{5, 0}, {6, 0}});
  game.give(green, {{13, 0}});
  game.station({2, 0}, 4);
  game.station({6, 0}, 5);
  return game;
}

std::string sight_of(const TestGame& game, Seat seat) {
  const View view = game.view(seat);
  std::string sight;
  for (Hex hex; hex.index < game.map.size(); ++hex.index) sight += view.sees(hex) ? 'x' : '-';
  return sight;
}

}  // namespace

TEST_CASE("A player sees its hexes, their neighbours and their landings") {
  const TestGame game = foggy();
  CHECK(sight_of(game, red) == "xxxxx---------");
  CHECK(sight_of(game, nobody) == "--------------");
  CHECK(game.view(red).armies[Hex{6}] == 0);
  CHECK(game.view(red).standings.empty());
}

TEST_CASE("A column's origin is known only if it is in sight") {
  TestGame game = foggy();
  game.move(blue, {6, 0}, {4, 0}, 2);
  game.move(blue, {6, 0}, {7, 0}, 1);
  game.deploy(blue, {5, 0}, 1);
  game.play();

  const SeenReport seen = game.seen_by(red);
  CHECK(seen.report == Report{.captures = {{Hex{4}, blue, nobody}}});
  CHECK(seen.arrivals == std::vector<Count>{{Hex{4}, blue, 2}});
  CHECK(game.seen_by(green) == SeenReport{});
  CHECK(game.seen_by(blue).report == game.report);
}

TEST_CASE("A hex that falls out of sight is remembered as it was last seen") {
  TestGame game = foggy();
  game.give(blue, {{4, 0}});
  game.station({4, 0}, 2);
  game.move(blue, {6, 0}, {3, 0}, 1);
  game.play();
  game.play();

  CHECK(sight_of(game, red) == "xxxx----------");
  CHECK(game.view(red).remembered == Memory{{Hex{4}, blue, 2, false, Turn{1}}});
}

TEST_CASE("A scout costs an army, and shows the land as it is when the turn is over") {
  TestGame game = foggy();
  game.scout(red, {2, 0}, {8, 0});
  game.deploy(blue, {6, 0}, 2);
  game.play();

  CHECK(game.at({2, 0}) == Held{red, 3});
  const Memory snapshot = game.seen_by(red).report.snapshots.at(0).hexes;
  REQUIRE(snapshot.size() == 5);
  CHECK(snapshot.front() == Sighting{Hex{6}, blue, 7, false, Turn{2}});
  CHECK(game.view(red).remembered == snapshot);
  CHECK(game.seen_by(blue).report.snapshots.empty());
}

TEST_CASE("Scouts go eight hexes at most, three a turn, over any terrain") {
  TestGame game = foggy();
  for (const int column : {1, 9, 10}) game.scout(red, {2, 0}, {column, 0});
  CHECK(game.refusals(red).empty());

  game.scout(red, {2, 0}, {11, 0});
  CHECK(game.refusals(red) == Codes{"out_of_reach"});
  for (int scout = 0; scout < 4; ++scout) game.scout(red, {2, 0}, {8, 0});
  CHECK(game.refusals(red) == Codes{"too_many_scouts"});
  game.scout(red, {3, 0}, {8, 0});
  CHECK(game.refusals(red) == Codes{"not_enough_armies"});
}

TEST_CASE("A player who is out sees nothing new, even through its team") {
  TestGame game = foggy();
  game.rules.teams = {{red, blue}};
  game.resign(red);
  game.play();
  const Memory last_seen = game.view(red).remembered;
  game.move(blue, {6, 0}, {4, 0}, 2);
  game.scout(blue, {6, 0}, {9, 0});
  game.play();

  CHECK(sight_of(game, red) == "--------------");
  CHECK(game.view(red).remembered == last_seen);
  CHECK(game.seen_by(red) == SeenReport{});
}
