#include <set>

#include "engine/voyage_game.hpp"

// Events: how they are drawn and answered, and every scene that the game has.
using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

constexpr int most_tries = 200;

const std::vector<voyage::Meeting>& all_meetings() { return voyage::content_of().events; }

std::vector<const voyage::Outcome*> outcomes_of(const voyage::Choice& choice) {
  if (choice.failure) return {&choice.outcome, &*choice.failure};
  return {&choice.outcome};
}

std::vector<voyage::Choice> choices_of(const voyage::Meeting& event) {
  std::vector<voyage::Choice> choices;
  for (const voyage::Scene& scene : event.scenes)
    choices.insert(choices.end(), scene.choices.begin(), scene.choices.end());
  return choices;
}

/// Lies where an event happens, in real turns, until it does.
VoyageGame meet(VoyageGame game, const voyage::Meeting& event) {
  game.allow(event.id);
  game.edit([&](Voyage::State& state) {
    voyage::Ship& ship = state.ships.front();
    ship.hex = std::array{Coord{3, 0}, VoyageGame::free_berth, VoyageGame::coast,
                          VoyageGame::open_sea, VoyageGame::open_sea}
                   .at(static_cast<std::size_t>(event.where));
    ship.cargo.values.fill(50);
    ship.parts.values.fill(100);
    if (event.where == voyage::Where::sunk) ship.parts[voyage::Part::bow] = 1;
    if (event.needs.station) ship.stations = {*event.needs.station};
    state.signals.clear();
    if (event.signal) state.signals.push_back({event.id, ship.hex, game.position.turn});
  });
  for (int dice = 0;; ++dice) {
    REQUIRE(dice < most_tries);
    VoyageGame played = game.after(dice);
    if (played.ship().dialogue || played.ship().log.size() > game.ship().log.size()) return played;
  }
}

/// Tries other dice until the choice's check goes as wanted.
VoyageGame answer(const VoyageGame& game, const voyage::Choice& choice, bool fails) {
  Voyage::Rig rig;
  if (choice.needs.station) rig.stations = {*choice.needs.station};
  for (int dice = 0;; ++dice) {
    REQUIRE(dice < most_tries);
    VoyageGame played = game.after(dice, rig, Voyage::Choose{choice.id});
    if (played.ship().log.items().back().failed == fails) return played;
  }
}

/// Takes every choice both ways, on through later scenes and the events that its flags allow.
class SceneWalk {
 public:
  std::set<std::string> reached;

  // NOLINTBEGIN(misc-no-recursion): a story has three events at most.
  void walk(const VoyageGame& before, const voyage::Meeting& event) {
    INFO(event.id);
    const VoyageGame game = meet(before, event);
    if (event.outcome) {
      REQUIRE(game.ship().log.items().back().event == event.id);
      reached.insert(event.id);
    } else {
      walk_scene(game, event, event.scenes.front().id);
    }
  }

 private:
  void walk_scene(const VoyageGame& game, const voyage::Meeting& event, const std::string& id) {
    REQUIRE(game.ship().dialogue.value().event == event.id);
    REQUIRE(game.ship().dialogue.value().scene == id);
    if (!reached.insert(event.id + "/" + id).second) return;
    const voyage::Scene& scene = *voyage::find_by_id(event.scenes, id);
    const voyage::Ship idle = game.after(1).ship();
    CHECK(idle.log.items().back().choice == scene.safe_choice().id);
    CHECK_FALSE(idle.dialogue);
    for (const voyage::Choice& choice : scene.choices) {
      for (const voyage::Outcome* outcome : outcomes_of(choice))
        go_on(answer(game, choice, outcome != &choice.outcome), event, *outcome);
    }
  }

  void go_on(const VoyageGame& game, const voyage::Meeting& event, const voyage::Outcome& outcome) {
    if (outcome.next)
      walk_scene(game, event, *outcome.next);
    else
      CHECK_FALSE(game.ship().dialogue);
    for (const voyage::Meeting& sequel : all_meetings()) {
      if (outcome.flag && sequel.needs.flag == outcome.flag) walk(game, sequel);
    }
  }
  // NOLINTEND(misc-no-recursion)
};

