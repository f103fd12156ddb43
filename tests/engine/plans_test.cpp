#include <hexmarch/bot.hpp>
#include <hexmarch/preview.hpp>
#include <hexmarch/world.hpp>

#include "engine/test_game.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

/// Red, in the middle, is twice as rich as Blue to its west and Green to its east together.
TestGame between_two_rivals() {
  TestGame game{"......CCC......", "......CCC......", "......CCC......",
                "......CCC......", "......CCC......", "......CCC......",
                "......CCC......", "......CCC......", "......CCC......"};
  for (int row = 0; row < 9; ++row) {
    game.give_span(blue, {2, row}, {4, row});
    game.give_span(red, {5, row}, {9, row});
    game.give_span(green, {10, row}, {12, row});
  }
  game.rules.conquest_percent = 100;
  return game;
}

void play_by(TestGame& game, const Plans& plans, int turns) {
  for (int turn = 0; turn < turns; ++turn) {
    game.orders.lists[red] = follow_plans(game.situation(red), classic_odds(), plans, 1);
    game.play();
  }
}

/// Red's armies that end up on the hexes that pass a test.
template <class Test>
int armies_sent(TestGame& game, const Plans& plans, Test test) {
  const Situation at = game.situation(red);
  const Grid& grid = game.map.grid();
  int armies = 0;
  for (const Order& order : follow_plans(at, classic_odds(), plans, 1)) {
    if (const auto* deploy = std::get_if<Deploy>(&order))
      armies += test(grid.at(deploy->hex)) ? deploy->armies : 0;
    if (const auto* move = std::get_if<Move>(&order))
      armies +=
          move->armies * ((test(grid.at(move->to)) ? 1 : 0) - (test(grid.at(move->from)) ? 1 : 0));
  }
  return armies;
}

}  // namespace

TEST_CASE("A push at one rival destroys it, and leaves the other in peace") {
  TestGame game = between_two_rivals();
  const auto [victim, spared, tip] =
      GENERATE(std::tuple(blue, green, Coord{3, 4}), std::tuple(green, blue, Coord{11, 4}));
  play_by(game, {.pushes = {{{7, 4}, tip, victim}}}, 8);
  CHECK(count_hexes(game.position)[victim] == 0);
  CHECK(count_hexes(game.position)[spared] == 27);
}

TEST_CASE("A push to a place goes along its arrow, and not along the whole front") {
  TestGame game = between_two_rivals();
  const auto [near, far] = GENERATE(std::pair(0, 8), std::pair(8, 0));
  play_by(game, {.pushes = {{{8, near}, {14, near}}}}, 5);
  CHECK(game.at({14, near}).owner == red);
  CHECK(game.at({10, far}).owner == green);
  CHECK(count_hexes(game.position)[blue] == 27);
}

TEST_CASE("A push finds its way round mountains and over the sea, and may end on either") {
  TestGame game{"CC.^..~..^",  //
                "CC.^.^^^^^",  //
                "CC...^^^^^"};
  for (int row = 0; row < 3; ++row) game.give_span(red, {0, row}, {2, row});
  game.give(blue, {{3, 2}, {4, 2}, {4, 1}, {4, 0}, {5, 0}, {7, 0}, {8, 0}});
  game.rules.conquest_percent = 100;
  play_by(game, {.pushes = {{{2, 0}, {9, 0}}}}, 6);
  CHECK(game.at({7, 0}).owner == red);
}

TEST_CASE("Plans take free land unasked, and a rival's only if it is to be held") {
  TestGame game{"..CCCC.."};
  game.give_span(red, {1, 0}, {5, 0});
  game.give_span(blue, {6, 0}, {7, 0});
  game.rules.conquest_percent = 100;
  play_by(game, {.hold = {{5, 0}}}, 2);
  CHECK(game.at({0, 0}).owner == red);
  CHECK(game.at({6, 0}).owner == blue);
  play_by(game, {.hold = {{6, 0}}}, 3);
  CHECK(game.at({6, 0}).owner == red);
  CHECK(game.at({7, 0}).owner == blue);
}

TEST_CASE("Held land is guarded before the rest") {
  TestGame game{"CC..CCC..CC"};
  game.give_span(blue, {0, 0}, {2, 0});
  game.give_span(red, {3, 0}, {7, 0});
  game.give_span(green, {8, 0}, {10, 0});
  const auto [held, other] =
      GENERATE(std::pair(Coord{3, 0}, Coord{7, 0}), std::pair(Coord{7, 0}, Coord{3, 0}));
  play_by(game, {.hold = {held}}, 1);
  CHECK(game.at(held).armies >= 2 * game.at(other).armies);
  CHECK(game.at(held).armies > 5);
}

TEST_CASE("Bolder plans attack with more") {
  TestGame game = between_two_rivals();
  for (int row = 0; row < 9; ++row) game.give(row % 3 == 0 ? red : blue, {{6, row}, {5, row}});
  for (int row = 0; row < 9; ++row) game.give(row % 3 == 0 ? red : green, {{8, row}, {9, row}});
  const auto attacking = [&](Boldness boldness) {
    const auto is_blues = [&](Hex hex) { return game.position.owners[hex] == blue; };
    return armies_sent(game, {.pushes = {{{7, 4}, {3, 4}, blue}}, .boldness = boldness}, is_blues);
  };
  CHECK(attacking(Boldness::careful) > 0);
  CHECK(attacking(Boldness::steady) > attacking(Boldness::careful));
  CHECK(attacking(Boldness::bold) > attacking(Boldness::steady));
}

TEST_CASE("Under fog a push at an unseen rival goes to its arrow's place") {
  TestGame game{"CCC.....T"};
  game.rules = {.conquest_percent = 100, .fog = true};
  game.give_span(red, {0, 0}, {2, 0});
  game.give_span(green, {3, 0}, {5, 0});
  game.give_span(blue, {6, 0}, {8, 0});
  play_by(game, {.pushes = {{{2, 0}, {8, 0}, blue}}}, 6);
  CHECK(game.at({8, 0}).owner == red);
}

TEST_CASE("One bold arrow beats the normal computer in most duels") {
  const Ruleset rules{.conquest_percent = 60};
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const World world = generate_world({2, 24, 18, 1, false, seed, 1});
    const auto home_of = [&](Seat seat) {
      return world.map.grid().coord(std::ranges::find(world.start, seat, &Holding::owner)->hex);
    };
    const Plans plans{.pushes = {{home_of(red), home_of(blue), blue}}, .boldness = Boldness::bold};
    Outcome last{starting_position(world.map, rules, world.start)};
    for (Dice dice(seed); !last.result;) {
      const View view = view_of(world.map, rules, last.position);
      TurnOrders orders;
      orders.lists[red] =
          follow_plans({world.map, rules, view, red}, classic_odds(), plans, dice.next());
      orders.lists[blue] = plan_turn({world.map, rules, view, blue}, classic_odds(), dice.next());
      last = resolve(world.map, rules, last.position, orders, dice.roll_seed());
    }
    wins += last.result.value().winners == Seats{red} ? 1 : 0;
  }
  CHECK(wins >= 14);
}
