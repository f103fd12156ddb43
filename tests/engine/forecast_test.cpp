#include <hexmarch/advice.hpp>
#include <hexmarch/battle_odds.hpp>
#include <hexmarch/preview.hpp>

#include "engine/test_game.hpp"
#include "hexmarch/dangers.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

Preview foresee(TestGame& game) {
  return preview(game.situation(red), classic_odds(), game.orders.lists[red]);
}

/// Red is at full supply, with an empty field next to Blue.
TestGame full_block() {
  TestGame game{"CT.T"};
  game.give_span(red, {0, 0}, {2, 0});
  game.give(blue, {{3, 0}});
  game.station({0, 0}, 7);
  return game;
}

}  // namespace

TEST_CASE("One against one: each outcome has a third") {
  const Odds& odds = classic_odds().at(1, 1);
  CHECK(odds.attacker == Approx(1.0 / 3));
  CHECK(odds.defender == Approx(1.0 / 3));
  CHECK(odds.neither == Approx(1.0 / 3));
}

TEST_CASE("Two against one, worked by hand") {
  // The defender falls with chance .84, and kills with .5; .08 of rounds lead to one against one.
  const Odds& odds = classic_odds().at(2, 1);
  CHECK(odds.attacker == Approx((0.84 + (0.08 / 3)) / 0.92));
  CHECK(odds.attacker_survivors == Approx(((0.84 * 1.5) + (0.08 / 3)) / 0.92));
}

TEST_CASE("The chances of every battle sum to one") {
  for (int pair = 0; pair < 51 * 51; ++pair) {
    const Odds& odds = classic_odds().at(pair / 51, pair % 51);
    REQUIRE(odds.attacker + odds.defender + odds.neither == Approx(1).epsilon(1e-12));
  }
}

TEST_CASE("Exact odds agree with the dice, for two sides and for three") {
  using Sides = std::vector<Side>;
  for (const Sides& sides : {Sides{{red, 7}, {blue, 5}}, Sides{{nobody, 2}, {red, 5}, {blue, 3}}}) {
    constexpr int fights = 20'000;
    double wins = 0;
    double survivors = 0;
    Battle battle;
    for (std::uint64_t seed = 0; seed < fights; ++seed) {
      battle = fight({}, seed_from(seed), {Hex{}}, sides);
      wins += battle.survivors(red) > 0 ? 1 : 0;
      survivors += battle.survivors(red);
    }
    const auto prospects = prospects_of(battle, {}, classic_odds()).value();
    const Prospect& exact = *std::ranges::find(prospects, red, &Prospect::seat);
    CHECK(exact.win == Approx(wins / fights).margin(0.01));
    CHECK(exact.survivors == Approx(survivors / fights).margin(0.05));
  }
}

TEST_CASE("Rounds past those listed are added to the last, and change no die") {
  const std::vector<Side> sides{{nobody, 20}, {red, 30}, {blue, 25}};
  const Battle whole = fight({1, 1, 1}, seed_from(1), {Hex{}}, sides);
  const Battle brief = fight({1, 1, 1}, seed_from(1), {Hex{}}, sides, 20);
  REQUIRE(whole.rounds.size() > 20);
  REQUIRE(brief.rounds.size() == 20);
  CHECK(std::equal(brief.rounds.begin(), brief.rounds.end() - 1, whole.rounds.begin()));
  for (const Side& side : sides) CHECK(brief.survivors(side.seat) == whole.survivors(side.seat));
}

