#include <hexmarch/bot.hpp>
#include <hexmarch/preview.hpp>
#include <hexmarch/truce.hpp>

#include "engine/card_game.hpp"

// What cards do in a turn.
using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

Codes refusals_of(const std::string& card, Coord at, std::optional<Coord> toward = {}) {
  CardGame game;
  game.play_card(red, card, at, toward);
  return game.refusals(red);
}

std::vector<Coord> shape_of(const std::string& card, Coord at, std::optional<Coord> toward = {}) {
  CardGame game;
  game.play_card(red, card, at, toward);
  const Preview outlook = preview(game.situation(red), classic_odds(), game.orders.lists[red]);
  return from_plain<Cards::Forecast>(outlook.expansions.at("cards")).hexes;
}

/// Blue marches five armies into red's land.
void blue_attacks(CardGame& game, Coord to = {2, 3}) {
  game.station({3, 3}, 5);
  game.move(blue, {3, 3}, to, 5);
}

}  // namespace

TEST_CASE("A card must be in the hand, in reach, and alone") {
  CHECK(refusals_of("stone-wall", {2, 3}).empty());
  CHECK(refusals_of("stone-wall", {3, 3}) == Codes{"out_of_reach"});
  CHECK(refusals_of("charge", {3, 3}).empty());
  CHECK(refusals_of("charge", {4, 3}) == Codes{"out_of_reach"});
  CHECK(refusals_of("catapult", {7, 3}).empty());
  CHECK(refusals_of("catapult", {8, 3}) == Codes{"out_of_reach"});
  CHECK(refusals_of("catapult", {-1, 3}) == Codes{"off_map"});
  CHECK(refusals_of("catapult", {3, 3}, Coord{4, 3}) == Codes{"bad_toward"});
  CHECK(refusals_of("volley", {3, 3}) == Codes{"bad_toward"});
  CHECK(refusals_of("volley", {3, 3}, Coord{5, 3}) == Codes{"bad_toward"});
  CHECK(refusals_of("volley", {0, 3}, Coord{-1, 3}) == Codes{"bad_toward"});

  CardGame game({.teams = {{red, green}}});
  game.play_card(red, "stone-wall", {14, 6});
  CHECK(game.refusals(red).empty());
  game.edit(red, [](cards::Holder& holder) { holder.hand = {"moat"}; });
  for (const char* card : {"flood", "no-such-card"}) {
    game.orders.lists[red] = {to_order(Cards::Play{card, {2, 3}})};
    CHECK(game.refusals(red) == Codes{"not_in_hand"});
  }
  game.orders.lists[red].assign(2, to_order(Cards::Play{"moat", {2, 3}}));
  CHECK(game.refusals(red) == Codes{"too_many_cards"});
}

TEST_CASE("Shapes have 7, 19 or 37 hexes, or are a line of 7 that ends at the edge") {
  CHECK(shape_of("catapult", {4, 3}).size() == 7);
  CHECK(shape_of("charge", {3, 3}).size() == 19);
  CHECK(shape_of("tailwind", {3, 3}).size() == 37);
  const auto east = shape_of("volley", {3, 3}, Coord{4, 3});
  CHECK((east.size() == 7 && east.front() == Coord{3, 3} && east.back() == Coord{9, 3}));
  CHECK(shape_of("volley", {3, 3}, Coord{4, 4}) ==
        std::vector<Coord>{{3, 3}, {4, 4}, {4, 5}, {5, 6}});
}

TEST_CASE("Fire Attack fires four shots, then two in each of two turns, and spares its team") {
  CardGame game({.teams = {{red, green}}});
  game.position.owners[game.hex({3, 2})] = green;
  game.play_card(red, "fire-attack", {3, 3});
  std::vector<int> shots;
  for (int turn = 0; turn < 4; ++turn) {
    for (const Coord at : {Coord{3, 3}, Coord{2, 3}, Coord{3, 2}}) game.station(at, 9);
    game.play();
    shots.push_back(game.strike_on({3, 3}, blue).shots);
    CHECK(game.at({2, 3}) == Held{red, 9});
    CHECK(game.at({3, 2}) == Held{green, 9});
  }
  CHECK(shots == std::vector{4, 2, 2, 0});
}

TEST_CASE("A ward stops shots of its own element, from all cards together") {
  const auto shots_with = [](const char* card) {
    CardGame game;
    game.station({2, 3}, 9);
    game.play_card(blue, "volley", {2, 3}, Coord{1, 3});
    game.play();
    game.play_card(red, "titan-skin", {2, 3});
    game.play_card(blue, card, {2, 3});
    game.play();
    const Strike strike = game.strike_on({2, 3}, red);
    return std::pair(strike.shots, strike.stopped);
  };
  CHECK(shots_with("catapult") == std::pair(6, 1));
  CHECK(shots_with("fire-attack") == std::pair(4, 1));
}

