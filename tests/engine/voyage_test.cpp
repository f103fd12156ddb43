#include <hexmarch/bot.hpp>
#include <hexmarch/truce.hpp>

#include "engine/voyage_game.hpp"

// The ship: sailing, stores, guns, charters, signals and secrets.
using namespace hexmarch;
using namespace hexmarch::testing;
using voyage::Cargo;
using voyage::Crew;
using voyage::Pace;
using voyage::Part;
using voyage::Ship;
using voyage::Station;
using voyage::Trait;
using voyage::Weapon;

TEST_CASE("A ship starts on the nearest hex of the largest water, with the usual numbers") {
  const VoyageGame game;
  CHECK(game.ship().hex == VoyageGame::red_home);
  CHECK(game.ship(blue).hex == Coord{16, 2});
  CHECK(game.ship(green).hex == Coord{11, 2});
  for (const auto& [name, value] : voyage::Amounts{{"marines.skill", 5},
                                                   {"all.faith", 7},
                                                   {"curios", 5},
                                                   {"bow", 100},
                                                   {"cannon", 20},
                                                   {"rockets", 10},
                                                   {"mortar", 0}})
    CHECK(game.number(name) == value);

  TestGame dry{"C.."};
  dry.give(red, {{0, 0}});
  CHECK_THROWS_WITH(dry.start_with<Voyage>(), mentions("noSea"));
}

TEST_CASE("A route by sea is a shortest one, in every layout") {
  const auto layout = static_cast<Layout>(GENERATE(0, 1, 2, 3));
  const Map map(layout,
                std::vector<std::string>{"~~~~~~~", "~~~.~~~", "~~~.~~~", "~~~.~~~", "~~~~~~~"});
  const Grid& grid = map.grid();
  const voyage::Sea& sea = map.derived<voyage::Sea>();
  for (const Hex to : sea.hexes()) {
    Hex at = grid.at({0, 2});
    const std::vector<Hex> way = sea.route(at, to);
    if (grid.coord(to).column < 3) CHECK(std::ssize(way) == grid.distance(at, to));
    for (const Hex next : way) {
      REQUIRE(map.terrain(next) == Terrain::sea);
      REQUIRE(grid.distance(std::exchange(at, next), next) == 1);
    }
    CHECK(at == to);
  }
}

TEST_CASE("A course stands until the ship arrives, and the forecast tells each turn of it") {
  const auto [pace, hexes, eats] = GENERATE(
      std::tuple{Pace::easy, 4, 2}, std::tuple{Pace::steady, 6, 4}, std::tuple{Pace::press, 12, 8});
  VoyageGame game;
  game.put(red, {0, 0});
  game.order(red, Voyage::Sail{{15, 0}}, Voyage::Rig{pace, {}});
  const Voyage::Forecast forecast = game.forecast();
  CHECK(forecast.course.size() == 15);
  CHECK(forecast.stops.front() == Coord{hexes, 0});
  CHECK(forecast.water == 50 - (eats * std::ssize(forecast.stops)));
  for (const Coord stop : forecast.stops) {
    game.play();
    game.edit([](Voyage::State& state) { state.signals.clear(); });
    CHECK(game.ship().hex == stop);
  }
  CHECK(game.ship().hex == Coord{15, 0});
  CHECK_FALSE(game.ship().course);
  CHECK(game.ship().cargo[Cargo::food] == forecast.food);
  CHECK(game.ship().crews[Crew::marines][Trait::health] == (pace == Pace::press ? 40 : 50));
}

TEST_CASE("Stations halve the stores, spare the crews and stop leaks, and each costs energy") {
  VoyageGame game;
  game.put(red, {0, 0});
  game.set_part(red, Part::bow, 45);
  game.set_part(red, Part::stern, 50);
  CHECK(game.forecast().leaks);
  const Voyage::Sail sail{{12, 0}};
  const Ship bare = game.after(1, sail, Voyage::Rig{Pace::press, {}}).ship();
  const Ship manned =
      game.after(1, sail,
                 Voyage::Rig{Pace::press, {Station::pumps, Station::galley, Station::lifelines}})
          .ship();
  const auto numbers = [](const Ship& ship) {
    const auto& crew = ship.crews[Crew::surgeons];
    return std::vector{ship.cargo[Cargo::water], crew[Trait::health], crew[Trait::energy],
                       ship.parts[Part::bow], ship.parts[Part::stern]};
  };
  CHECK(numbers(bare) == std::vector{42, 45, 54, 35, 50});
  CHECK(numbers(manned) == std::vector{46, 50, 48, 45, 50});
}

