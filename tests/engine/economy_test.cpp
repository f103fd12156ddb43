#include <hexmarch/bot.hpp>
#include <hexmarch/cards/cards.hpp>

#include "engine/economy_game.hpp"

// Settlements, the queue, units and fuel.
using namespace hexmarch;
using namespace hexmarch::testing;
using economy::Stores;

TEST_CASE("Settlements farm, mine, pay tax and grow as the forecast said") {
  EconomyGame game;
  const Economy::Forecast forecast = game.forecast(red);
  const Economy::Yield& city = forecast.settlements.at(0);
  CHECK(std::array{city.food, city.minerals, city.work, city.tax, city.growth} ==
        std::array{48 - 30, 18, 12, 15, 7});
  const Economy::Yield& town = forecast.settlements.at(1);
  CHECK(std::array{town.food, town.minerals, town.work, town.tax} == std::array{12 - 10, 9, 4, 5});

  game.play();
  const Stores after = game.stores(red);
  CHECK(std::array{after.cash, after.food, after.minerals} == std::array{180, 120, 127});
  CHECK(std::array{forecast.cash, forecast.food, forecast.minerals} == std::array{180, 120, 127});
  CHECK(game.settlement(game.city).people == 307);
}

TEST_CASE("A settlement's own focus outranks the common one until it is dropped") {
  EconomyGame game;
  game.order(red, Economy::SetFocus{{}, 0, 10, 0, 0}, Economy::SetFocus{game.town, 0, 0, 10, 0});
  game.play();
  CHECK(game.stores(red).minerals == 100 + 30);
  game.order(red, Economy::SetFocus{game.town});
  game.play();
  CHECK(game.stores(red).minerals == 130);
}

TEST_CASE("Hunger is foreseen, shrinks the people and idles the units for a turn") {
  EconomyGame game;
  game.add_unit(red, "cannon", {5, 3});
  game.order(red, Economy::SetFocus{{}, 0, 0, 10, 0});
  CHECK(game.forecast(red).hungry_on == Turn{3});
  game.play();
  game.play();
  CHECK(game.stores(red).food == 10);
  CHECK(game.view(red).effects.modifier(game.hex({6, 3}), red).aim == 25);
  game.play();
  CHECK(game.stores(red).food == 0);
  CHECK(game.settlement(game.city).people == 270);
  CHECK(game.view(red).effects.all().empty());
  CHECK(news_of_expansions(game.report, red).at(0).headline.has_value());
  CHECK(news_of_expansions(game.report, blue).empty());
}

TEST_CASE("What passes the cap is lost, and a silo raises the cap and its hex's supply") {
  EconomyGame game;
  game.set(red, &Stores::food, 495);
  CHECK(game.forecast(red).wasted_food == 15);
  game.play();
  CHECK(game.stores(red).food == 500);

  const int supply = game.situation(red).supply(game.hex(game.town));
  game.order(red, Economy::Build{{{"silo", game.town}}}, Economy::Hire{44});
  game.play();
  CHECK(game.stores(red).food == 500 + (49 - 30) + (12 - 10));
  CHECK(game.stores(red).cash == 180 - (3 * 44) + 30);
  CHECK(game.situation(red).supply(game.hex(game.town)) == supply + 1);
}

TEST_CASE("Things in the queue share the work, keep their progress, and are done when foreseen") {
  EconomyGame game;
  game.order(red, Economy::Build{{{"cannon", game.city}, {"bank", game.city}}});
  game.play();
  CHECK(game.stores(red).queue.at(1).progress == 8);

  game.set(red, &Stores::minerals, GENERATE(0, 100));
  game.order(red, Economy::SetFocus{{}, 0, 4, 1, 5},
             Economy::Build{{{"bank", game.city}, {"riders", game.town}}});
  const auto queue = game.forecast(red).queue;
  CHECK(std::array{queue.at(0).progress, queue.at(1).progress} == std::array{8, 0});
  while (!game.stores(red).queue.empty()) {
    const Turn turn = game.position.turn;
    game.play();
    REQUIRE(game.settlement(game.city).bank == (turn >= queue[0].done_on.value()));
    REQUIRE(game.state().units.empty() == (turn < queue[1].done_on.value()));
  }
  CHECK(game.forecast(red).settlements.at(0).tax == 30);
}