TEST_CASE("A trap waits for the five turns after its own, and springs once") {
  const int wait = GENERATE(0, 1, 5, 6);
  CardGame game;
  game.play_card(red, "ambush", {2, 3});
  for (int turn = 0; turn < wait; ++turn) {
    // Neither a march within blue's own land, nor its owner's attack, springs it.
    game.station({4, 3}, 1);
    game.move(blue, {4, 3}, {4, 2}, 1);
    game.station({2, 2}, 1);
    game.station({3, 2}, 15);
    game.move(red, {2, 2}, {3, 2}, 1);
    game.play();
    CHECK(game.report.strikes.empty());
  }
  blue_attacks(game);
  game.play();
  const bool springs = wait == 1 || wait == 5;
  CHECK(game.strike_on({2, 3}, blue).shots == (springs ? 2 : 0));
  CHECK(game.strike_on({4, 2}, blue).shots == (springs ? 2 : 0));
  if (wait == 0) return;

  blue_attacks(game, {2, 4});
  game.play();
  CHECK(game.report.strikes.empty());
}

TEST_CASE("Titan Skin's aim waits for its seat's next attack, for five turns") {
  const int wait = GENERATE(0, 4, 5);
  CardGame game;
  game.play_card(red, "titan-skin", {2, 3});
  for (int turn = 0; turn < wait; ++turn) game.play();
  const auto attack = [&](Coord to) {
    game.station({2, 3}, 1);
    game.station(to, 1);
    game.move(red, {2, 3}, to, 1);
    game.play();
    return modifier_of(game.report.battles.at(0).modifiers, red);
  };
  CHECK(attack({3, 3}) == SideModifier{red, wait < 5 ? 20 : 0, wait < 3 ? 20 : 0});
  CHECK(attack({3, 2}).aim == 0);
}

TEST_CASE("A dispel takes its hexes out of rivals' cards for good, before a trap is tested") {
  CardGame game;
  game.play_card(red, "pitfall", {2, 3});
  game.play();
  game.play_card(red, "moat", {2, 3});
  game.play_card(blue, "unmake", {2, 3});
  blue_attacks(game);
  game.play();
  CHECK(game.report.tolls.empty());
  CHECK(game.on_map_for(red) == Ids{"pitfall 4", "moat 1"});

  // Outside the dispel's ball, both still act.
  blue_attacks(game, {2, 5});
  game.station({2, 3}, 1);
  game.move(blue, {2, 3}, {1, 3}, 1);
  game.play();
  CHECK(game.report.tolls == std::vector<Count>{{game.hex({2, 5}), blue, 3}});
}

TEST_CASE("A card with a dispel cannot be dispelled in its own turn, but can later") {
  CardGame game;
  game.play_card(red, "gust", {3, 3});
  game.play_card(blue, "silence", {3, 3});
  game.play();
  CHECK(game.on_map_for(red) == Ids{"gust 1", "silence 1"});
  game.play_card(red, "gust", {3, 3});
  const Effects effects = effects_with(game.situation(red), game.orders.lists[red]);
  CHECK(effects.modifier(game.hex({3, 3}), red).aim == 40);
  CHECK(effects.modifier(game.hex({3, 3}), blue).cover == 0);
}

TEST_CASE("A landing allows a crossing in its own list, and no dispel turns that back") {
  TestGame game{"C~C"};
  game.rules.fog = GENERATE(false, true);
  game.never_miss();
  game.give(red, {{0, 0}});
  game.give(blue, {{2, 0}});
  game.station({0, 0}, 4);
  game.station({2, 0}, 1);
  game.rules.toll.city = 0;
  game.start_with<Cards>();
  game.position.expansions["cards"] =
      to_plain(Cards::State{{{red, {"tailwind"}}, {blue, {"gust"}}}});
  const Order landing = to_order(Cards::Play{"tailwind", {1, 0}});
  game.move(red, {0, 0}, {2, 0}, 4);
  CHECK(game.refusals(red) == Codes{"landing_defended"});
  CHECK(preview(game.situation(red), classic_odds(), OrderList{landing}).crossings.size() == 1);

  game.orders.lists[red] = {Move{{0, 0}, {2, 0}, 4}, landing};
  game.orders.lists[blue] = {to_order(Cards::Play{"gust", {2, 0}})};
  game.play();
  CHECK(game.at({2, 0}) == Held{red, 3});
}

