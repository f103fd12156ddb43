#include <fmt/format.h>

#include <boost/algorithm/string/split.hpp>
#include <thread>

#include "arena/supervisor.hpp"
#include "base/catalogue.hpp"
#include "cli/bot_names.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/series_report.hpp"
#include "cli/series_run.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/series.hpp"
#include "maps/review.hpp"

namespace hexmarch::server {
namespace {

struct SimulateOptions {
  std::optional<std::string> bots;
  std::vector<std::string> programs;
  int turn_milliseconds = 2000;
  std::optional<std::string> records;
  std::optional<std::string> map;
  std::optional<int> players;
  int games = 100;
  std::optional<int> threads;
  std::string rules = "{}";
  std::optional<int> turn_limit;
  bool fog = false;

  bool json = false;
  Series series{.world = {.seed = 1}};
};

Programs programs_of(const SimulateOptions& options, const Ruleset& rules) {
  detail::require_between("--turn-milliseconds", options.turn_milliseconds, 1, 3'600'000);
  Programs programs{.time_limit = std::chrono::milliseconds(options.turn_milliseconds)};
  for (const std::string& option : options.programs) add_program(programs, option);
  if (!programs.commands.empty() && !rules.has_war)
    throw std::invalid_argument("--program needs rules of war, in which it has rivals");
  return programs;
}

/// Unless they are named, the programs play each other, and one alone plays `normal`.
std::vector<std::string> names_of_bots(const SimulateOptions& options, const Programs& programs) {
  std::vector<std::string> names;
  if (options.bots)
    return boost::split(names, *options.bots, [](char letter) { return letter == ','; });
  for (const auto& [name, command] : programs.commands) names.push_back(name);
  if (names.size() < 2) names.emplace_back("normal");
  return names;
}

World read_world(const std::string& path) {
  MapFile file = read_json_file(path, read_map_file);
  if (!file.holdings || !maps::seats_of_start(*file.holdings))
    throw std::invalid_argument(name_of_file(path) +
                                ": the map needs a start for two or more players");
  return {std::move(file.map), std::move(*file.holdings)};
}

/// The named bots take the seats in turn.
std::vector<Bot> seat_bots(const SimulateOptions& options, const Series& series,
                           const Programs& programs) {
  const Ruleset& rules = series.rules;
  const std::vector<std::string> names = names_of_bots(options, programs);
  std::vector<Bot> named;
  named.reserve(names.size());
  for (const std::string& name : names) named.push_back(read_bot(name, rules, programs));
  const int count = static_cast<int>(named.size());
  detail::require_between("the number of --bots", count, 1, max_seats);
  for (const auto& [name, command] : programs.commands) {
    if (std::ranges::count(named, name, &Bot::program) == 0)
      throw std::invalid_argument("--bots does not name the program " + name);
  }
  const auto on_map =
      series.only_world ? maps::seats_of_start(series.only_world->start) : std::nullopt;
  const int players =
      options.players.value_or(on_map.value_or(std::max(count, rules.least_seats())));
  if (on_map.value_or(players) != players)
    throw std::invalid_argument(fmt::format("--map is for {} players, not {}", *on_map, players));
  detail::require_between("--players", players, rules.least_seats(), rules.most_seats());
  if (players % count != 0) {
    throw std::invalid_argument(
        fmt::format("--players must be a multiple of the {} bots named, not {}", count, players));
  }
  std::vector<Bot> bots;
  while (std::ssize(bots) < players) bots.insert(bots.end(), named.begin(), named.end());
  return bots;
}

template <class Read>
auto blame_rules(Read read) {
  try {
    return read();
  } catch (const InvalidInput& invalid) {
    throw std::invalid_argument("--rules: " + describe_error(invalid));
  }
}

Ruleset rules_of(const SimulateOptions& options) {
  Ruleset rules = blame_rules([&] {
    const Json json = parse_json(options.rules);
    return read_ruleset(Reader(json));
  });
  if (options.turn_limit.value_or(1) < 1)
    throw std::invalid_argument("--turn-limit must be 1 or more");
  if (options.turn_limit) rules.turn_limit = options.turn_limit;
  rules.fog = rules.fog || options.fog;
  blame_rules([&] { validate(rules); });
  if (rules.has_war && rules.stalemate_turns == 0 && !rules.turn_limit) {
    throw std::invalid_argument(
        "--rules: with no stalemate a game may never end, so give a turn limit");
  }
  return rules;
}

/// Records of two runs must not be mixed up, or the first's written over.
void make_empty_folder(const std::string& folder) {
  std::filesystem::create_directories(folder);
  if (!std::filesystem::is_empty(folder))
    throw std::invalid_argument("--records: " + folder + " is not empty");
}

int simulate(const SimulateOptions& options) {
  constexpr int max_games = 1'000'000;
  constexpr int max_threads = 256;
  Series series = options.series;
  series.rules = rules_of(options);
  if (options.map) {
    series.only_world = read_world(*options.map);
    validate_map_for_expansions(series.only_world->map, series.rules);
  }
  const Programs programs = programs_of(options, series.rules);
  series.bots = seat_bots(options, series, programs);
  blame_rules([&] { check_teams(series.rules, static_cast<int>(series.bots.size())); });

  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  const int threads = options.threads.value_or(std::clamp(cores, 1, max_threads));
  detail::require_between("--threads", threads, 1, max_threads);
  detail::require_between("--games", options.games, 1, max_games);

  // Every bot plays every seat of a world, or the luck of the last world would not cancel out.
  const int round = series.games_per_world();
  const int games = (options.games + round - 1) / round * round;
  if (options.records) make_empty_folder(*options.records);
  SeriesRun run(series, games, programs, options.records);
  Json report = write_score(series, run.play(threads));
  if (!series.rules.has_war) report["towers"] = run.towers().write();
  if (!programs.commands.empty()) run.table().write_into(report);
  if (options.json) {
    print_json(report);
  } else {
    print_score(report);
  }
  return 0;
}

}  // namespace

void add_simulate(const Command& parent) {
  const auto options = std::make_shared<SimulateOptions>();
  const Command command = parent.command("simulate", "Play computer players against each other",
                                         [options] { return simulate(*options); });
  Series& series = options->series;
  command.option("--bots", options->bots, "Skills with commas between, such as master,hard:raider");
  command.each("--program", "NAME=COMMAND", "A bot of your own, which speaks lines of JSON",
               [options](const std::string& program) { options->programs.push_back(program); });
  command.option("--turn-milliseconds", options->turn_milliseconds, "A program's time for a turn");
  command.option("--records", options->records, "A new folder for each game's record");
  command.option("--map", options->map, "A map file with a start, in place of generated worlds");
  command.option("--players", options->players,
                 "2 to 50, or 1 to 6 in a siege; the bots named are repeated to fill them");
  command.option("--games", options->games, "Rounded up, so that sides are swapped on every world");
  command.option("--width", series.world.width, "In hexes, up to 500");
  command.option("--height", series.world.height, "In hexes, up to 500");
  command.option("--continents", series.world.continents, "Many make islands");
  command.option("--empires", series.world.empires, "1 to 3 for each player; 2 or 3 unless set");
  command.option("--seed", series.world.seed, "The same seed gives the same games");
  command.option("--rules", options->rules, R"(A ruleset as in the API, such as '{"cap": 20}')");
  command.option("--turn-limit", options->turn_limit, "None unless set");
  command.option("--threads", options->threads, "One for each core unless set");
  command.flag("--fog", options->fog, "Play with fog");
  command.flag("--natives", series.world.natives, "Natives guard the free towns and cities");

  command.flag("--json", options->json, "Print the report as JSON");
}

void add_supervise(const Command& parent) {
  const auto shell_command = std::make_shared<std::string>();
  const Command command =
      parent.command("supervise", "", [shell_command] { return supervise(*shell_command); });
  command.option("COMMAND", *shell_command, "What the shell is to run");
}

}  // namespace hexmarch::server