TEST_CASE("A taken settlement loses people, its focus, its queue and its units") {
  EconomyGame game;
  game.add_unit(blue, "riders", game.blue_town);
  game.position.owners[game.hex({8, 3})] = red;
  game.station({8, 3}, 9);
  game.order(blue, Economy::SetFocus{game.blue_town, 0, 10, 0, 0},
             Economy::Build{{{"silo", game.blue_town}}});
  game.move(red, {8, 3}, game.blue_town, 4);
  game.play();
  const economy::Settlement taken = game.settlement(game.blue_town);
  CHECK(taken.holder == red);
  CHECK(taken.people == 75 + 1);
  CHECK_FALSE(taken.focus);
  CHECK(game.stores(blue).queue.empty());
  CHECK(game.state().units.empty());
}

TEST_CASE("Only the best unit within four counts, from where it has marched to") {
  EconomyGame game;
  for (const char* const kind : {"cannon", "riders", "pikes", "pikes"})
    game.add_unit(red, kind, {3, 3});
  game.order(red, Economy::March{11, {5, 3}});
  const Effects effects = effects_with(game.situation(red), game.orders.lists[red]);
  const auto aim = [&](Coord at) { return effects.modifier(game.hex(at), red).aim; };
  CHECK(std::array{aim({5, 3}), aim({7, 3}), aim({9, 3}), aim({10, 3})} ==
        std::array{0, 25, 25, 0});
  CHECK(effects.modifier(game.hex({5, 3}), red).cover == 15);
  CHECK(effects.toll(game.rules, game.hex({5, 3}), blue) == 1);

  game.station({4, 3}, 3);
  game.station({6, 3}, 1);
  game.move(red, {4, 3}, {6, 3}, 3);
  game.play();
  CHECK(modifier_of(game.report.battles.at(0).modifiers, red).aim == 25);
  CHECK(game.stores(red).cash == 180 - (2 * 2) - (3 * 2));
}

TEST_CASE("A unit that withdraws flees to the nearest settlement, and gives no help") {
  EconomyGame game;
  game.add_unit(red, "pikes", {5, 4});
  game.order(red, Economy::SetStance{11, economy::Stance::withdraw});
  game.play();
  CHECK(game.state().units.at(0).hex == Coord{5, 4});
  game.station({6, 4}, 1);
  game.move(blue, {6, 4}, {5, 4}, 1);
  game.play();
  CHECK(game.at({5, 4}) == Held{blue, 1});
  CHECK(game.state().units.at(0).hex == game.town);
}

TEST_CASE("Settlers march and found a village, but not beside a settlement") {
  EconomyGame game;
  game.add_unit(red, "settlers", {2, 1});
  game.order(red, Economy::Settle{11});
  CHECK(game.refusals(red) == Codes{"bad_site"});
  game.order(red, Economy::Settle{11}, Economy::March{11, {3, 1}});
  game.play();
  CHECK(game.settlement({3, 1}).people == 102);
  CHECK(game.situation(red).supply(game.hex({3, 1})) == 22);
  CHECK(game.state().units.empty());
}

TEST_CASE("A list that costs too much is refused, and the forecast says what to drop") {
  EconomyGame game;
  game.set(red, &Stores::cash, 40);
  game.station({0, 3}, 10);
  game.move(red, {0, 3}, {5, 3}, 6);
  game.move(red, {0, 3}, {2, 3}, 1);
  game.move(red, {0, 3}, {3, 3}, 2);
  game.order(red, Economy::Buy{"food", 1, 5});
  const Economy::Forecast forecast = game.forecast(red);
  CHECK(std::array{forecast.fuel, forecast.cost} == std::array{38, 43});
  CHECK(forecast.drop == std::vector{2});
  CHECK_THROWS_AS(resolve(game.map, game.rules, game.position, game.orders, {}, Seed{}),
                  IllegalOrders);
  CHECK(game.refusals(red) == Codes{"not_enough_cash"});
}

