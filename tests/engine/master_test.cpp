#include "hexmarch/bots/master.hpp"

#include <hexmarch/series.hpp>
#include <set>

#include "engine/test_game.hpp"

using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

/// Where a list's armies end up, by hex.
std::map<Hex, int> armies_after(const Situation& at, const OrderList& list) {
  const detail::ListBuilder builder(at, list);
  std::map<Hex, int> armies;
  for (const Hex hex : at.map.land()) {
    if (builder.bound_for(hex) > 0) armies[hex] = builder.bound_for(hex);
  }
  return armies;
}

/// Two equal blocks, face to face along a front of four hexes.
TestGame even_front() {
  TestGame game{"CCCC", "CCCC", "....", "....", "CCCC", "CCCC"};
  game.give_span(red, {0, 0}, {3, 2});
  game.give_span(blue, {0, 3}, {3, 5});
  return game;
}

int wins_against_reader(Skill skill, int games) {
  const Series series{
      {{skill}, {.skill = skill, .reads = true}}, {.width = 22, .height = 18}, {.turn_limit = 10}};
  Score score;
  for (int game = 0; game < games; ++game)
    score.add(series.play(game, classic_odds()), series.bots_in(game));
  return score.wins_by_bot[{skill}];
}

/// What a character does with its armies, over some turns of a war between others.
struct Habits {
  int on_guard = 0;
  int in_attacks = 0;
  int attacks = 0;
  int on_settlements = 0;

  void add(const Situation& at, const OrderList& list) {
    for (const auto& [hex, armies] : armies_after(at, list)) {
      on_guard += at.owns(hex) && is_threatened(at, hex) ? armies : 0;
      in_attacks += at.rival_owns(hex) ? armies : 0;
      attacks += at.rival_owns(hex) ? 1 : 0;
      on_settlements += !at.owns(hex) && at.map.terrain(hex) != Terrain::open ? armies : 0;
    }
  }
};

std::map<Character, Habits> watch_characters(Skill skill) {
  const Ruleset rules;
  const World world = generate_world({.players = 4, .width = 30, .height = 22, .seed = 1});
  Position position = starting_position(world.map, rules, world.start);
  Dice dice(1);
  std::map<Character, Habits> habits;
  for (int turn = 0; turn < 8; ++turn) {
    const View view = view_of(world.map, rules, position);
    TurnOrders orders;
    for (const Seat seat : seats_still_in(position)) {
      const Situation at{world.map, rules, view, seat};
      orders.lists[seat] = plan_turn(at, classic_odds(), dice.next());
      for (const Character one :
           {Character::raider, Character::builder, Character::turtle, Character::warlord})
        habits[one].add(at, plan_turn(at, classic_odds(), dice.next(), skill, one));
    }
    position = resolve(world.map, rules, position, orders, dice.roll_seed()).position;
  }
  return habits;
}

}  // namespace

TEST_CASE("Fictitious play finds the mix of a game that is worked by hand") {
  // The row player gains 3 or 1 by a match, so both must play the first a quarter of the time.
  const detail::Mixes mixes = detail::solve_matrix_game({{3, 0}, {0, 1}, {-1, -1}});
  const auto share = [](const std::vector<std::size_t>& mix, std::size_t choice) {
    return static_cast<double>(std::ranges::count(mix, choice)) / static_cast<double>(mix.size());
  };
  CHECK(share(mixes.rows, 0) == Approx(0.25).margin(0.05));
  CHECK(share(mixes.columns, 0) == Approx(0.25).margin(0.05));
  CHECK(share(mixes.rows, 2) == 0);
}

TEST_CASE("Master plays one position in many ways, and one seed in one way") {
  TestGame game = even_front();
  const Situation at = game.situation(red);
  std::set<std::map<Hex, int>> ways;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const OrderList list = plan_turn(at, classic_odds(), seed, Skill::master);
    CHECK(list == plan_turn(at, classic_odds(), seed, Skill::master));
    ways.insert(armies_after(at, list));
  }
  CHECK(ways.size() > 5);
}

