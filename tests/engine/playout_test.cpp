#include <hexmarch/advice.hpp>
#include <hexmarch/bot.hpp>
#include <hexmarch/cards/cards.hpp>
#include <hexmarch/json/record.hpp>
#include <hexmarch/preview.hpp>
#include <hexmarch/world.hpp>

#include "engine/economy_game.hpp"
#include "engine/test_expansions.hpp"
#include "engine/voyage_game.hpp"
#include "hexmarch/dangers.hpp"

// Seeded games under several rulesets. Each check is named for what must hold in every turn.
using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

/// The engine is handed its hash, and these tests need one that only tells bytes apart.
std::string checksum(std::span<const std::uint8_t> bytes) {
  std::uint64_t sum = 0;
  for (const std::uint8_t byte : bytes) sum = Dice::mix(sum + byte + 1);
  return std::to_string(sum);
}

/// Wild orders, most of them illegal, that a bot would never give.
OrderList random_orders(const Situation& at, Dice& dice) {
  const Grid& grid = at.map.grid();
  OrderList list;
  if (at.rules.expansions.contains("economy")) list = random_economy_orders(at, dice);
  if (at.rules.expansions.contains("voyage"))
    std::ranges::copy(random_voyage_orders(at, dice), std::back_inserter(list));
  for (const Hex hex : at.map.land()) {
    if (!at.owns(hex)) continue;
    const Coord here = grid.coord(hex);
    const auto nearby = [&] {
      return Coord{here.column + dice.roll(5) - 2, here.row + dice.roll(5) - 2};
    };
    if (dice.roll(2) == 0) list.emplace_back(Deploy{here, dice.roll(9)});
    if (dice.roll(20) == 0) list.emplace_back(Scout{here, nearby()});
    if (!at.rules.expansions.empty() && dice.roll(8) == 0)
      list.emplace_back(to_order(Mortar::Bombard{nearby()}));
    if (at.rules.expansions.contains("cards") && dice.roll(4) == 0) {
      const auto hand = from_plain<cards::Cards::Seen>(at.view.expansions.at("cards")).hand;
      const auto toward = dice.roll(3) == 0 ? std::optional(nearby()) : std::nullopt;
      list.emplace_back(
          to_order(cards::Cards::Play{hand.at(dice.next() % hand.size()), here, toward}));
    }
    for (int move = 0; move < 2; ++move) list.emplace_back(Move{here, nearby(), dice.roll(9)});
  }
  return list;
}

int total_armies(const Position& position) {
  int total = 0;
  for (const int armies : position.armies) total += armies;
  return total;
}

void check_armies_are_conserved(const Position& before, const Outcome& outcome) {
  const Report& report = outcome.report;
  int armies = total_armies(before) - static_cast<int>(report.snapshots.size());
  for (const Count& placed : report.deployments) armies += placed.armies;
  for (const Count& toll : report.tolls) armies -= toll.armies;
  for (const Count& helpers : report.disbanded) armies -= helpers.armies;
  for (const Strike& one : report.strikes) armies -= one.lost;
  for (const Calamity& calamity : report.calamities) armies -= calamity.lost;
  for (const Battle& battle : report.battles) {
    for (const SideInRound& side : battle.rounds.front()) {
      armies -= side.armies - battle.survivors(side.seat);
    }
  }
  REQUIRE(total_armies(outcome.position) == armies);
}

void check_weak_hexes_by_losing_each(const Map& map, const Ruleset& rules,
                                     const Position& position) {
  ByHex<int> perish(map.size());
  for (const WeakHex& weak : find_weak_hexes(map, rules, view_of(map, rules, position))) {
    perish[weak.hex] = weak.perish;
  }
  for (const Hex hex : map.land()) {
    Position without = position;
    without.owners[hex] = nobody;
    without.starved.clear();
    const Blocks blocks(map, rules, without);
    int starving = 0;
    for (const Block& block : blocks.all()) starving += block.margin() < 0 ? block.armies : 0;
    REQUIRE(perish[hex] == starving);
  }
}