TEST_CASE("Equal melees share their odds, and of very many the largest get none") {
  const auto melee = [](Seat third, int armies) {
    return fight({}, seed_from(1), {Hex{}}, {{nobody, 9}, {red, 9}, {third, armies}});
  };
  std::vector battles(200, melee(blue, 9));
  battles.push_back(melee(Seat{7}, 9));
  const Prospect alone = prospects_of(battles.back(), {}, classic_odds()).value().back();
  const auto shared = prospects_of_all(battles, {}, classic_odds());
  CHECK(shared.front().value().back().seat == blue);
  CHECK(shared.back().value().back().seat == Seat{7});
  CHECK(shared.back().value().back().win == alone.win);

  battles.clear();
  for (int armies = 9; armies > 0; --armies) battles.push_back(melee(blue, armies));
  const auto varied = prospects_of_all(battles, {}, classic_odds());
  CHECK_FALSE(varied.front());
  CHECK(varied.at(1));
}

TEST_CASE("An attack's odds are those left after the toll") {
  TestGame game{"CCC"};
  game.give(red, {{0, 0}, {1, 0}});
  game.station({0, 0}, 4);
  game.station({2, 0}, 1);
  game.move(red, {0, 0}, {2, 0}, 4);

  const Attack attack = foresee(game).attacks.at(0);
  CHECK(attack.toll == 3);
  CHECK(attack.odds.attacker == Approx(1.0 / 3));
}

TEST_CASE("Too few for the toll draws a warning") {
  TestGame game{"CC"};
  game.give(red, {{0, 0}});
  game.station({0, 0}, 3);
  game.move(red, {0, 0}, {1, 0}, 3);

  const Warning warning = foresee(game).warnings.at(0);
  CHECK(to_string(warning.message) == "server.preview.tollUnpaid(terrain=city, toll=3, least=4)");
  CHECK(warning.send == 4);
}

TEST_CASE("A landing that would starve is offered the largest safe number") {
  TestGame game{"CC~T"};
  game.give(red, {{0, 0}, {1, 0}});
  game.station({1, 0}, 6);
  game.move(red, {1, 0}, {3, 0}, 6);
  CHECK(foresee(game).warnings.at(0).send == 3);

  game.orders.lists[red] = make_safe(game.situation(red), game.orders.lists[red]);
  CHECK(foresee(game).warnings.empty());
  game.play();
  CHECK(game.at({3, 0}) == Held{red, 2});
}

TEST_CASE("A full block's worst case is to lose one hex and all its armies") {
  TestGame game = full_block();
  const Forecast forecast = foresee(game).blocks.at(0);
  CHECK_FALSE(forecast.safe());
  CHECK(forecast.worst_case.value().hex == Hex{2});
  CHECK(forecast.worst_case.value().hexes_lost == 1);
  CHECK(forecast.worst_case.value().perish == 7);
}

TEST_CASE("A full block is made safe by a garrison on its border") {
  TestGame game = full_block();
  CHECK(make_safe(game.situation(red), {}) == OrderList{Move{{0, 0}, {2, 0}, 1}});
}

TEST_CASE("A spearhead that would starve alone is no danger to the land behind it") {
  TestGame game{".C.",  //
                "~C~"};
  game.give_span(red, {0, 0}, {1, 0});
  game.give(blue, {{1, 1}});
  game.station({1, 0}, 4);
  game.move(red, {1, 0}, {2, 0}, 4);
  CHECK(foresee(game).blocks.at(0).safe());
}

TEST_CASE("An attack with no reinforcements to give up is made safe by leaving a guard") {
  TestGame game{".C..T",  //
                "~.~~~"};
  game.give_span(red, {0, 0}, {3, 0});
  game.give(blue, {{1, 1}, {4, 0}});
  game.station({3, 0}, 7);
  game.move(red, {3, 0}, {1, 1}, 7);
  REQUIRE_FALSE(foresee(game).blocks.at(0).safe());

  game.orders.lists[red] = make_safe(game.situation(red), game.orders.lists[red]);
  const Preview outlook = foresee(game);
  CHECK(outlook.blocks.at(0).safe());
  CHECK(outlook.attacks.at(0).armies == 6);  // All that is fed west of [2, 0].
}