/// What an outcome does, with its choice's cost, each crew apart, and its flag and next scene.
voyage::Amounts net_of(const voyage::Choice& choice, const voyage::Outcome& outcome) {
  voyage::Amounts net;
  for (const auto& [name, amount] : choice.cost) net[name] -= amount;
  for (const auto& [name, amount] : outcome.change) {
    if (!name.starts_with("all.")) {
      net[name] += amount;
      continue;
    }
    for (const std::string_view crew : voyage::crew_names)
      net[std::string(crew) + name.substr(name.find('.'))] += amount;
  }
  if (outcome.flag) net["flag " + *outcome.flag] = 1;
  if (outcome.next) net["next " + *outcome.next] = 1;
  return net;
}

/// Whether `one`, on its worst day, does at least as well as `other` on its best in every number.
bool is_always_better(const voyage::Choice& one, const voyage::Choice& other) {
  for (const voyage::Outcome* ours : outcomes_of(one)) {
    for (const voyage::Outcome* theirs : outcomes_of(other)) {
      voyage::Amounts lead = net_of(one, *ours);
      for (const auto& [name, amount] : net_of(other, *theirs)) lead[name] -= amount;
      if (std::ranges::any_of(lead, [](const auto& part) { return part.second < 0; })) return false;
    }
  }
  return true;
}

int most_charters(const voyage::Meeting& event) {
  int most = 0;
  for (const voyage::Choice& choice : choices_of(event))
    most = std::max(most, charters_of(choice.outcome));
  return most;
}

}  // namespace

TEST_CASE("Every scene can be reached by playing, ends, and is answered safely if left") {
  SceneWalk walk;
  std::set<std::string> all;
  for (const voyage::Meeting& event : all_meetings()) {
    if (!event.needs.flag) walk.walk(VoyageGame(), event);
    if (event.outcome) all.insert(event.id);
    for (const voyage::Scene& scene : event.scenes) all.insert(event.id + "/" + scene.id);
  }
  CHECK(walk.reached == all);
}

TEST_CASE("In no scene is one choice always better than all the others") {
  for (const voyage::Meeting& event : all_meetings()) {
    for (const voyage::Scene& scene : event.scenes) {
      for (const voyage::Choice& choice : scene.choices) {
        INFO(event.id << "/" << scene.id << ": " << choice.id);
        CHECK_FALSE(std::ranges::all_of(scene.choices, [&](const voyage::Choice& other) {
          return &other == &choice || is_always_better(choice, other);
        }));
      }
    }
  }
}

TEST_CASE("There are enough dilemmas and stories, and charters are where the rules say") {
  std::map<voyage::Where, int> dialogues;
  int stories = 0;
  int ports_with_charter = 0;
  for (const voyage::Meeting& event : all_meetings()) {
    INFO(event.id);
    const std::vector<voyage::Choice> choices = choices_of(event);
    dialogues[event.where] += choices.empty() ? 0 : 1;
    const bool goes_on =
        std::ranges::any_of(choices, [](const auto& one) { return one.outcome.flag.has_value(); });
    stories += goes_on && !event.needs.flag ? 1 : 0;
    if (event.where == voyage::Where::port)
      ports_with_charter += most_charters(event);
    else if (event.signal)
      CHECK(most_charters(event) == 2);
    else
      CHECK((most_charters(event) > 0) == (event.needs.flag && !goes_on));
  }
  CHECK(stories == 5);
  CHECK(dialogues == std::map<voyage::Where, int>{{voyage::Where::signal, 8},
                                                  {voyage::Where::port, 12},
                                                  {voyage::Where::coast, 13},
                                                  {voyage::Where::sea, 13},
                                                  {voyage::Where::sunk, 0}});
  CHECK(ports_with_charter == 9);
}