/// Armies that already stand in danger must move to be safe, and there may be no fuel for that.
bool may_lack_fuel(const Situation& at, const OddsTable& odds) {
  return at.effects().fuel && !std::ranges::all_of(preview(at, odds, {}).blocks, &Forecast::safe);
}

void check_advice_is_legal_and_safe(const Situation& at, const OddsTable& odds,
                                    const OrderList& wishes) {
  for (const OrderList& list : {make_safe(at, wishes), expand(at, {})}) {
    const Preview outlook = preview(at, odds, list);
    REQUIRE(outlook.problems.empty());
    for (const Forecast& block : outlook.blocks) REQUIRE((block.safe() || may_lack_fuel(at, odds)));
  }
}

void check_any_plans_are_legal_and_safe(const Situation& at, const OddsTable& odds, Dice dice) {
  const auto anywhere = [&] { return at.map.grid().coord({dice.roll(at.map.size())}); };
  Plans plans{.boldness = static_cast<Boldness>(dice.roll(3))};
  for (int left = dice.roll(3); left > 0; --left) {
    const Seat rival{dice.roll(5)};
    plans.pushes.push_back(
        {anywhere(), anywhere(), at.rules.allied(at.seat, rival) ? nobody : rival});
  }
  for (int left = dice.roll(30); left > 0; --left) plans.hold.push_back(anywhere());
  const Preview outlook = preview(at, odds, follow_plans(at, odds, plans, dice.next()));
  REQUIRE(outlook.problems.empty());
  for (const Forecast& block : outlook.blocks) REQUIRE((block.safe() || may_lack_fuel(at, odds)));
}

void check_defence_stays_home_and_safe(const Situation& at, const OddsTable& odds) {
  const Preview outlook = preview(at, odds, defend(at));
  const Preview idle = preview(at, odds, {});
  REQUIRE(outlook.problems.empty());
  REQUIRE(outlook.attacks.empty());
  for (std::size_t block = 0; block < outlook.blocks.size(); ++block) {
    // Where a hex cannot hold all that it feeds, a block may have no safe place for its armies.
    const bool is_cramped =
        (at.rules.cap < at.rules.supply.city || at.effects().fuel) && !idle.blocks.at(block).safe();
    REQUIRE_FALSE(outlook.blocks[block].starves());
    REQUIRE((is_cramped || outlook.blocks[block].safe()));
  }
}

void check_no_order_is_needless(const Situation& at, const OrderList& list) {
  std::set<Coord> marched_onto;
  std::set<Coord> marched_off;
  for (const Order& order : list) {
    const auto* move = std::get_if<Move>(&order);
    const Grid& grid = at.map.grid();
    if (move == nullptr || !is_march(at.map, at.view, grid.at(move->from), grid.at(move->to))) {
      continue;
    }
    marched_onto.insert(move->to);
    marched_off.insert(move->from);
  }
  for (const Coord hex : marched_onto) REQUIRE_FALSE(marched_off.contains(hex));
}

/// Easy alone may leave a block open to a calamity.
void check_bot_is_sound(const Situation& at, const OddsTable& odds, std::uint64_t bot_seed,
                        Skill skill) {
  INFO(skill_names.at(static_cast<std::size_t>(skill)) << " in seat " << at.seat.number);
  const OrderList list = plan_turn(at, odds, bot_seed, skill,
                                   static_cast<Character>(bot_seed % character_names.size()));
  const Preview outlook = preview(at, odds, list);
  REQUIRE(outlook.problems.empty());
  // Where a hex cannot hold all that it feeds, a toll may be the only way to shed armies.
  const bool may_shed = skill != Skill::easy && at.rules.cap < at.rules.supply.city;
  REQUIRE((may_shed || outlook.warnings.empty()));
  for (const Forecast& block : outlook.blocks) {
    REQUIRE((skill == Skill::easy || may_lack_fuel(at, odds) ? !block.starves() : block.safe()));
  }
  check_no_order_is_needless(at, list);
}

