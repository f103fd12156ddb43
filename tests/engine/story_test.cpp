#include <hexmarch/bot.hpp>
#include <hexmarch/story.hpp>
#include <hexmarch/world.hpp>

#include "engine/test_game.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

void play_and_tell(TestGame& game, Story& story) {
  const Turn turn = game.position.turn;
  if (turn.number == 1) story.owners = game.position.owners;
  game.play();
  add_turn(story, game.map, game.rules, OddsTable(game.rules), turn, game.report,
           standings_of(game.map, game.rules, game.position));
}

}  // namespace

TEST_CASE("A story keeps each seat's costliest mistake") {
  TestGame game{"CCCCT.CC"};
  game.never_miss();
  game.rules.conquest_percent = 100;
  game.give_span(red, {0, 0}, {2, 0});
  game.give_span(blue, {3, 0}, {7, 0});
  game.station({2, 0}, 12);
  Story story;

  game.move(red, {2, 0}, {3, 0}, 2);
  play_and_tell(game, story);
  CHECK(story.mistakes.at(red) ==
        Moment{MomentKind::toll_unpaid, Turn{1}, red, nobody, game.hex({3, 0}), 2});
  CHECK_FALSE(story.mistakes.contains(blue));

  game.move(red, {2, 0}, {3, 0}, 4);
  play_and_tell(game, story);
  CHECK(story.mistakes.at(blue) ==
        Moment{MomentKind::unguarded, Turn{2}, blue, red, game.hex({3, 0}), 4});

  game.deploy(blue, {4, 0}, 11);
  game.move(red, {2, 0}, {4, 0}, 4);
  play_and_tell(game, story);
  CHECK(story.mistakes.at(red) ==
        Moment{MomentKind::long_odds, Turn{3}, red, blue, game.hex({4, 0}), 3});
  CHECK(story.luck.at(blue).expected == 1);
  CHECK(story.luck.at(blue).won == 1);

  game.station({7, 0}, 20);
  play_and_tell(game, story);
  const Moment starved{MomentKind::starved, Turn{4}, blue, nobody, game.hex({4, 0}), 28};
  CHECK(story.mistakes.at(blue) == starved);

  game.resign(blue);
  play_and_tell(game, story);
  CHECK(story.owners == game.position.owners);
  CHECK(turning_points(story) ==
        std::vector{Moment{MomentKind::lead, Turn{2}, red, nobody, game.hex({3, 0}), 1}, starved,
                    Moment{MomentKind::out, Turn{5}, blue}});
}

TEST_CASE("Over many games, battles are won as often as the story expects") {
  const Ruleset rules;
  Luck all;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const World world = generate_world({4, 22, 16, 1, true, seed});
    Outcome last{starting_position(world.map, rules, world.start)};
    Story story{last.position.owners};
    for (Dice dice(seed); !last.result;) {
      const View view = view_of(world.map, rules, last.position);
      TurnOrders orders;
      for (const Seat seat : seats_still_in(last.position))
        orders.lists[seat] = plan_turn({world.map, rules, view, seat}, classic_odds(), dice.next());
      last = resolve(world.map, rules, last.position, orders, dice.roll_seed());
      add_turn(story, world.map, rules, classic_odds(), view.turn, last.report,
               standings_of(world.map, rules, last.position));
      REQUIRE(story.owners == last.position.owners);
    }
    CHECK(story.greatest.at(MomentKind::lead).seat == last.result.value().standings.front().seat);
    CHECK(story.greatest.at(MomentKind::conquest).amount >= 5);
    for (const auto& [seat, luck] : story.luck) {
      all.won += luck.won;
      all.expected += luck.expected;
      all.variance += luck.variance;
    }
  }
  CHECK(all.won > 500);
  CHECK((all.won - all.expected) * (all.won - all.expected) < 9 * all.variance);
}
