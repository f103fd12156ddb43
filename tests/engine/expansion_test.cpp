#include <hexmarch/advice.hpp>
#include <hexmarch/bot.hpp>
#include <hexmarch/json/record.hpp>
#include <hexmarch/json/scenario.hpp>
#include <hexmarch/preview.hpp>

#include "engine/test_expansions.hpp"
#include "engine/test_game.hpp"

// What the engine does for any expansion, shown with the mortar.
using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

Order bombard(Coord hex) { return to_order(Mortar::Bombard{hex}); }

TestGame mortar_duel(std::uint64_t secret = 2) {
  TestGame game{"C..C^"};
  game.secret_seed = seed_from(secret);
  game.give(red, {{0, 0}, {1, 0}});
  game.give(blue, {{2, 0}, {3, 0}});
  game.station({1, 0}, 4);
  game.station({2, 0}, 3);
  game.start_with<Mortar>({.most_shots = 100});
  return game;
}

std::optional<int> shots_seen_by(const TestGame& game, Seat seat) {
  return from_plain<Mortar::Seen>(game.view(seat).expansions.at("mortar")).shots;
}

}  // namespace

TEST_CASE("An expansion's orders are judged in one list with the classic ones") {
  TestGame game = mortar_duel();
  game.orders.lists[red] = {bombard({9, 9}), Deploy{{2, 0}, 1}, bombard({4, 0}),
                            to_order(Scripted::Wait{})};
  CHECK(game.refusals(red) == Codes{"impassable", "not_allowed", "not_yours", "off_map"});

  const OrderList two{bombard({2, 0}), Move{{1, 0}, {2, 0}, 4}, bombard({3, 0})};
  CHECK(legal_part(game.situation(red), two) == OrderList{two[1], two[0]});
  CHECK(std::ranges::count(make_safe(game.situation(red), two), two[0]) == 1);

  game.rules.expansions.clear();
  game.orders.lists[red] = two;
  CHECK(legal_part(game.situation(red), two) == OrderList{two[1]});
  CHECK(game.refusals(red) == Codes{"not_allowed"});
}

TEST_CASE("The forecast counts the effects of the list's own orders") {
  TestGame game = mortar_duel();
  game.position.expansions["mortar"] = to_plain(Mortar::State{{{red, 2}}});
  game.station({2, 0}, 1);
  const Preview outlook = preview(game.situation(red), OddsTable({}, 4),
                                  OrderList{Move{{1, 0}, {2, 0}, 1}, bombard({2, 0})});

  // Both shots miss one time in four, and then one against one wins a third of the time.
  CHECK(outlook.attacks.at(0).odds.attacker == Approx(0.75 + (0.25 / 3)));
  CHECK(from_plain<Mortar::Forecast>(outlook.expansions.at("mortar")).shots == 2);
}

TEST_CASE("Two games that differ in one seat's secrets look the same to all others") {
  const bool fog = GENERATE(false, true);
  TestGame one = mortar_duel();
  TestGame other = mortar_duel();
  const int blues = shots_seen_by(one, blue).value();
  for (TestGame* game : {&one, &other}) {
    game->rules.fog = fog;
    game->position.expansions["mortar"] =
        to_plain(Mortar::State{{{red, game == &one ? 1 : 99}, {blue, blues}}});
  }
  CHECK(shots_seen_by(one, red) != shots_seen_by(other, red));
  CHECK_FALSE(shots_seen_by(one, nobody));
  for (const Seat seat : {blue, nobody})
    CHECK(one.view(seat).expansions == other.view(seat).expansions);

  one.orders.lists[red] = {bombard({3, 0})};  // Nobody stands there.
  one.play();
  other.play();
  CHECK(one.seen_by(red).report.events.size() == 1);
  for (const Seat seat : {blue, nobody}) CHECK(one.seen_by(seat) == other.seen_by(seat));
}

TEST_CASE("Hidden draws follow from the second seed alone, and differ by seat and turn") {
  const auto draws = [](std::uint64_t seed, std::uint64_t secret) {
    TestGame game = mortar_duel(secret);
    game.seed = seed_from(seed);
    std::vector<int> all;
    for (int turn = 0; turn < 4; ++turn, game.play()) {
      for (const Seat seat : {red, blue}) all.push_back(shots_seen_by(game, seat).value());
    }
    return all;
  };
  const std::vector<int> first = draws(1, 1);
  CHECK(draws(2, 1) == first);
  CHECK(draws(1, 2) != first);
  CHECK(std::set(first.begin(), first.end()).size() > 6);

  const TestGame game = mortar_duel();
  CHECK_THROWS_WITH(resolve(game.map, game.rules, game.position, {}, Seed{}),
                    mentions("needsSecretSeed"));
}