TEST_CASE("At home a ship is filled and mended, and with no water it suffers") {
  VoyageGame game;
  game.edit_ship(red, [](Ship& ship) {
    ship.cargo[Cargo::water] = 12;
    ship.parts[Part::rigging] = 50;
    ship.barrages[Weapon::cannon] = ship.barrages[Weapon::rockets] = 1;
  });
  const VoyageGame home = game.after(1);
  for (const auto& [name, value] : voyage::Amounts{
           {"water", 10}, {"rigging", 75}, {"cannon", 20}, {"rockets", 1}, {"all.energy", 7}})
    CHECK(home.number(name) == value);

  game.put(red, {0, 0});
  CHECK(game.forecast().runs_out_on == Turn{2});
  game.play();
  CHECK_FALSE(game.ship().is_in_want);
  game.play();
  CHECK(game.ship().crews[Crew::marines].values == std::array{50, 50, 50, 45, 65});
  CHECK(game.after(1, Voyage::Sail{{9, 0}}).ship().hex == Coord{3, 0});
}

TEST_CASE("Broken sweeps slow a ship, and a disabled one loses a turn and is patched") {
  VoyageGame game;
  game.put(red, {0, 0});
  game.set_part(red, Part::port_sweeps, 0);
  CHECK(game.after(1, Voyage::Sail{{9, 0}}).ship().hex == Coord{4, 0});
  const Part other = GENERATE(Part::starboard_sweeps, Part::rigging);
  game.set_part(red, other, 0);
  const Ship ship = game.after(1, Voyage::Sail{{9, 0}}).ship();
  CHECK(ship.hex == Coord{0, 0});
  CHECK(ship.parts[other] == 10);
}

TEST_CASE("The ship's orders are refused with their causes") {
  VoyageGame game;
  const auto codes = [&](const auto&... given) {
    game.order(red, given...);
    return game.refusals(red);
  };
  for (const Coord place : {Coord{4, 4}, Coord{1, 3}, Coord{-1, 0}})
    CHECK(codes(Voyage::Sail{place}) == Codes{"not_the_sea"});
  CHECK(codes(Voyage::Sail{{1, 1}}, Voyage::Sail{{2, 1}}) == Codes{"repeated_order"});
  CHECK(codes(Voyage::Rig{Pace::easy, {Station::lamp, Station::lamp}}) == Codes{"bad_rig"});
  CHECK(codes(Voyage::Fire{Weapon::cannon, {5, 2}}).empty());
  CHECK(codes(Voyage::Fire{Weapon::cannon, {6, 2}}) == Codes{"out_of_reach"});
  CHECK(codes(Voyage::Fire{Weapon::mortar, {1, 3}}) == Codes{"no_barrages"});
  game.edit_ship(red, [](Ship& ship) { ship.barrages[Weapon::mortar] = 1; });
  CHECK(codes(Voyage::Fire{Weapon::mortar, {1, 1}}) == Codes{"land_only"});

  CHECK(codes(Voyage::Choose{"raze"}) == Codes{"no_such_choice"});
  game.open("rope-walk-fire");
  CHECK(codes(Voyage::Choose{"dance"}) == Codes{"no_such_choice"});
  CHECK(codes(Voyage::Choose{"pump"}) == Codes{"choice_closed"});
  CHECK(codes(Voyage::Choose{"pump"}, Voyage::Rig{Pace::easy, {Station::pumps}}).empty());
  // A cost goes by the number that is shown.
  game.edit_ship(red, [](Ship& ship) { ship.cargo[Cargo::powder] = 15; });
  CHECK(codes(Voyage::Choose{"raze"}).empty());
  game.edit_ship(red, [](Ship& ship) { ship.cargo[Cargo::powder] = 14; });
  CHECK(codes(Voyage::Choose{"raze"}) == Codes{"choice_closed"});
  game.edit_ship(red, [](Ship& ship) { ship.returns_on = {3}; });
  CHECK(codes(Voyage::Sail{{1, 1}}) == Codes{"no_ship"});
}

