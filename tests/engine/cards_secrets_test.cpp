#include <hexmarch/bot.hpp>
#include <hexmarch/sight.hpp>
#include <hexmarch/world.hpp>

#include "engine/card_game.hpp"

// Who learns what of whose cards.
using namespace hexmarch;
using namespace hexmarch::testing;

TEST_CASE("Two games that differ in a seat's deck, hand and trap look the same to its rivals") {
  const Ruleset rules{.fog = GENERATE(false, true), .teams = {{red, green}}};
  CardGame one(rules);
  CardGame other(rules);
  other.edit(red, [](cards::Holder& holder) {
    holder.hand.assign(7, "moat");
    holder.pile.assign(33, "flood");
  });
  CHECK(one.view(green).expansions == other.view(green).expansions);
  one.play_card(red, "ambush", {2, 3});
  other.play_card(red, "pitfall", {0, 0});

  for (int turn = 1; turn <= 7; ++turn) {
    // This takes the whole of one trap, and must not show that it has.
    for (CardGame* game : {&one, &other}) {
      if (turn == 2) game->play_card(blue, "gust", {2, 1});
      game->play();
    }
    for (const Seat seat : {blue, nobody}) {
      CHECK(one.view(seat).expansions == other.view(seat).expansions);
      CHECK(one.view(seat).effects.all().size() == other.view(seat).effects.all().size());
      CHECK(one.seen_by(seat) == other.seen_by(seat));
    }
    CHECK(plan_turn(one.situation(blue), classic_odds(), 1) ==
          plan_turn(other.situation(blue), classic_odds(), 1));
    if (turn > 1) continue;
    CHECK(one.events_seen_by(blue) == Ids{"laid 1"});
    CHECK(one.events_seen_by(green) == Ids{"laid 1", "played 1 ambush"});
    CHECK(one.on_map_for(blue) == Ids{"? 5"});
    CHECK(one.on_map_for(green) == Ids{"ambush 5"});
  }
  CHECK(one.on_map_for(blue).empty());
}

TEST_CASE("Under fog a card is shown to those who see a hex of it, and stays shown") {
  CardGame game({.fog = true});
  game.play_card(red, "flood", {1, 3});
  game.play();
  CHECK(game.events_seen_by(blue) == Ids{"played 1 flood"});
  CHECK(game.events_seen_by(green).empty());
  CHECK(game.on_map_for(nobody).empty());

  for (int row = 0; row < 7; ++row) game.position.owners[game.hex({3, row})] = nobody;
  REQUIRE_FALSE(game.view(blue).sees(game.hex({2, 3})));
  CHECK(game.on_map_for(blue) == Ids{"flood 2"});
  CHECK(game.on_map_for(green).empty());
}

TEST_CASE("A trap that springs out of sight stays a threat to those who did not see it") {
  CardGame game({.fog = true});
  game.play_card(red, "ambush", {2, 3});
  game.play();
  game.station({3, 3}, 1);
  game.move(blue, {3, 3}, {2, 3}, 1);
  game.play();
  CHECK(game.events_seen_by(blue) == Ids{"sprung 1 ambush"});
  CHECK(game.on_map_for(blue).empty());
  CHECK(game.events_seen_by(green).empty());
  CHECK(game.on_map_for(green) == Ids{"? 4"});
}

TEST_CASE("Hawk Eye shows its hexes to its team for five turns") {
  CardGame game({.fog = true, .teams = {{red, green}}});
  game.play_card(red, "hawk-eye", {3, 3});
  for (int turn = 1; turn <= 6; ++turn) {
    game.play();
    CHECK(game.view(green).sees(game.hex({6, 3})) == (turn <= 5));
  }
}

TEST_CASE("The teams that see a hex are those in whose sight it is") {
  const Ruleset rules{.fog = true, .teams = {{blue, red}}};
  const World world = generate_world({4, 20, 16, 3, true, GENERATE(1U, 2U)}, rules);
  Position position = starting_position(world.map, rules, world.start);
  position.revealed = {{Hex{5}, red}, {Hex{9}, green}};
  for (const Seat seat : seats_still_in(position)) {
    const ByHex<char> sight = sight_of(world.map, rules, position, seat);
    for (Hex hex; hex.index < world.map.size(); ++hex.index) {
      const auto teams = teams_that_see(world.map, rules, position, std::span(&hex, 1));
      REQUIRE(std::ranges::count(teams, rules.team_of(seat)) == sight[hex]);
    }
  }
}