TEST_CASE("A rank adds 5 to a shot's chance and 1 to aim, and rises with plays") {
  CardGame game;
  game.edit(red, [](cards::Holder& holder) { holder.ranks = {{"charge", 5}}; });
  game.play_card(red, "charge", {3, 3});
  const Effects effects = effects_with(game.situation(red), game.orders.lists[red]);
  CHECK(effects.all().at(0).chance == 100);
  CHECK(effects.all().at(1).amount == 24);
  for (const auto& [plays, rank] : {std::pair(4, 1), {5, 2}, {15, 3}, {49, 4}, {50, 5}, {900, 5}})
    CHECK(cards::rank_after(plays) == rank);
}

TEST_CASE("The forecast's odds are those that the turn has, with cards on both sides") {
  CardGame start;
  start.play_card(blue, "titan-skin", {3, 3});
  start.play();
  start.station({2, 3}, 2);
  start.station({3, 3}, 3);
  start.move(red, {2, 3}, {3, 3}, 2);
  start.play_card(red, "slash-attack", {3, 3});
  const Preview outlook = preview(start.situation(red), classic_odds(), start.orders.lists[red]);

  constexpr int trials = 1500;
  int won = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Seed seed = seed_from(static_cast<std::uint64_t>(trial));
    const Outcome outcome =
        resolve(start.map, start.rules, start.position, start.orders, seed, seed);
    won += outcome.position.owners[start.hex({3, 3})] == red ? 1 : 0;
  }
  CHECK(outlook.attacks.at(0).odds.attacker == Approx(1.0 * won / trials).margin(0.035));
  CHECK(outlook.attacks.at(0).odds.attacker > 2 * classic_odds().at(2, 3).attacker);
}

TEST_CASE("A hand is refilled to seven, and the used cards become the next pile") {
  CardGame game;
  game.rules.stalemate_turns = 0;
  const auto all_of_red = [&] {
    const Cards::Seen seen = game.cards_seen_by(red);
    std::multiset<std::string> all(seen.hand.begin(), seen.hand.end());
    all.insert(seen.pile.begin(), seen.pile.end());
    all.insert(seen.used.begin(), seen.used.end());
    return all;
  };
  const auto deck = all_of_red();
  REQUIRE(deck.size() == 40);
  for (std::size_t played = 1; played <= 36; ++played) {
    const std::string card = game.cards_seen_by(red).hand.front();
    const bool is_ray = cards::content_of().find(card)->shape == cards::Shape::ray;
    game.play_card(red, card, {0, 0}, is_ray ? std::optional(Coord{1, 0}) : std::nullopt);
    game.play();
    REQUIRE(game.cards_seen_by(red).hand.size() == 7);
    REQUIRE(game.cards_seen_by(red).used.size() == played % 34);
    REQUIRE(all_of_red() == deck);
  }
}

TEST_CASE("A seat's cards end when it is out") {
  CardGame game;
  game.play_card(red, "hawk-eye", {2, 3});
  game.play();
  game.resign(red);
  game.play();
  CHECK(game.on_map_for(blue).empty());
  CHECK(game.cards_seen_by(red).hand.empty());
}

TEST_CASE("The computer plays a card at every skill, keeps a player's own, and keeps truces") {
  CardGame game;
  game.rules.supply.open = 2;
  game.edit(red, [](cards::Holder& holder) { holder.hand = {"catapult", "slash-attack"}; });
  const auto cards_in = [](OrderList list) {
    std::erase_if(list,
                  [](const Order& one) { return !std::holds_alternative<ExpansionOrder>(one); });
    return list;
  };
  const Situation at = game.situation(red);
  const OddsTable odds(game.rules);
  const OrderList own{to_order(Cards::Play{"catapult", {0, 0}})};
  const std::vector partners{blue};
  for (const Skill skill : {Skill::easy, Skill::normal, Skill::hard, Skill::master}) {
    CHECK(cards_in(plan_turn(at, odds, 1, skill)).size() == 1);
    CHECK(cards_in(plan_turn(at, odds, 1, skill, Character::plain, own)) == own);
    CHECK(cards_in(plan_classic_turn(at, odds, 1, skill, Character::plain)).empty());
    const Situation in_truce = at.keeping(partners);
    CHECK(find_breaches(in_truce, plan_turn(in_truce, odds, 1, skill)).empty());
  }
  CHECK(cards_in(follow_plans(at, odds, {}, 1)).size() == 1);
  CHECK(find_breaches(at.keeping(partners), OrderList{to_order(Cards::Play{"catapult", {5, 3}})})
            .size() > 1);
}
