#include "engine/test_game.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

TestGame three_players() {
  TestGame game{"C..T..T..."};
  game.give(red, {{0, 0}});
  game.give(blue, {{3, 0}});
  game.give(green, {{6, 0}});
  return game;
}

std::vector<int> places(const TestGame& game) {
  std::vector<int> by_seat(game.position.careers.size());
  for (const Standing& standing : standings_of(game.map, game.rules, game.position)) {
    by_seat.at(static_cast<std::size_t>(standing.seat.number) - 1) = standing.place;
  }
  return by_seat;
}

}  // namespace

TEST_CASE("A player who resigns gives no orders, and its armies become natives") {
  TestGame game = three_players();
  game.station({0, 0}, 3);
  game.move(red, {0, 0}, {1, 0}, 3);
  game.resign(red);
  game.play();

  CHECK(game.report.moves.empty());
  CHECK(game.at({0, 0}) == Held{nobody, 3});
  CHECK(game.report.out == Seats{red});
  CHECK_FALSE(game.result);
}

TEST_CASE("A resigning player's block starves first, and passes on unstarved") {
  TestGame game = three_players();
  game.station({3, 0}, 3);
  game.resign(blue);
  game.play();

  CHECK(game.at({3, 0}) == Held{nobody, 0});
  CHECK(game.position.starved.empty());
}

TEST_CASE("Standings go by supply, then by how late a player went out, and equals share") {
  TestGame game = three_players();
  CHECK(places(game) == std::vector{1, 2, 2});
  game.resign(red);
  game.play();
  CHECK(places(game) == std::vector{3, 1, 1});
  game.resign(green);
  game.play();
  CHECK(places(game) == std::vector{3, 1, 2});
  CHECK(game.result.value().reason == Ending::last_standing);
  CHECK(game.result.value().winners == Seats{blue});
}

TEST_CASE("If nobody is left, those who began the turn win") {
  TestGame game = three_players();
  game.resign(red);
  game.play();
  game.resign(blue);
  game.resign(green);
  game.play();
  CHECK(game.result.value().winners == Seats{blue, green});
}

TEST_CASE("Seven hexes of ten are a conquest, even for the poorer player, and six are not") {
  TestGame game{".......CCC"};
  game.give_span(red, {0, 0}, {5, 0});
  game.give_span(blue, {7, 0}, {9, 0});
  game.station({5, 0}, 1);
  game.play();
  CHECK_FALSE(game.result);

  game.move(red, {5, 0}, {6, 0}, 1);
  game.play();
  CHECK(game.result.value().reason == Ending::conquest);
  CHECK(game.result.value().winners == Seats{red});
}

TEST_CASE("The turn limit ends the game after that turn") {
  TestGame game = three_players();
  game.rules.turn_limit = 2;
  game.play();
  CHECK_FALSE(game.result);
  game.play();
  CHECK(game.result.value().reason == Ending::turn_limit);
  CHECK(game.result.value().winners == Seats{red});
}

TEST_CASE("A new record of hexes starts the count to a stalemate again") {
  TestGame game = three_players();
  game.rules.stalemate_turns = 2;
  game.play();
  game.deploy(blue, {3, 0}, 1);
  game.move(blue, {3, 0}, {4, 0}, 1);
  game.play();
  game.play();
  CHECK_FALSE(game.result);
  game.play();
  CHECK(game.result.value().reason == Ending::stalemate);
}

TEST_CASE("A stalemate of 0 turns never comes") {
  TestGame game = three_players();
  game.rules.stalemate_turns = 0;
  for (int turn = 0; turn < 40; ++turn) game.play();
  CHECK_FALSE(game.result);
}

TEST_CASE("A draw is shared by those still in") {
  TestGame game = three_players();
  game.resign(blue);
  game.play();
  CHECK(end_in_draw(game.map, game.rules, game.position).winners == Seats{red, green});
}
