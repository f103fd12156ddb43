#include <hexmarch/advice.hpp>
#include <hexmarch/bot.hpp>
#include <hexmarch/diplomacy.hpp>
#include <hexmarch/truce.hpp>
#include <hexmarch/world.hpp>

#include "engine/test_game.hpp"
#include "expansion/mortar.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

/// Red lies between Blue and Green, who are as strong as it is.
TestGame three_equals() {
  TestGame game{"C..C..C..", "C..C..C..", "C..C..C.."};
  for (int row = 0; row < 3; ++row) {
    game.give_span(blue, {0, row}, {2, row});
    game.give_span(red, {3, row}, {5, row});
    game.give_span(green, {6, row}, {8, row});
  }
  return game;
}

int betrayals_in_100(const Diplomat& diplomat, Seat partner) {
  Dice dice(1);
  int count = 0;
  for (int turn = 0; turn < 100; ++turn) count += diplomat.betrays(partner, dice) ? 1 : 0;
  return count;
}

}  // namespace

TEST_CASE("A breach is a move to a partner's hex, and no other order") {
  TestGame game = three_equals();
  const Seats partners{blue};
  const OrderList list{Deploy{{3, 0}, 3},       Move{{3, 0}, {4, 0}, 1},  Move{{3, 0}, {6, 0}, 1},
                       Move{{3, 0}, {2, 1}, 1}, Move{{3, 0}, {99, 0}, 1}, Scout{{3, 0}, {0, 0}}};
  CHECK(find_breaches(game.situation(red).keeping(partners), list) ==
        std::vector<Breach>{{game.hex({2, 1}), blue}});
  CHECK(find_breaches(game.situation(red), list).empty());
}

TEST_CASE("A strike is a breach, though fog hides whose hex it falls on") {
  TestGame game = three_equals();
  game.rules.fog = true;
  game.start_with<Mortar>();
  const Seats partners{blue};
  const OrderList list{to_order(Mortar::Bombard{{0, 0}})};
  const Situation at = game.situation(red).keeping(partners);
  CHECK(find_breaches(at, list).empty());
  CHECK(find_breaches(at, list, game.position.owners) ==
        std::vector<Breach>{{game.hex({0, 0}), blue}});
}

TEST_CASE("Every planner keeps a truce") {
  const Seats partners{blue};
  int unkept = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Ruleset rules{.fog = seed % 2 == 1, .sea_opens = 5};
    if (seed >= 2) turn_on<Mortar>(rules);
    const World world = generate_world({3, 18, 14, 2, false, seed});
    Outcome last{starting_position(world.map, rules, world.start)};
    start_expansions(world.map, rules, seed_from(seed), last.position);
    const Plans at_blue{.pushes = {{{0, 0}, {9, 7}, blue}}};
    for (Dice dice(seed); !last.result && last.position.turn.number < 12;) {
      TurnOrders orders;
      for (const Seat seat : seats_still_in(last.position)) {
        const View view = view_for(world.map, rules, last.position, seat, {});
        const Situation free{world.map, rules, view, seat};
        orders.lists[seat] = plan_turn(free, classic_odds(), dice.next(), Skill::hard);
        if (seat != red) continue;
        const Situation at = free.keeping(partners);
        unkept += find_breaches(at, orders.lists[seat]).empty() ? 0 : 1;
        for (const OrderList& list :
             {plan_turn(at, classic_odds(), seed, Skill::easy),
              plan_turn(at, classic_odds(), seed, Skill::hard),
              plan_turn(at, classic_odds(), seed, Skill::master),
              follow_plans(at, classic_odds(), at_blue, seed), expand(at, {}), make_safe(at, {})}) {
          REQUIRE(find_breaches(at, list, last.position.owners).empty());
        }
      }
      last = resolve(world.map, rules, last.position, orders, dice.roll_seed(), seed_from(seed));
    }
  }
  CHECK(unkept > 10);
}

TEST_CASE("The computer takes a truce that frees it for another front, but not its last") {
  TestGame game = three_equals();
  const Seats with_green{green};
  const Situation at = game.situation(red);
  CHECK(Diplomat(at, Character::plain, {}).accepts(blue, 5));
  CHECK_FALSE(Diplomat(at, Character::plain, {}).accepts(blue, longest_truce));
  CHECK(Diplomat(at, Character::turtle, {}).accepts(blue, longest_truce));
  CHECK_FALSE(Diplomat(at, Character::warlord, {}).accepts(blue, 8));
  CHECK_FALSE(Diplomat(at.keeping(with_green), Character::turtle, {}).accepts(blue, 5));
}

TEST_CASE(
    "The computer never trusts one who betrayed it, and trusts less one who betrayed others") {
  TestGame game = three_equals();
  const Situation at = game.situation(red);
  const std::vector<Betrayal> of_red{{blue, red}};
  const std::vector<Betrayal> of_green{{blue, green}};
  CHECK_FALSE(Diplomat(at, Character::turtle, of_red).accepts(blue, 2));
  CHECK(Diplomat(at, Character::turtle, of_red).accepts(green, 2));
  CHECK(Diplomat(at, Character::turtle, of_green).accepts(blue, 2));
  CHECK_FALSE(Diplomat(at, Character::plain, of_green).accepts(blue, 2));

  Dice dice(1);
  Seats asked;
  for (int turn = 0; turn < 30; ++turn) {
    if (const auto offer = Diplomat(at, Character::turtle, of_red).offer(dice, {}))
      asked.push_back(offer->to);
    CHECK_FALSE(Diplomat(at, Character::turtle, of_red).offer(dice, Seats{green}));
  }
  CHECK(asked.size() > 3);
  CHECK(asked == Seats(asked.size(), green));
}

TEST_CASE("The computer makes no peace with one who is about to win") {
  TestGame game = three_equals();
  for (int row = 0; row < 3; ++row) game.give_span(blue, {3, row}, {3, row});
  game.rules.conquest_percent = 60;
  CHECK_FALSE(Diplomat(game.situation(red), Character::turtle, {}).accepts(blue, 2));
  game.rules.conquest_percent = 100;
  CHECK(Diplomat(game.situation(red), Character::turtle, {}).accepts(blue, 2));
}

TEST_CASE("A raider betrays readily, a builder when it has no other front, and a turtle never") {
  TestGame game = three_equals();
  const Seats one{blue};
  const Seats both{blue, green};
  const Situation at = game.situation(red);
  CHECK(betrayals_in_100({at.keeping(one), Character::raider, {}}, blue) > 20);
  CHECK(betrayals_in_100({at.keeping(one), Character::builder, {}}, blue) == 0);
  CHECK(betrayals_in_100({at.keeping(both), Character::builder, {}}, blue) > 15);
  CHECK(betrayals_in_100({at.keeping(both), Character::turtle, {}}, blue) == 0);
}
