#include <hexmarch/advice.hpp>
#include <hexmarch/bot.hpp>
#include <hexmarch/json/record.hpp>
#include <hexmarch/series.hpp>

#include "engine/siege_game.hpp"

// A siege from turn to turn: its orders, waves, maps and computer.
using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

using BuildTower = Siege::Build;

Ruleset siege_rules(const Siege::Rules& own = {}) {
  Ruleset rules;
  turn_on<Siege>(rules, own);
  return rules;
}

std::vector<std::string> creeps_on(const siege::Assault& assault, int wave, int road) {
  std::vector<std::string> names;
  for (const siege::Pack& pack : assault.packs_of(wave, road)) names.push_back(pack.creep);
  return names;
}

std::string sum_of_bytes(std::span<const std::uint8_t> bytes) {
  std::uint64_t sum = 0;
  for (const std::uint8_t byte : bytes) sum = Dice::mix(sum + byte + 1);
  return std::to_string(sum);
}

/// Wild orders of every kind on a few hexes, so that they often meet. Many are illegal.
OrderList random_siege_orders(const Map& map, Dice& dice) {
  const siege::Content& content = siege::content_of();
  const std::vector<Hex> near = map.grid().within(map.roads().front().back(), 2);
  const auto any = [&](const auto& list) { return list.at(dice.next() % list.size()); };
  const auto place = [&] { return map.grid().coord(any(near)); };
  OrderList list;
  for (int left = dice.roll(4); left > 0; --left) {
    list.emplace_back(to_order(BuildTower{place(), any(content.towers).id, dice.roll(4)}));
    list.emplace_back(to_order(Siege::Raze{place()}));
    list.emplace_back(to_order(Siege::Retarget{place(), static_cast<siege::Aim>(dice.roll(3))}));
    list.emplace_back(to_order(Siege::Cast{any(content.spells).id, place(), dice.roll(9)}));
  }
  list.emplace_back(Deploy{place(), 1});
  return list;
}

int sieges_held(const Siege::Rules& own, const Bot& bot, int seats, int games) {
  const Series series{
      std::vector(static_cast<std::size_t>(seats), bot), {.seed = 1}, siege_rules(own)};
  int held = 0;
  for (int game = 0; game < games; ++game)
    held += series.play(game, classic_odds()).result.reason == Ending::held ? 1 : 0;
  return held;
}

}  // namespace

TEST_CASE("Building pays for each step, and razing gives back 70% in time to build again") {
  SiegeGame game({.gold = 500});
  game.order(red, BuildTower{{5, 1}, "fire"}, BuildTower{{6, 1}, "rapid", 2},
             Siege::Retarget{{5, 1}, siege::Aim::weakest});
  game.play();
  CHECK(game.state().seats[0].gold == 30 + (12 * 4));
  CHECK(game.state().towers[0].target == siege::Aim::weakest);

  CHECK(game.refusals_of(BuildTower{{5, 1}, "lava"}) == Codes{"not_enough_gold"});
  game.order(red, BuildTower{{5, 1}, "lava"}, BuildTower{{6, 1}, "disc"}, Siege::Raze{{6, 1}});
  game.play();
  CHECK(game.state().seats[0].gold == 78 + 280 - 100 - 200 + game.wave().incomes[0].gold);
  CHECK(game.state().towers[0].target == siege::Aim::weakest);
  CHECK(game.state().towers[1].kind == "disc");
}

TEST_CASE("One who defends nothing gets no plan and an empty forecast") {
  const SiegeGame game;
  for (const Seat seat : {nobody, blue}) {
    const View view = view_for(game.map, game.rules, game.position, seat, {});
    const Situation at{game.map, game.rules, view, seat};
    CHECK(from_plain<Siege::Forecast>(forecast_expansions(at, {}).at("siege")).gold == 0);
    CHECK(plan_turn(at, classic_odds(), 1).empty());
    CHECK_FALSE(clashes_with_saved_lists(at, {}));
  }
}

