#include <hexmarch/advice.hpp>
#include <hexmarch/battle_odds.hpp>
#include <hexmarch/preview.hpp>

#include "engine/test_expansions.hpp"
#include "engine/test_game.hpp"

// The effects that any expansion can have on the war.
using namespace hexmarch;
using namespace hexmarch::testing;
using enum EffectKind;

namespace {

void give_effects(TestGame& game, std::vector<Scripted::Given> given) {
  game.start_with<Scripted>();
  game.position.expansions["scripted"] = to_plain(Scripted::State{std::move(given)});
}

/// Red holds [0, 0] and blue [1, 0], each with three armies and the supply for them.
TestGame two_towns() {
  TestGame game{"..C"};
  game.rules.supply.open = 10;
  game.give(red, {{0, 0}});
  game.give(blue, {{1, 0}, {2, 0}});
  game.station({0, 0}, 3);
  game.station({1, 0}, 3);
  return game;
}

std::vector<int> first_chances(const TestGame& game) {
  std::vector<int> chances;
  for (const SideInRound& side : game.report.battles.at(0).rounds.at(0))
    chances.push_back(side.chance);
  return chances;
}

std::vector<int> chances_when_red_attacks(std::vector<Scripted::Given> given,
                                          HitChances usual = {}) {
  TestGame game = two_towns();
  game.rules.chances = usual;
  give_effects(game, std::move(given));
  game.move(red, {0, 0}, {1, 0}, 3);
  game.play();
  return first_chances(game);
}

}  // namespace

TEST_CASE("Aim adds up, cover takes from it, and together they move a chance by 25 at most") {
  const auto on_target = [](EffectKind kind, Seat seat, int amount) {
    return Scripted::Given{kind, {{1, 0}}, {seat}, amount};
  };
  using Chances = std::vector<int>;
  CHECK(chances_when_red_attacks({on_target(aim, red, 10), on_target(aim, red, 5)}) ==
        Chances{65, 50});
  CHECK(chances_when_red_attacks({on_target(aim, red, 40), on_target(cover, blue, 20)}) ==
        Chances{70, 50});
  CHECK(chances_when_red_attacks({on_target(aim, red, 26), on_target(cover, red, 26)}) ==
        Chances{75, 25});
  CHECK(chances_when_red_attacks({{aim, {{0, 0}}, {red}, 20}}) == Chances{50, 50});

  // Never past 10% or 90%, but a chance that the rules set further out stays.
  CHECK(chances_when_red_attacks({on_target(aim, red, 20)}, {80, 80, 80}) == Chances{90, 80});
  CHECK(chances_when_red_attacks({on_target(cover, red, 20)}, {20, 20, 20}) == Chances{20, 10});
  CHECK(chances_when_red_attacks({on_target(aim, red, 20)}, {95, 95, 95}) == Chances{95, 95});
}

TEST_CASE("In a border battle each side has its effects on the hex that it attacks") {
  TestGame game = two_towns();
  give_effects(
      game,
      {{aim, {{1, 0}}, {red}, 10}, {aim, {{1, 0}}, {blue}, 20}, {cover, {{0, 0}}, {blue}, 5}});
  game.move(red, {0, 0}, {1, 0}, 3);
  game.move(blue, {1, 0}, {0, 0}, 3);
  game.play();
  CHECK(game.report.battles.at(0).hexes.size() == 2);
  CHECK(first_chances(game) == std::vector{55, 50});
}

TEST_CASE("Teammates count a source once, and against several enemies the least cover counts") {
  TestGame game{"...", "..~"};
  game.rules.supply.open = 10;
  game.give(red, {{0, 0}});
  game.give(blue, {{2, 0}});
  game.give(green, {{1, 1}});
  for (const Coord place : {Coord{0, 0}, {2, 0}, {1, 1}}) game.station(place, 2);
  give_effects(game, {{aim, {{1, 0}}, {red, green}, 10},
                      {aim, {{1, 0}}, {green}, 3},
                      {cover, {{1, 0}}, {blue}, 8}});
  game.move(red, {0, 0}, {1, 0}, 1);
  game.move(blue, {2, 0}, {1, 0}, 2);
  game.move(green, {1, 1}, {1, 0}, 1);

  SECTION("as one side") {
    game.rules.teams = {{red, green}};
    game.play();
    CHECK(first_chances(game) == std::vector{50 + 10 + 3 - 8, 50});
  }
  SECTION("as three") {
    game.play();
    CHECK(first_chances(game) == std::vector{60, 50, 63});
  }
}