TEST_CASE(
    "A barrage at land strikes every hex within 2, at a chance that stations and damage lower") {
  VoyageGame game;
  game.put(red, VoyageGame::coast);
  game.set_part(red, Part::gun_deck, 75);
  for (const Coord place : {Coord{3, 4}, Coord{5, 4}, Coord{7, 4}, Coord{8, 4}})
    game.station(place, 9);
  game.order(red, Voyage::Fire{Weapon::rockets, {5, 4}}, Voyage::Sail{{12, 0}});
  CHECK(game.forecast().shot_chance == 45);
  CHECK(effects_with(game.situation(red), game.orders.lists[red]).all().at(0).chance == 45);
  game.play();
  std::vector<std::pair<Hex, int>> struck;
  struck.reserve(game.report.strikes.size());
  for (const Strike& strike : game.report.strikes) struck.emplace_back(strike.hex, strike.shots);
  CHECK(struck == std::vector<std::pair<Hex, int>>{{game.hex({5, 4}), 3}, {game.hex({7, 4}), 3}});
  CHECK(game.number("rockets") == 9);
}

TEST_CASE("Shots at sea hit a ship where it began the turn, as often as their chance says") {
  VoyageGame game(Ruleset{.teams = {{red, green}}});
  game.put(red, {5, 0});
  game.put(blue, {7, 0});
  game.put(green, {7, 0});
  game.order(blue, Voyage::Sail{{13, 0}});
  int damage = 0;
  for (int dice = 0; dice < 200; ++dice) {
    const VoyageGame played = game.after(dice, Voyage::Fire{Weapon::muskets, {7, 0}});
    for (const int part : played.ship(blue).parts.values) damage += 100 - part;
    REQUIRE(std::ranges::min(played.ship(green).parts.values) == 100);
  }
  CHECK(damage % 50 == 0);
  CHECK(std::abs((damage / 50) - 120) < 20);
}

TEST_CASE("A sinking pays two charters, and the officers get a new ship after three turns") {
  VoyageGame game;
  game.put(red, {5, 0});
  game.put(blue, {7, 0});
  game.edit_ship(red, [](Ship& ship) {
    ship.parts[Part::bow] = 10;
    ship.crews[Crew::marines].values = {9, 9, 9, 9, 20};
    ship.flags = {"ledger"};
    ship.calls = {{9, 3}};
  });
  game.order(blue, Voyage::Fire{Weapon::rockets, {5, 0}});
  game.play();
  CHECK(game.state().charters == std::vector<Coord>{{17, 3}, {19, 3}});
  CHECK(game.view(blue).added_supply.at(0).amount == 8);
  CHECK(game.seen(blue).ships.size() == 2);
  CHECK(news_of_expansions(game.report, red).at(0).headline);
  for (int turn = 2; turn <= 4; ++turn) {
    CHECK_FALSE(game.ship().is_afloat());
    game.play();
  }
  const Ship ship = game.ship();
  CHECK(ship.is_afloat());
  CHECK(ship.hex == VoyageGame::red_home);
  CHECK(ship.crews[Crew::marines].values == std::array{50, 50, 50, 50, 20});
  CHECK(ship.flags == std::vector<std::string>{"ledger"});
  CHECK(ship.calls.size() == 1);
  CHECK(ship.log.items().back().event == "ship-lost");
}

TEST_CASE(
    "A charter goes to the nearest town without one, or is lost, and a ship goes with its seat") {
  VoyageGame game;
  game.put(red, VoyageGame::coast);
  for (int turn = 0; turn < 4; ++turn) {
    game.open("burning-collier");
    game.play();
  }
  CHECK(game.state().charters == std::vector<Coord>{{2, 3}, {0, 3}, {1, 5}});
  game.resign(red);
  game.play();
  CHECK(game.state().ships.size() == 2);
}

TEST_CASE("Signals come every third turn, fairly placed, and last six") {
  VoyageGame game;
  const voyage::Sea& sea = game.map.derived<voyage::Sea>();
  std::vector<Hex> fair;
  for (const Hex hex : sea.hexes()) {
    std::vector<int> ways;
    for (const Ship& ship : game.state().ships)
      ways.push_back(sea.distances_from(game.hex(ship.hex))[hex]);
    std::ranges::sort(ways);
    if (ways[0] >= 3 && ways[1] - ways[0] <= 1) fair.push_back(hex);
  }
  REQUIRE_FALSE(fair.empty());
  CHECK(voyage::fair_hexes(game.map, game.state().ships) == fair);

  std::vector<std::size_t> open;
  for (int turn = 2; turn <= 10; ++turn) {
    game.play();
    open.push_back(game.state().signals.size());
  }
  CHECK(open == std::vector<std::size_t>{0, 0, 1, 1, 1, 2, 2, 2, 2});
  CHECK(game.state().signals.front().last_turn == Turn{12});
  CHECK(std::ranges::count(fair, game.hex(game.state().signals.back().hex)) == 1);
  CHECK(game.seen(red).signals.size() == 2);
  CHECK(game.after(1, Voyage::Rig{Pace::easy, {}}).seen(red).signals.empty());
}