/// Odd seats play at random, and even seats as the computer, at a skill drawn anew each turn.
TurnOrders give_orders(const Record& game, const Position& position, const OddsTable& odds,
                       Dice& dice) {
  TurnOrders orders;
  for (const Seat seat : seats_still_in(position)) {
    const View view = view_for(game.map, game.rules, position, seat, {});
    const Situation at{game.map, game.rules, view, seat};
    const OrderList wishes = random_orders(at, dice);
    check_advice_is_legal_and_safe(at, odds, wishes);
    check_defence_stays_home_and_safe(at, odds);
    const std::uint64_t bot_seed = dice.next();
    check_any_plans_are_legal_and_safe(at, odds, Dice(bot_seed));
    for (const Skill skill : {Skill::easy, Skill::normal, Skill::hard}) {
      check_bot_is_sound(at, odds, bot_seed, skill);
    }
    if (bot_seed % 4 == 0) check_bot_is_sound(at, odds, bot_seed, Skill::master);
    const auto skill = static_cast<Skill>(dice.roll(3));
    orders.lists[seat] =
        seat.number % 2 == 1 ? legal_part(at, wishes) : plan_turn(at, odds, bot_seed, skill);
    if (dice.roll(100) == 0) orders.resignations.insert(seat);
  }
  return orders;
}

Record play_out(const Ruleset& rules, std::uint64_t seed) {
  Dice dice(seed);
  const World world = generate_world({4, 16, 14, 2, true, seed}, rules);
  const auto layout = static_cast<Layout>(seed % 4);
  Record game{Map(layout, world.map.rows()), rules, world.start, {}, std::nullopt};
  const OddsTable odds(rules);
  Position position = starting_position(game.map, rules, game.start);
  const auto secret_seed = has_secrets(rules) ? std::optional(seed_from(~seed)) : std::nullopt;
  game.start_secret_seed = secret_seed;
  start_expansions(game.map, rules, secret_seed, position);

  while (!game.result && position.turn.number <= 25) {
    INFO("seed " << seed << ", turn " << position.turn.number);
    const TurnOrders orders = give_orders(game, position, odds, dice);
    const Seed secret = seed_from(dice.next());
    const Outcome outcome = resolve(game.map, rules, position, orders, secret, secret_seed);

    TurnOrders shuffled = orders;
    for (auto& [seat, list] : shuffled.lists) dice.shuffle(list);
    REQUIRE(resolve(game.map, rules, position, shuffled, secret, secret_seed) == outcome);
    REQUIRE(std::ranges::max(outcome.position.armies) <= rules.cap);
    validate(game.map, rules, outcome.position);
    check_armies_are_conserved(position, outcome);
    check_weak_hexes_by_losing_each(game.map, rules, outcome.position);

    position = outcome.position;
    game.result = outcome.result;
    game.turns.push_back({orders, secret, checksum(secret.bytes), hash_position(position, checksum),
                          secret_seed, checksum(secret_seed.value_or(Seed{}).bytes)});
  }
  return game;
}

std::string difference_in(const Record& record) {
  const auto difference = find_difference(record, checksum);
  return difference ? to_string(*difference) : "none";
}

}  // namespace

TEST_CASE("Random games keep every invariant, and their records replay") {
  const std::vector<Ruleset> rulesets{
      {},
      {.cap = 4},
      {.cap = 12, .toll = {1, 2, 5}, .supply = {3, 9, 30}, .chances = {10, 90, 100}},
      {.cap = 6, .fog = true, .teams = {{red, blue}, {green, Seat{4}}}},
      {.sea_opens = 5},
      {.fog = true, .sea_opens = 3},
  };
  std::uint64_t seed = 0;
  for (const Ruleset& rules : rulesets) {
    for (int game = 0; game < 5; ++game) {
      const Json written = write_record(play_out(rules, ++seed));
      CHECK(difference_in(read_record(Reader(written))) == "none");
    }
  }
}

TEST_CASE(
    "Seeded games with an expansion keep every rule too, and their records hold its secrets") {
  Ruleset rules = GENERATE(Ruleset{}, Ruleset{.fog = true, .teams = {{red, green}}});
  turn_on<Mortar>(rules);
  const Json written = write_record(play_out(rules, 3));
  Record record = read_record(Reader(written));
  CHECK(written["format"] == 2);
  CHECK_THAT(written.dump(), mentions("bombard"));
  CHECK(difference_in(record) == "none");

  Seed& second = record.turns.at(1).secret_seed.value();
  ++second.bytes[31];
  CHECK(difference_in(record) == "server.record.wrongSecretSeed(turn=2)");
  record.turns[1].secret_seed_hash = checksum(second.bytes);
  CHECK(difference_in(record) == "server.record.wrongPosition(turn=2)");
}