TEST_CASE("Strikes fall together on every other side, before the battle, and take no hex") {
  TestGame game{"...."};
  game.rules.supply.open = 10;
  game.give(red, {{0, 0}});
  game.give(blue, {{1, 0}, {2, 0}});
  for (const Coord place : {Coord{0, 0}, {1, 0}, {2, 0}, {3, 0}}) game.station(place, 3);
  give_effects(game, {{strike, {{0, 0}, {1, 0}, {2, 0}, {3, 0}}, {red}, 3, 100},
                      {strike, {{1, 0}}, {blue}, 1, 100},
                      {strike, {{1, 0}}, {blue}, 5, 0}});
  game.move(red, {0, 0}, {1, 0}, 2);
  game.play();

  CHECK(game.report.battles.empty());
  CHECK(game.at({0, 0}) == Held{red, 1});
  CHECK(game.at({1, 0}) == Held{red, 1});
  CHECK(game.at({2, 0}) == Held{blue, 0});
  CHECK(game.at({3, 0}) == Held{nobody, 0});
  CHECK(game.report.strikes == std::vector<Strike>{{Hex{1}, red, 6, 1},
                                                   {Hex{1}, blue, 3, 3},
                                                   {Hex{2}, blue, 3, 3},
                                                   {Hex{3}, nobody, 3, 3}});
}

TEST_CASE("A toll is paid by rivals, and not by the owner or by the team that set it") {
  TestGame game{"....."};
  game.rules.supply.open = 10;
  game.give(red, {{0, 0}});
  game.give(blue, {{2, 0}, {3, 0}});
  game.station({0, 0}, 3);
  game.station({3, 0}, 6);
  give_effects(game, {{toll, {{1, 0}, {2, 0}, {4, 0}}, {red}, 2}});
  game.move(red, {0, 0}, {1, 0}, 3);
  game.move(blue, {3, 0}, {2, 0}, 3);
  game.move(blue, {3, 0}, {4, 0}, 3);
  CHECK(
      preview(game.situation(blue), OddsTable({}, 6), game.orders.lists[blue]).attacks.at(0).toll ==
      2);
  game.play();

  CHECK(game.at({1, 0}) == Held{red, 3});
  CHECK(game.at({2, 0}) == Held{blue, 3});
  CHECK(game.at({4, 0}) == Held{blue, 1});
}

TEST_CASE("Added supply comes after the calamities, stays, and counts for whoever holds the hex") {
  TestGame game{"..~."};
  game.give(red, {{0, 0}});
  game.give(blue, {{3, 0}});
  game.station({0, 0}, 2);
  give_effects(game, {{supply, {{0, 0}, {3, 0}}, {red}, 4}});
  game.play();
  CHECK(game.at({0, 0}) == Held{red, 0});
  CHECK(game.reinforcements({3, 0}) == 5);

  give_effects(game, {});
  game.deploy(blue, {3, 0}, 5);
  game.play();
  CHECK(game.at({3, 0}) == Held{blue, 5});
  CHECK(game.view(red).standings.at(0).supply == 5);
  CHECK(preview(game.situation(blue), OddsTable({}, 1), {}).blocks.at(0).supply == 5);
}

TEST_CASE("A landing lets only its own seat cross to a defended shore") {
  TestGame game{"C~C"};
  game.give(red, {{0, 0}});
  game.give(blue, {{2, 0}});
  game.station({0, 0}, 4);
  game.station({2, 0}, 1);
  give_effects(game, {{landing, {{0, 0}, {2, 0}}, {red}}});
  game.move(blue, {2, 0}, {0, 0}, 1);
  CHECK(game.refusals(blue) == Codes{"landing_defended"});

  game.move(red, {0, 0}, {2, 0}, 4);
  game.play();
  CHECK(game.report.battles.size() == 1);
}