TEST_CASE("A signal always gives a charter, and every crew, cargo and station matters somewhere") {
  std::set<std::string_view> unused(voyage::cargo_names.begin(), voyage::cargo_names.end());
  unused.insert(voyage::crew_names.begin(), voyage::crew_names.end());
  unused.insert(voyage::station_names.begin(), voyage::station_names.end());
  for (const voyage::Meeting& event : all_meetings()) {
    for (const voyage::Choice& choice : choices_of(event)) {
      for (const auto& cost : choice.cost) unused.erase(cost.first);
      if (choice.check) unused.erase(voyage::name_of(choice.check->crew));
      if (choice.needs.station) unused.erase(voyage::name_of(*choice.needs.station));
      CHECK((!event.signal || charters_of(*outcomes_of(choice).back()) >= 1));
    }
  }
  CHECK(unused.empty());
}

TEST_CASE("A check's chance follows the rounded numbers, and is how often it passes") {
  VoyageGame game;
  game.put(red, VoyageGame::open_sea);
  game.open("waterspout");
  game.edit_ship(red, [](voyage::Ship& ship) {
    ship.crews[voyage::Crew::navigators].values = {44, 75, 55, 60, 44};
  });
  // The rating is (2 × 8 + 4 + 6 + 6) / 5 = 6, against 5, with faith 4.
  CHECK(game.seen(red).choices.at(1).chance == 45);
  CHECK_FALSE(game.seen(red).advice.at(1).is_wary);
  const Voyage::Rig pressing{voyage::Pace::press, {}};
  int passed = 0;
  for (int dice = 0; dice < 300; ++dice)
    passed += game.after(dice, pressing, Voyage::Choose{"skirt"}).ship().log.items().back().failed
                  ? 0
                  : 1;
  CHECK(std::abs(passed - 195) < 25);
  game.order(red, pressing);
  CHECK(game.forecast().choices.at(1).chance == 65);

  game.edit_ship(red, [](voyage::Ship& ship) {
    ship.crews[voyage::Crew::navigators][voyage::Trait::faith] = 34;
  });
  CHECK(game.seen(red).advice.at(1).choice == "strike");
}

TEST_CASE("Recruits bring their own skill, and deaths change none") {
  voyage::Ship ship = VoyageGame().ship();
  voyage::change_number(ship, "marines.numbers", 3, 1);
  CHECK(ship.crews[voyage::Crew::marines][voyage::Trait::skill] == 35);
  voyage::change_number(ship, "all.numbers", -6, 9);
  CHECK(ship.crews[voyage::Crew::marines].values == std::array{20, 35, 50, 50, 70});
  CHECK(ship.crews[voyage::Crew::surgeons][voyage::Trait::numbers] == 0);
}

TEST_CASE("An answer that leads to another scene keeps the ship where it is") {
  VoyageGame game;
  game.put(red, {0, 0});
  game.open("derelict");
  const Voyage::Sail sail{{5, 0}};
  CHECK(game.after(1, sail, Voyage::Choose{"burn"}).ship().hex == Coord{5, 0});
  game.order(red, sail, Voyage::Choose{"board"});
  CHECK(game.forecast().stops == std::vector<Coord>{{0, 0}, {5, 0}});
  game.play();
  CHECK(game.ship().hex == Coord{0, 0});
}

TEST_CASE(
    "A port greets only a first call, a story's next event comes first, and none comes twice") {
  VoyageGame game;
  for (const char* event : {"regatta", "gunfounder", "becalmed", "shipworm", "crimps-cutter"})
    game.allow(event);
  game.put(red, VoyageGame::free_berth);
  game.play();
  CHECK(news_of_expansions(game.report, red).size() == 1);
  CHECK(game.ship().dialogue);
  CHECK_FALSE(game.after(1).ship().dialogue);

  game.put(red, VoyageGame::open_sea);
  game.edit_ship(red, [](voyage::Ship& ship) { ship.flags = {"ledger"}; });
  std::map<std::string, int> met;
  for (int dice = 0; dice < 200; ++dice)
    ++met[game.after(dice).ship().dialogue.value_or(voyage::OpenScene{}).event];
  CHECK(met.size() == 2);
  CHECK(std::abs(met["crimps-cutter"] - 60) < 20);
}

TEST_CASE("The log keeps its last hundred entries") {
  PlainList<voyage::LogEntry> log;
  for (int turn = 1; turn <= 103; ++turn) log.add({Turn{turn}, "warm-rain"}, voyage::longest_log);
  CHECK(log.size() == 100);
  CHECK(log.items().front().turn == Turn{4});
}