TEST_CASE("Each wrong order of the economy is refused with its own code") {
  EconomyGame game;
  game.add_unit(red, "cannon", game.city);
  game.add_unit(blue, "cannon", game.blue_town);
  game.set(red, &Stores::food, 19);
  const auto code_of = [&](const auto&... orders) {
    game.order(red, orders...);
    const Codes codes = game.refusals(red);
    return codes.empty() ? "" : codes.front();
  };
  constexpr int most = std::numeric_limits<int>::max();
  const economy::Wish pikes{"pikes", game.city};
  CHECK(code_of(Economy::SetFocus{{}, 1, 1, 1, 1}) == "bad_focus");
  CHECK(code_of(Economy::SetFocus{{}, most, most, 6, 6}) == "bad_focus");
  CHECK(code_of(Economy::SetFocus{Coord{3, 3}}) == "no_settlement");
  CHECK(code_of(Economy::Build{{{"silo", game.city}, {"silo", game.city}}}) == "bad_queue");
  CHECK(code_of(Economy::Build{std::vector(6, pikes)}) == "bad_queue");
  CHECK(code_of(Economy::Build{std::vector(5, pikes)}).empty());
  CHECK(code_of(Economy::Build{std::vector(5, pikes)}, Economy::Buy{"pikes", 1, 60, game.city}) ==
        "too_many_units");
  CHECK(code_of(Economy::Hire{most}) == "bad_count");
  CHECK(code_of(Economy::Hire{51}) == "not_enough_cash");
  CHECK(code_of(Economy::March{21, {3, 3}}) == "no_such_unit");
  CHECK(code_of(Economy::March{11, {3, 3}}, Economy::March{11, {3, 4}}) == "repeated_order");
  CHECK(code_of(Economy::Settle{11}) == "not_allowed");
  CHECK(code_of(Economy::Buy{"food", 1, 11}) == "bad_price");
  CHECK(code_of(Economy::Buy{"food", 6, 5}, Economy::Buy{"food", 5, 6}) == "bad_count");
  CHECK(code_of(Economy::Buy{"food", 1, 5}, Economy::Sell{"food", 1, {}, 5}) == "bad_offer");
  CHECK(code_of(Economy::Sell{"pikes", {}, 11, 60}) == "bad_offer");
  CHECK(code_of(Economy::Sell{"food", 2, {}, 5}) == "not_enough_goods");
}

TEST_CASE("Following plans keeps a focus that feeds the people, and trades nothing") {
  EconomyGame game;
  game.order(red, Economy::SetFocus{{}, 3, 7, 0, 0}, Economy::Build{{{"bank", game.town}}});
  game.play();
  for (const Order& order : follow_plans(game.situation(red), classic_odds(), {}, 1))
    CHECK_FALSE(std::holds_alternative<ExpansionOrder>(order));
}

TEST_CASE("The computer still builds and marches round a player's own offers") {
  EconomyGame game;
  game.add_unit(red, "cannon", game.city);
  game.order(red, Economy::Buy{"minerals", 1, 8}, Economy::Sell{"food", 1, {}, 5});
  std::set<std::string> types;
  for (const Order& order : plan_turn(game.situation(red), classic_odds(), 1, Skill::hard,
                                      Character::plain, game.orders.lists[red])) {
    if (const auto* const own = std::get_if<ExpansionOrder>(&order)) types.insert((*own)->type);
  }
  CHECK(std::ranges::includes(types, Codes{"build", "buy", "march", "sell"}));
}

TEST_CASE("Two games that differ in a seat's stores, focus, queue, stance and bids look the same") {
  const Ruleset rules{.fog = GENERATE(false, true), .teams = {{red, green}}};
  EconomyGame one(rules);
  EconomyGame other(rules);
  if (GENERATE(false, true)) {
    one.start_with<cards::Cards>();
    other.start_with<cards::Cards>();
  }
  other.set(red, &Stores::cash, 900);
  for (EconomyGame* game : {&one, &other}) game->add_unit(red, "riders", {5, 3});
  one.order(red, Economy::Sell{"food", 2, {}, 3});
  other.order(green, Economy::Sell{"food", 2, {}, 3});
  other.order(red, Economy::SetFocus{one.city, 1, 9, 0, 0}, Economy::Build{{{"bank", one.city}}},
              Economy::SetStance{11, economy::Stance::withdraw}, Economy::Buy{"minerals", 3, 8});
  for (int turn = 1; turn <= 3; ++turn) {
    one.play();
    other.play();
    for (const Seat seat : {blue, nobody}) {
      CHECK(one.view(seat).expansions == other.view(seat).expansions);
      CHECK(one.view(seat).effects.fuel == other.view(seat).effects.fuel);
      CHECK(one.seen_by(seat) == other.seen_by(seat));
    }
    CHECK(one.view(green).expansions != other.view(green).expansions);
    CHECK(plan_turn(one.situation(blue), classic_odds(), 1) ==
          plan_turn(other.situation(blue), classic_odds(), 1));
  }
  const auto seen = from_plain<Economy::Seen>(one.view(blue).expansions.at("economy"));
  CHECK(seen.settlements.size() == (rules.fog ? 1 : 4));
  CHECK(seen.units.size() == 1);
}