TEST_CASE("Sight shows hexes to a team for the next turn, and what stays hidden does not leak") {
  TestGame game{".......", "~~~~~~~"};
  game.rules.fog = true;
  game.give(red, {{0, 0}});
  game.give(blue, {{6, 0}});
  game.give(green, {{3, 0}});
  game.station({6, 0}, 1);
  give_effects(
      game,
      {{sight, {{6, 0}}, {red}}, {supply, {{6, 0}}, {blue}, 1}, {strike, {{6, 0}}, {red}, 1, 0}});
  game.play();
  CHECK(game.view(red).armies[game.hex({6, 0})] == 1);
  CHECK(game.view(red).added_supply.size() == 1);
  CHECK(game.seen_by(red).report.strikes.size() == 1);
  CHECK(game.seen_by(red).report.events.size() == 3);
  CHECK_FALSE(game.view(green).sees(game.hex({6, 0})));
  CHECK(game.view(green).added_supply.empty());
  CHECK(game.seen_by(green).report.strikes.empty());
  CHECK(game.seen_by(green).report.events.empty());

  give_effects(game, {});
  game.play();
  CHECK_FALSE(game.view(red).sees(game.hex({6, 0})));
}

TEST_CASE("The forecast's odds count aim, cover and strikes exactly") {
  TestGame game = two_towns();
  game.station({1, 0}, 1);
  give_effects(
      game,
      {{aim, {{1, 0}}, {red}, 20}, {cover, {{1, 0}}, {red}, 10}, {strike, {{1, 0}}, {red}, 1, 50}});
  game.move(red, {0, 0}, {1, 0}, 1);

  // One against one, at 70% and 40%. Half the time the strike leaves nobody to fight.
  const double duel = (0.7 * 0.6) / (1 - (0.3 * 0.6));
  const OddsTable table({}, 3);
  CHECK(preview(game.situation(red), table, game.orders.lists[red]).attacks.at(0).odds.attacker ==
        Approx(0.5 + (0.5 * duel)));

  const Battle battle =
      fight({}, seed_from(1), {Hex{}}, {{red, 1}, {blue, 1}}, 20, {{red, 20, 10}});
  CHECK(prospects_of(battle, {}, table).value().front().win == Approx(duel));
}

TEST_CASE("The prospects of three sides with aim and cover are what the dice give") {
  const std::vector<Side> sides{{red, 2}, {blue, 2}, {green, 2}};
  const auto play = [&](std::uint64_t seed) {
    return fight({}, seed_from(seed), {Hex{}}, sides, 99, {{red, 25, 25}, {blue, 0, 15}});
  };
  constexpr int battles = 20'000;
  int wins = 0;
  for (std::uint64_t seed = 0; seed < battles; ++seed)
    wins += play(seed).survivors(red) > 0 ? 1 : 0;

  const std::vector both{fight({}, seed_from(1), {Hex{}}, sides), play(1)};
  const auto prospects = prospects_of_all(both, {}, OddsTable({}, 2));
  CHECK(prospects[1].value().front().win == Approx(1.0 * wins / battles).margin(0.01));
  CHECK(prospects[1].value().front().win > prospects[0].value().front().win + 0.05);
}

TEST_CASE("An expansion may refuse classic orders, and advice then keeps what it can") {
  TestGame game{"...", ".C."};
  game.give(red, {{1, 1}});
  game.station({1, 1}, 4);
  game.start_with<Scripted>({.most_moves = 2});
  for (const Coord to : {Coord{1, 0}, {2, 0}, {0, 1}, {2, 1}}) game.move(red, {1, 1}, to, 1);

  CHECK(legal_part(game.situation(red), game.orders.lists[red]).size() == 2);
  CHECK(game.refusals(red) == Codes{"too_many_moves"});
}