TEST_CASE("A siege refuses each wrong order with its own code") {
  SiegeGame game({.gold = 20'000}, 2);
  game.order(red, BuildTower{{5, 1}, "lava", 2});
  game.order(blue, BuildTower{{6, 1}, "arrow"});
  game.play();

  for (const Coord site : std::vector<Coord>{{0, 0}, {1, 0}, {2, 0}, {5, 2}, {6, 1}})
    CHECK(game.refusals_of(BuildTower{site, "arrow"}) == Codes{"bad_site"});
  CHECK(game.refusals_of(BuildTower{{99, 1}, "arrow"}) == Codes{"off_map"});
  CHECK(game.refusals_of(BuildTower{{4, 1}, "laser"}, BuildTower{{3, 1}, "arrow", 2},
                         BuildTower{{2, 1}, "lava", 0}) == Codes{"bad_tower"});
  for (const std::string kind : {"fire", "lava", "focus"})
    CHECK(game.refusals_of(BuildTower{{5, 1}, kind}) == Codes{"bad_upgrade"});
  CHECK(game.refusals_of(Siege::Raze{{6, 1}}) == Codes{"not_yours"});
  CHECK(game.refusals_of(Siege::Raze{{5, 1}}, Siege::Retarget{{5, 1}}) == Codes{"not_yours"});
  CHECK(game.refusals_of(BuildTower{{4, 1}, "arrow"}, BuildTower{{4, 1}, "magic"}) ==
        Codes{"repeated_order"});
  for (const Siege::Cast& cast : std::vector<Siege::Cast>{
           {"rain", {5, 2}}, {"frost", {5, 0}}, {"frost", {5, 2}, 0}, {"frost", {5, 2}, 51}})
    CHECK(game.refusals_of(cast) == Codes{"bad_cast"});
  CHECK(game.refusals_of(Siege::Cast{"frost", {5, 2}}, Siege::Cast{"rally", {6, 2}}) ==
        Codes{"not_enough_mana"});
  game.deploy(red, {4, 1}, 1);
  CHECK(game.refusals(red) == Codes{"not_allowed"});
}

TEST_CASE("A seat may have fifty towers") {
  const Ruleset rules = siege_rules({.gold = 20'000});
  const Map map = generate_world({.players = 1}, rules).map;
  Position position = starting_position(map, rules, {}, 1);
  start_expansions(map, rules, {}, position);
  const View view = view_for(map, rules, position, red, {});
  OrderList list;
  for (const Hex hex : map.land()) {
    if (list.size() <= 50 && siege::is_site(map, map.derived<siege::Field>(), hex))
      list.emplace_back(to_order(BuildTower{map.grid().coord(hex), "arrow"}));
  }
  CHECK(check_orders({map, rules, view, red}, list).at(0).code == "too_many_towers");
  CHECK(check_orders({map, rules, view, red}, std::span(list).first(50)).empty());
}

TEST_CASE("If two seats build on one hex the lower does, and a forecast says so") {
  SiegeGame game({}, 2);
  game.order(red, BuildTower{{5, 1}, "arrow"});
  game.order(blue, BuildTower{{5, 1}, "cannon"}, Siege::Retarget{{5, 1}, siege::Aim::weakest});
  Situation at = game.situation(blue).beside(game.orders.lists);
  at.wants_trial = true;
  const auto forecast =
      from_plain<Siege::Forecast>(forecast_expansions(at, game.orders.lists[blue]).at("siege"));
  CHECK(forecast.lost_sites == std::vector<Coord>{{5, 1}});
  CHECK(forecast.gold == 160);
  CHECK(clashes_with_saved_lists(at, game.orders.lists[blue]));
  CHECK(clashes_with_saved_lists(game.situation(red).beside(game.orders.lists),
                                 game.orders.lists[red]));
  CHECK_FALSE(clashes_with_saved_lists(game.situation(red).beside(game.orders.lists), {}));

  game.play();
  const Siege::State state = game.state();
  CHECK(state.towers.at(0).kind == "arrow");
  CHECK(state.towers.at(0).target == siege::Aim::first);
  CHECK(state.seats[1].gold == state.seats[0].gold + 40);
  CHECK(forecast.trial->lost == game.wave().lost);
  CHECK(forecast.trial->lives == state.lives);
}

TEST_CASE("Mana is spent only on a spell that is cast, and grows up to its cap") {
  SiegeGame game({.lives = 1000});
  game.order(red, Siege::Cast{"frost", {5, 2}, 50});
  game.play();
  CHECK(game.state().seats[0].mana == 55);
  CHECK(game.wave().spells.at(0).tick == std::nullopt);

  game.order(red, Siege::Cast{"frost", {5, 2}}, BuildTower{{5, 1}, "water"});
  game.play();
  const int shots = static_cast<int>(game.wave().towers[0].shots.size()) / 3;
  CHECK(shots > 1);
  CHECK(game.state().seats[0].mana == 55 - 30 + 15 + shots);
  for (int turn = 0; turn < 4; ++turn) game.play();
  CHECK(game.state().seats[0].mana == 100);
}

TEST_CASE("Each road has its own packs from wave 6, and health follows difficulty and seats") {
  const Siege::Rules rules{.difficulty = siege::Difficulty::normal};
  const siege::Content& content = siege::content_of();
  const siege::Assault six{content, rules, 6, 3};
  using Names = std::vector<std::string>;
  CHECK(creeps_on(six, 4, 2) == Names{"brute"});
  CHECK(creeps_on(six, 6, 1) == Names{"troll"});
  CHECK(creeps_on(six, 8, 2) == Names{"knight"});
  CHECK(creeps_on(six, 19, 1) == Names{"brute", "knight", "runner"});
  CHECK(six.packs_of(1, 0)[0].health ==
        std::int64_t{198} * content.health_percent.normal[5] / 100 * 2);
  CHECK(six.packs_of(15, 2)[0].lives == 5);
  CHECK(six.packs_of(20, 2)[0].lives == 60);

  const siege::Wave wave = siege::make_wave({content, rules, 1, 1}, 11);
  CHECK(wave.arrivals.size() == 20);
  CHECK(wave.arrivals[9].tick == (8 * 7) + 5);
}

TEST_CASE("An endless siege repeats its last five waves with twice the health") {
  const Json json = parse_json(R"({"siege": {"waves": null}})");
  const Siege::Rules rules = *siege::rules_in(read_ruleset(Reader(json)));
  REQUIRE(rules.waves == std::nullopt);
  const siege::Assault alone{siege::content_of(), rules, 1, 1};
  CHECK(alone.packs_of(20, 0)[0].lives == 5);
  CHECK(creeps_on(alone, 26, 0) == creeps_on(alone, 16, 0));
  CHECK(alone.health_of(26) == std::int64_t{4} * 9800);
  CHECK(alone.health_of(100) == std::int64_t{24'000} << 16);

  SiegeGame game({.waves = std::nullopt, .lives = 1000});
  game.position.turn = {100};
  game.play();
  CHECK(game.result->reason == Ending::held);
  CHECK(siege::waves_survived(game.position.turn, game.result) == 100);
}

TEST_CASE("All win after the last wave, and nobody when the lives are gone") {
  SiegeGame won({.waves = 1}, 2);
  won.play();
  CHECK(won.result->reason == Ending::held);
  CHECK(won.result->winners == std::vector{red, blue});

  SiegeGame lost({}, 2);
  lost.rules.turn_limit = 1;
  lost.play();
  CHECK(lost.state().lives == 8);
  CHECK_FALSE(lost.result);
  CHECK(end_on_standings(lost.map, lost.rules, lost.position, Ending::agreed).winners.empty());
  lost.play();
  CHECK(lost.result->reason == Ending::fallen);
  CHECK(lost.result->winners.empty());
  CHECK(siege::waves_survived(lost.position.turn, lost.result) == 1);
}

TEST_CASE("A siege is refused with fog, teams or another expansion") {
  for (const char* more : {R"({"fog": true})", R"({"teams": [[1, 2]]})", R"({"cards": {}})"}) {
    Json json = parse_json(more);
    json["siege"] = Json::object();
    CHECK_THROWS_WITH(read_ruleset(Reader(json)), mentions("standsAlone"));
  }
}

TEST_CASE("Each fault of a road is found at its hex") {
  const SiegeGame game;
  const auto faults_of = [&](const std::vector<std::vector<Coord>>& drawn) {
    std::vector<Road> roads;
    for (const auto& places : drawn) {
      Road& road = roads.emplace_back();
      for (const Coord place : places) road.push_back(game.hex(place));
    }
    std::string found;
    for (const auto& [hex, message] : find_road_faults(game.map.with_roads(roads)))
      found += std::string(message.key().substr(13)) + to_string(game.map.grid().coord(hex));
    return found;
  };
  CHECK(faults_of({{{1, 0}, {1, 1}}, {{3, 1}, {2, 1}, {1, 1}}}).empty());
  CHECK(faults_of({{{0, 0}, {0, 1}}}) == "impassable[0, 0]");
  CHECK(faults_of({{{4, 1}, {6, 1}}}) == "gap[6, 1]");
  CHECK(faults_of({{{4, 1}, {5, 1}, {4, 1}}}) == "loops[4, 1]");
  CHECK(faults_of({{{4, 1}}}) == "tooShort[4, 1]");
  CHECK(faults_of({{{4, 1}, {5, 1}}, {{7, 1}, {6, 1}}}) == "missesKeep[6, 1]");
}

TEST_CASE("Generated roads run from the rim to the keep, and touch nothing on the way") {
  for (int seed = 0; seed < 60; ++seed) {
    const int seats = 1 + (seed % 6);
    const WorldSpec spec{.players = seats, .seed = static_cast<std::uint64_t>(seed)};
    const Map map = generate_world(spec, siege_rules()).map;
    REQUIRE(write_map(map) == write_map(generate_world(spec, siege_rules()).map));
    REQUIRE(std::ssize(map.roads()) == (seats + 1) / 2);
    REQUIRE(find_road_faults(map).empty());

    const auto& field = map.derived<siege::Field>();
    for (const Road& road : map.roads()) {
      REQUIRE(road.size() == 40);
      REQUIRE(map.grid().distance(road.front(), road.back()) == 4 + (2 * field.road_count()));
      for (const Hex hex : std::span(road).first(39))
        REQUIRE(field.within(field.axial(map.grid().coord(hex)), 1).count() ==
                (hex == road.front() ? 2U : 3U));
    }
  }
}

TEST_CASE("Seeded sieges of wild and computer lists keep their books, and their records replay") {
  for (int seats = 1; seats <= 6; ++seats) {
    Dice dice(static_cast<std::uint64_t>(seats));
    const Ruleset rules = siege_rules({.waves = 7, .gold = 300, .lives = 300});
    const Map drawn = generate_world({.players = seats, .seed = dice.next()}, rules).map;
    Record game{.map = drawn, .rules = rules, .seats = seats};
    Position position = starting_position(game.map, rules, {}, seats);
    start_expansions(game.map, rules, {}, position);

    while (!game.result) {
      TurnOrders orders;
      for (const Seat seat : seats_still_in(position)) {
        const View view = view_for(game.map, rules, position, seat, {});
        const Situation at = Situation(game.map, rules, view, seat).beside(orders.lists);
        OrderList list = legal_part(at, random_siege_orders(game.map, dice));
        if (dice.roll(3) == 0)
          list = plan_turn(at, classic_odds(), dice.next(), static_cast<Skill>(dice.roll(4)),
                           Character::plain, list);
        REQUIRE(check_orders(at, list).empty());
        orders.lists[seat] = list;
      }
      const Seed seed = dice.roll_seed();
      const Outcome outcome = resolve(game.map, rules, position, orders, seed);
      for (auto& [seat, list] : orders.lists) dice.shuffle(list);
      REQUIRE(resolve(game.map, rules, position, orders, seed) == outcome);

      position = outcome.position;
      const auto state = from_plain<Siege::State>(position.expansions.at("siege"));
      if (!outcome.result) validate(Siege{}, game.map, position, *siege::rules_in(rules), state);
      game.result = outcome.result;
      game.turns.push_back(
          {orders, seed, sum_of_bytes(seed.bytes), hash_position(position, sum_of_bytes)});
    }
    const Json written = write_record(game);
    CHECK_FALSE(find_difference(read_record(Reader(written)), sum_of_bytes));
  }
}

TEST_CASE("The computer builds round the lists that others have saved") {
  SiegeGame game({.difficulty = siege::Difficulty::hard, .gold = 200}, 2);
  const OrderList alone = plan_turn(game.situation(blue), classic_odds(), 1, Skill::hard);
  REQUIRE_FALSE(alone.empty());
  const std::map<Seat, OrderList> saved{{red, alone}};
  const Situation at = game.situation(blue).beside(saved);
  const OrderList beside = plan_turn(at, classic_odds(), 1, Skill::hard);
  CHECK_FALSE(beside.empty());
  CHECK_FALSE(clashes_with_saved_lists(at, beside));

  // The gold for a hex that a lower seat will get must still be there.
  const OrderList kept = plan_turn(at, classic_odds(), 1, Skill::hard, Character::plain, alone);
  CHECK(check_orders(at, kept).empty());
}

TEST_CASE("Trying each purchase holds a siege that mixing towers or one kind of damage does not") {
  const Siege::Rules easy{.difficulty = siege::Difficulty::easy};
  CHECK(sieges_held(easy, {Skill::hard}, 1, 3) >= 2);
  CHECK(sieges_held(easy, {.skill = Skill::hard, .styles = {"physical"}}, 1, 2) == 0);
  CHECK(sieges_held(easy, {Skill::easy}, 1, 5) == 0);
  CHECK(sieges_held({}, {Skill::easy}, 2, 20) > 10);
  CHECK(sieges_held({}, {.skill = Skill::easy, .styles = {"random"}}, 2, 20) < 3);
}