TEST_CASE("A block that no rival can reach has no worst case") {
  TestGame game = full_block();
  game.give(nobody, {{3, 0}});
  CHECK_FALSE(foresee(game).blocks.at(0).worst_case);
}

TEST_CASE("The threat to a hex is all of a neighbouring block, but only the shore by sea") {
  TestGame game{"CC..~CC"};
  game.give(red, {{2, 0}, {3, 0}});
  game.give(blue, {{0, 0}, {1, 0}});
  game.give(green, {{5, 0}, {6, 0}});
  game.station({0, 0}, 3);
  game.station({5, 0}, 1);
  game.station({6, 0}, 5);
  CHECK(threat_to(game.situation(red), Hex{2}) == 8);
  CHECK(threat_to(game.situation(red), Hex{3}) == 1 + 2);

  game.station({3, 0}, 1);  // A guard shuts the lane.
  CHECK(threat_to(game.situation(red), Hex{3}) == 0);
}

TEST_CASE("A weak hex is one whose loss starves what lies beyond it") {
  TestGame game{"C..."};
  game.give_span(red, {0, 0}, {3, 0});
  game.station({3, 0}, 2);
  const auto weak = find_weak_hexes(game.map, game.rules, game.view(red));
  REQUIRE(weak.size() == 1);
  CHECK(weak[0].hex == Hex{2});
  CHECK(weak[0].perish == 2);
  CHECK(weak[0].cuts);
}

TEST_CASE("Expand takes the richest free land first, and leaves natives alone") {
  TestGame game{".T.",  //
                ".C.",  //
                "~.."};
  game.give(red, {{1, 1}});
  game.station({1, 2}, 1);
  game.orders.lists[red] = expand(game.situation(red), {});
  game.play();

  CHECK(game.at({1, 0}) == Held{red, 1});
  CHECK(game.at({1, 2}) == Held{nobody, 1});
  CHECK(count_hexes(game.position)[red] == 4);  // The town cost 2 of 4 armies, and two fields 2.
}

TEST_CASE("The legal part of a list drops what is wrong and trims what is too much") {
  TestGame game{"T.^"};
  game.give(red, {{0, 0}});
  const OrderList stale{Move{{0, 0}, {2, 0}, 1}, Move{{0, 0}, {1, 0}, 5}, Deploy{{0, 0}, 9}};
  CHECK(legal_part(game.situation(red), stale) ==
        OrderList{Deploy{{0, 0}, 2}, Move{{0, 0}, {1, 0}, 2}});
}

TEST_CASE("Defending garrisons the border with its own supply, and guards each lane with one") {
  TestGame game{".~CT.C."};
  game.give(green, {{0, 0}});
  game.give_span(red, {2, 0}, {5, 0});
  game.give(blue, {{6, 0}});
  game.station({4, 0}, 2);
  game.orders.lists[red] = defend(game.situation(red));
  game.play();

  CHECK(game.at({2, 0}) == Held{red, 1});
  CHECK(game.at({5, 0}) == Held{red, 4});
  CHECK(game.reinforcements({2, 0}) == 11 - 5);  // The two idle armies went first.
  CHECK(game.at({6, 0}) == Held{blue, 0});
  CHECK(defend(game.situation(red)).empty());
}

TEST_CASE("Defending saves a full block from the loss of its empty border") {
  TestGame game = full_block();
  game.orders.lists[red] = defend(game.situation(red));
  game.never_miss();
  game.deploy(blue, {3, 0}, 2);
  game.move(blue, {3, 0}, {2, 0}, 2);
  game.play();
  CHECK(game.at({2, 0}) == Held{blue, 1});
  CHECK(game.at({0, 0}) == Held{red, 6});
}

TEST_CASE("Defending takes no free land, and guards nothing against a teammate") {
  TestGame game{".CC"};
  game.rules.teams = {{red, blue}};
  game.give(red, {{1, 0}});
  game.give(blue, {{2, 0}});
  CHECK(defend(game.situation(red)).empty());
}