TEST_CASE("Seeded games with cards keep every rule, alone and with another expansion") {
  const int variant = GENERATE(0, 1, 2);
  Ruleset rules = std::array{Ruleset{}, Ruleset{.fog = true, .teams = {{red, green}}},
                             Ruleset{.cap = 6, .fog = true, .sea_opens = 4}}
                      .at(static_cast<std::size_t>(variant));
  turn_on<cards::Cards>(rules);
  if (variant == 1) turn_on<Mortar>(rules);
  const Json written = write_record(play_out(rules, 4 + static_cast<std::uint64_t>(variant)));
  CHECK_THAT(written.dump(), mentions("toward"));
  CHECK(difference_in(read_record(Reader(written))) == "none");
}

TEST_CASE("Seeded games with an economy keep every rule, alone and with cards") {
  const int variant = GENERATE(0, 1, 2);
  Ruleset rules = std::array{Ruleset{}, Ruleset{.fog = true, .teams = {{red, green}}},
                             Ruleset{.fog = true, .sea_opens = 4}}
                      .at(static_cast<std::size_t>(variant));
  turn_on<Economy>(rules);
  if (variant == 1) turn_on<cards::Cards>(rules);
  const Json written = write_record(play_out(rules, 8 + static_cast<std::uint64_t>(variant)));
  CHECK_THAT(written.dump(), mentions("march"));
  CHECK(difference_in(read_record(Reader(written))) == "none");
}

TEST_CASE("Seeded games with a voyage keep every rule, alone and with cards and an economy") {
  const int variant = GENERATE(0, 1, 2, 3);
  Ruleset rules = variant % 2 == 0 ? Ruleset{} : Ruleset{.fog = true, .teams = {{red, green}}};
  turn_on<Voyage>(rules);
  if (variant >= 2) {
    turn_on<cards::Cards>(rules);
    turn_on<Economy>(rules);
  }
  const Json written = write_record(play_out(rules, 12 + static_cast<std::uint64_t>(variant)));
  CHECK_THAT(written.dump(), mentions("choose"));
  CHECK(difference_in(read_record(Reader(written))) == "none");
}

TEST_CASE("A record that was tampered with is caught at the first difference") {
  const Record honest = play_out({.turn_limit = 5}, 1);
  const auto caught = [&](auto tamper) {
    Record record = honest;
    tamper(record);
    return difference_in(record);
  };
  CHECK(caught([](Record& record) { ++record.turns[1].seed.bytes[31]; }) ==
        "server.record.wrongSeed(turn=2)");
  CHECK(caught([](Record& record) { record.turns[2].orders.lists.clear(); }) ==
        "server.record.wrongPosition(turn=3)");
  CHECK_THAT(caught([](Record& record) { record.turns[0].orders.lists[red] = {Deploy{}}; }),
             mentions("illegalOrders(turn=1, seat=1, "));
  CHECK(caught([](Record& record) { record.result->winners.clear(); }) ==
        "server.record.wrongResult");
  CHECK(caught([](Record& record) { record.turns.pop_back(); }) == "server.record.wrongResult");
}

TEST_CASE("A game may be agreed or abandoned before any turn, but only on its true standings") {
  const Ending reason = GENERATE(Ending::agreed, Ending::abandoned);
  TestGame game{"C.."};
  game.give(red, {{0, 0}});
  game.give(blue, {{2, 0}});
  const Json written = write_record({game.map,
                                     game.rules,
                                     holdings_of(game.position),
                                     {},
                                     end_on_standings(game.map, {}, game.position, reason)});
  Record record = read_record(Reader(written));
  CHECK(record.result.value().reason == reason);
  CHECK_FALSE(find_difference(record, checksum));
  record.result->winners = {blue};
  CHECK(find_difference(record, checksum));
}