TEST_CASE("A bot that plans its rival's turn reads hard, but not master") {
  CHECK(wins_against_reader(Skill::hard, 20) <= 1);
  CHECK(wins_against_reader(Skill::master, 20) >= 5);
}

TEST_CASE("Under fog master sends a scout, and plans by what it has seen") {
  TestGame game{"CCCCCCCCCCCCC..CCCCCCC"};
  game.rules.fog = true;
  game.give_span(red, {0, 0}, {13, 0});
  game.give_span(blue, {14, 0}, {15, 0});
  game.give_span(green, {16, 0}, {21, 0});
  const auto guessed_supply_of_blue = [&] {
    return detail::guess_behind_fog(game.situation(red)).blocks.of(game.hex({14, 0})).supply;
  };
  game.position.turn = {9};
  CHECK(guessed_supply_of_blue() == 29);

  game.scout(red, {13, 0}, {17, 0});
  game.deploy(red, {13, 0}, 1);
  game.play();
  game.play();
  CHECK(guessed_supply_of_blue() == 5);

  TestGame field = even_front();
  field.rules = {.supply = {2, 4, 8}, .fog = true};
  const OrderList list = plan_turn(field.situation(red), classic_odds(), 1, Skill::master);
  const auto is_scout = [](const Order& order) { return std::holds_alternative<Scout>(order); };
  REQUIRE(std::ranges::count_if(list, is_scout) == 1);
  CHECK(std::get<Scout>(*std::ranges::find_if(list, is_scout)).to.row >= 3);
}

TEST_CASE("Masters on a team never send armies to the same hex, and leave none untaken") {
  TestGame game{"CC.CC", "CC.CC", "CC.CC", "^^^^^", "....."};
  game.rules.teams = {{red, blue}};
  game.rules.fog = GENERATE(false, true);
  for (int row = 0; row < 3; ++row) {
    game.give(red, {{0, row}, {1, row}});
    game.give(blue, {{3, row}, {4, row}});
  }
  game.give(green, {{0, 4}});
  for (const Seat seat : {red, blue})
    game.orders.lists[seat] = plan_turn(game.situation(seat), classic_odds(), 1, Skill::master);
  game.play();
  CHECK(game.report.captures.size() == 3);
  CHECK(game.report.disbanded.empty());
}

TEST_CASE(
    "Master searches less on a larger map, so that all seats together keep within the bound") {
  const auto work_on = [](int side, int seats) {
    const Map map(Layout::odd_r, std::vector(static_cast<std::size_t>(side),
                                             std::string(static_cast<std::size_t>(side), '.')));
    std::vector<Holding> stripes;
    for (const Hex hex : map.land())
      stripes.push_back({hex, Seat{1 + (hex.index / (map.size() / seats))}});
    const Ruleset rules;
    const View view = view_of(map, rules, starting_position(map, rules, stripes));
    const Situation at{map, rules, view, red};
    const detail::SearchSize size = detail::fit_search(at, detail::rivals_in_reach(at));
    CHECK(seats * size.work(2 * map.size() / seats, map.size()) <=
          most_search_work(map.size(), seats));
    return size.lists;
  };
  CHECK(work_on(40, 2) == detail::SearchSize::most_lists);
  CHECK(work_on(500, 2) == 2);
  CHECK(work_on(500, 25) == 2);
}

TEST_CASE("Each character leads all the others in its own habit, at every skill") {
  const Skill skill = GENERATE(Skill::easy, Skill::normal, Skill::hard, Skill::master);
  const std::map<Character, Habits> habits = watch_characters(skill);
  const auto leader_in = [&](auto measure) {
    return std::ranges::max_element(habits, {},
                                    [&](const auto& one) { return measure(one.second); })
        ->first;
  };
  INFO(skill_names.at(static_cast<std::size_t>(skill)));
  CHECK(leader_in([](const Habits& one) { return one.attacks; }) == Character::raider);
  CHECK(leader_in([](const Habits& one) { return one.on_settlements; }) == Character::builder);
  CHECK(leader_in([](const Habits& one) { return one.on_guard; }) == Character::turtle);
  CHECK(leader_in([](const Habits& one) { return 100 * one.in_attacks / one.attacks; }) ==
        Character::warlord);
}