TEST_CASE("Turning an expansion on changes no other roll") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    TestGame classic = mortar_duel();
    classic.rules.expansions.clear();
    TestGame with_mortar = mortar_duel();
    with_mortar.position.expansions["mortar"] = to_plain(Mortar::State{{{red, 5}}});
    TestGame with_both = with_mortar;
    turn_on<Scripted>(with_both.rules);
    with_both.position.expansions["scripted"] =
        to_plain(Scripted::State{{{EffectKind::strike, {{3, 0}}, {red}, 7, 0}}});
    for (TestGame* game : {&classic, &with_mortar, &with_both}) {
      game->seed = seed_from(seed);
      game->rules.supply.city = 20;
      game->station({3, 0}, 9);
      game->move(red, {1, 0}, {2, 0}, 4);
      if (game != &classic) game->orders.lists[red].push_back(bombard({3, 0}));
      game->play();
    }
    REQUIRE(classic.report.battles.size() == 1);
    CHECK(with_mortar.report.battles == classic.report.battles);
    CHECK(with_both.report.strikes.at(0).lost == with_mortar.report.strikes.at(0).lost);
  }
}

TEST_CASE("No deadlock is declared while an expansion can still strike") {
  TestGame game{"C~C"};
  game.give(red, {{0, 0}});
  game.give(blue, {{2, 0}});
  game.station({0, 0}, 1);
  game.station({2, 0}, 1);
  game.start_with<Scripted>();
  game.play();
  CHECK(game.result.value().reason == Ending::stalemate);
  game.start_with<Mortar>();
  game.play();
  CHECK_FALSE(game.result);
}

TEST_CASE("A scenario gives an expansion's rules, state and orders by its name") {
  Json document = Json::parse(R"({
    "map": {"terrain": ["CC"]}, "rules": {"mortar": {"most_shots": 60}},
    "position": {"holdings": [{"hex": [0, 0], "owner": 1, "armies": 1}, {"hex": [1, 0], "owner": 2, "armies": 1}],
                 "mortar": {"loads": [{"seat": 1, "shots": 60}]}},
    "orders": {"1": [{"type": "bombard", "hex": [1, 0]}]}})");
  document["seed"] = document["secret_seed"] = std::string(64, '0');
  const Scenario turn = read_scenario(Reader(document));
  const Json outcome = write_outcome(
      turn.map, turn.rules,
      resolve(turn.map, turn.rules, turn.position, turn.orders, turn.seed, turn.secret_seed));

  CHECK(outcome["mortar"] ==
        Json::parse(R"({"events": [{"seat": 1, "hex": [1, 0], "shots": 60}]})"));
  CHECK(outcome["strikes"] ==
        Json::parse(R"([{"hex": [1, 0], "seat": 2, "shots": 60, "lost": 1, "stopped": 0}])"));
  CHECK(outcome["position"]["mortar"]["loads"].size() == 2);
  CHECK(write_order_list(turn.orders.lists.at(red)) == document["orders"]["1"]);

  const auto check_refused = [&](const char* patch, const std::string& cause) {
    Json wrong = document;
    wrong.merge_patch(Json::parse(patch));
    CHECK_THROWS_WITH(read_scenario(Reader(wrong)), mentions(cause));
  };
  check_refused(R"({"rules": {"mortar": {"most_shots": 0}}})", "member=rules.mortar, ");
  check_refused(R"({"rules": {"mortar": {"version": 2}}})", "unknownVersion");
  check_refused(R"({"rules": {"mortar": {"shots": 2}}})", "member=rules.mortar.shots, ");
  check_refused(R"({"position": {"mortar": {"loads": [{"shots": 61}]}}})",
                "member=position.mortar, ");
  check_refused(R"({"orders": {"1": [{"type": "bombard"}]}})", "member=orders.1[0].hex, ");
  check_refused(R"({"secret_seed": null})", "member=secret_seed, ");
}

TEST_CASE("A member that is added to a state changes neither old values nor their hashes") {
  const PlainValue old{PlainValue::Object{{"seat", to_plain(red)}}};
  const PlainValue again = to_plain(from_plain<Mortar::Load>(old));
  const auto bytes_of = [](const PlainValue& value) {
    std::vector<std::uint8_t> bytes;
    detail::append_for_hash(value, bytes);
    return bytes;
  };
  CHECK(again == to_plain(Mortar::Load{red, 0}));
  CHECK(bytes_of(again) == bytes_of(old));
  CHECK(bytes_of(to_plain(Mortar::Load{red, 1})) != bytes_of(old));
}