TEST_CASE("All who reach a signal together take it") {
  VoyageGame game;
  game.edit([](Voyage::State& state) { state.signals = {{"old-pirate", {6, 2}, Turn{1}}}; });
  for (const Seat seat : {red, green}) game.order(seat, Voyage::Sail{{6, 2}});
  game.play();
  CHECK(game.ship().dialogue.value().event == "old-pirate");
  CHECK(game.ship(green).dialogue.value().event == "old-pirate");
  CHECK(game.state().signals.empty());
}

TEST_CASE("Two games that differ only aboard one ship look the same to its rivals") {
  const bool fog = GENERATE(false, true);
  VoyageGame one(Ruleset{.fog = fog, .teams = {{red, green}}});
  one.put(red, {15, 2});
  VoyageGame other = one;
  other.open("stowaway");
  other.edit_ship(red, [](Ship& ship) { ship.cargo[Cargo::arms] = 90; });
  CHECK(one.view(blue).expansions == other.view(blue).expansions);
  CHECK(other.seen(green).teammates.at(0).cargo[Cargo::arms] == 90);
  CHECK_FALSE(other.seen(green).teammates.at(0).dialogue);

  other.order(red, Voyage::Choose{"keep"}, Voyage::Rig{Pace::press, {Station::galley}});
  one.play();
  other.play();
  for (const Seat seat : {blue, nobody}) {
    CHECK(one.view(seat).expansions == other.view(seat).expansions);
    CHECK(one.seen_by(seat).report == other.seen_by(seat).report);
  }
  CHECK(other.seen_by(green).report.events.empty());
  CHECK(other.seen(green).teammates.at(0).log.size() == 0);
  CHECK(other.seen(green).teammates.at(0).flags.empty());
  CHECK(other.seen_by(red).report.events.size() == 1);
}

TEST_CASE(
    "Under fog a ship is seen beside land or by a lookout, and its shots do not give it away") {
  VoyageGame game(Ruleset{.fog = true});
  game.put(red, {12, 0});
  CHECK(game.seen(blue).ships.size() == 1);
  const VoyageGame fired =
      game.after(1, Voyage::Fire{Weapon::cannon, {16, 2}}, Voyage::Sail{{11, 0}});
  for (const ExpansionEvent& event : fired.seen_by(blue).report.events)
    CHECK(from_plain<Voyage::Event>(event.values).kind == voyage::EventKind::damaged);
  game.order(blue, Voyage::Rig{Pace::easy, {Station::lookout}});
  CHECK(game.after(1).seen(blue).ships.size() == 3);
}

TEST_CASE("Firing at a partner's ship breaks a truce, which the computer keeps") {
  VoyageGame game;
  game.put(blue, {3, 0});
  game.edit_ship(red, [](Ship& ship) { ship.style = voyage::Style::hunter; });
  const Situation at = game.situation(red);
  const std::array partners{blue};
  const OrderList hunting = plan_turn(at, classic_odds(), 1, Skill::hard);
  CHECK(find_breaches(at.keeping(partners), hunting) ==
        std::vector<Breach>{{game.hex({3, 0}), blue}});
  const OrderList peaceful = plan_turn(at.keeping(partners), classic_odds(), 1, Skill::hard);
  CHECK(find_breaches(at.keeping(partners), peaceful).empty());
}

TEST_CASE(
    "The computer wins a signal's charter, keeps a player's course, and comes home for water") {
  const Skill skill = GENERATE(Skill::easy, Skill::normal, Skill::hard, Skill::master);
  VoyageGame game;
  const auto play_as_computer = [&] {
    game.orders.lists[red] = plan_turn(game.situation(red), classic_odds(), 1, skill);
    game.play();
  };
  game.edit([](Voyage::State& state) { state.signals = {{"stuck-whaler", {4, 0}, Turn{6}}}; });
  play_as_computer();
  play_as_computer();
  CHECK_FALSE(game.state().charters.empty());

  game.put(red, {0, 0});
  game.edit_ship(red, [](Ship& ship) {
    ship.course = {19, 0};
    ship.cargo[Cargo::water] = ship.cargo[Cargo::food] = 100;
  });
  play_as_computer();
  CHECK(game.ship().course == Coord{19, 0});
  game.put(red, {5, 1});
  game.edit_ship(red, [](Ship& ship) { ship.cargo[Cargo::water] = 10; });
  play_as_computer();
  CHECK(game.number("water") == 10);
}
