#include <fmt/format.h>
#include <unistd.h>

#include <boost/algorithm/string/split.hpp>
#include <exception>
#include <iostream>
#include <mutex>
#include <set>
#include <thread>

#include "base/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/tower_tally.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/series.hpp"

namespace hexmarch::server {
namespace {

struct SimulateOptions {
  std::string bots = "normal";
  std::optional<int> players;
  int games = 100;
  std::optional<int> threads;
  std::string rules = "{}";
  std::optional<int> turn_limit;
  bool fog = false;

  bool json = false;
  Series series{.world = {.seed = 1}};
};

std::string name_of_bot(const Bot& bot) {
  std::string name(skill_names.at(static_cast<std::size_t>(bot.skill)));
  if (bot.character != Character::plain)
    (name += ':') += character_names.at(static_cast<std::size_t>(bot.character));
  if (bot.reads) name += ":reader";
  if (bot.classic) name += ":classic";
  for (const std::string& style : bot.styles) name += ':' + style;
  return name;
}

/// Where a word stands among some names, if it is one of them.
template <class Enum>
std::optional<Enum> find_named(const auto& names, std::string_view word) {
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

[[noreturn]] void refuse_bot(std::string_view name) {
  throw std::invalid_argument(fmt::format(
      "--bots takes easy, normal, hard and master, alone or with :raider, :builder, :turtle, "
      ":warlord, :reader, :classic or a style of an expansion in --rules, not \"{}\"",
      name));
}

Bot read_bot(std::string_view name, const Ruleset& rules) {
  name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
  name = name.substr(0, name.find_last_not_of(' ') + 1);
  std::vector<std::string> words;
  boost::split(words, name, [](char letter) { return letter == ':'; });
  const auto skill = find_named<Skill>(skill_names, words.front());
  if (!skill) refuse_bot(name);

  Bot bot{*skill};
  for (const std::string& word : std::span(words).subspan(1)) {
    if (const auto character = find_named<Character>(character_names, word)) {
      bot.character = *character;
    } else if (word == "reader" || word == "classic") {
      (word == "reader" ? bot.reads : bot.classic) = true;
    } else {
      bot.styles.push_back(word);
    }
  }
  if (bot.reads && (bot.classic || bot.character != Character::plain)) refuse_bot(name);
  try {
    setup_in_styles(rules, bot.styles);
  } catch (const InvalidInput&) {
    refuse_bot(name);
  }
  return bot;
}

/// The named bots take the seats in turn.
std::vector<Bot> seat_bots(const SimulateOptions& options, const Ruleset& rules) {
  std::vector<std::string> names;
  boost::split(names, options.bots, [](char letter) { return letter == ','; });
  std::vector<Bot> named;
  named.reserve(names.size());
  for (const std::string& name : names) named.push_back(read_bot(name, rules));
  const int count = static_cast<int>(named.size());
  detail::require_between("the number of --bots", count, 1, max_seats);
  const int players = options.players.value_or(std::max(count, rules.least_seats()));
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

/// Hands out a series' games to threads, and adds up the results.
class SeriesRun {
 public:
  SeriesRun(const Series& series, int games)
      : series_(series), odds_(series.rules), games_(games), end_(games) {}

  /// Throws whatever the first game to fail threw.
  Score play(int threads) {
    {
      std::vector<std::jthread> workers(static_cast<std::size_t>(std::min(threads, games_)));
      for (std::jthread& worker : workers) worker = std::jthread([this] { work(); });
    }
    if (shows_progress_) std::cerr << "\r\033[K";
    if (failure_) std::rethrow_exception(failure_);
    return score_;
  }

  [[nodiscard]] const TowerTally& towers() const { return towers_; }

 private:
  void work() {
    while (const std::optional<int> game = claim()) {
      try {
        TowerTally towers(series_.rules);
        const auto on_turn = [&](const Report& report) { towers.add_turn(report); };
        record(*game, series_.play(*game, odds_, on_turn), towers);
      } catch (const IllegalOrders& illegal) {
        const int seat = illegal.problems().front().seat.number;
        const std::logic_error bug(fmt::format("in game {}, seat {} handed in an illegal list. {}",
                                               *game + 1, seat, describe_error(illegal)));
        fail(*game, std::make_exception_ptr(bug));
      } catch (...) {
        fail(*game, std::current_exception());
      }
    }
  }

  std::optional<int> claim() {
    const std::scoped_lock lock(mutex_);
    return next_ < end_ ? std::optional(next_++) : std::nullopt;
  }

  void record(int game, const MatchResult& result, const TowerTally& towers) {
    const std::scoped_lock lock(mutex_);
    towers_.add_game(towers, result.result.reason);
    score_.add(result, series_.bots_in(game));
    if (!shows_progress_) return;
    constexpr int width = 40;
    const std::string bar(static_cast<std::size_t>(width * score_.games() / games_), '#');
    std::cerr << fmt::format("\r[{:<{}}] {} of {} games", bar, width, score_.games(), games_);
  }

  void fail(int game, const std::exception_ptr& failure) {
    const std::scoped_lock lock(mutex_);
    if (game >= end_) return;
    end_ = game;
    failure_ = failure;
  }

  const Series& series_;
  const OddsTable odds_;
  const int games_;
  const bool shows_progress_ = isatty(STDERR_FILENO) != 0;
  std::mutex mutex_;
  int next_ = 0;
  int end_;
  Score score_;
  TowerTally towers_{series_.rules};
  std::exception_ptr failure_;
};

Json write_score(const Series& series, Score score) {
  const int games = score.games();
  const auto row = [&](const char* key, const Json& name, int count) {
    const auto [low, high] = wilson_interval(count, games);
    return Json{{key, name},
                {"games", count},
                {"share", 1.0 * count / games},
                {"low", low},
                {"high", high}};
  };

  Json report{{"games", games}, {"worlds", games / series.games_per_world()}};
  std::vector reasons{Ending::held, Ending::fallen};
  if (series.rules.has_war) {
    reasons = {Ending::last_standing, Ending::conquest, Ending::turn_limit, Ending::stalemate};
    for (const Bot& bot : std::set(series.bots.begin(), series.bots.end()))
      report["wins_by_bot"].push_back(row("bot", name_of_bot(bot), score.wins_by_bot[bot]));
    for (Seat seat{1}; seat.number <= std::ssize(series.bots); ++seat.number) {
      report["wins_by_seat"].push_back(row("seat", seat.number, score.wins_by_seat[seat]));
    }
    report["shared_wins"] = score.shared;
  }
  for (const Ending reason : reasons) {
    const auto name = ending_names.at(static_cast<std::size_t>(reason));
    report["endings"].push_back(row("reason", name, score.endings[reason]));
  }
  report["turns"] = {{"least", score.turns_for(0)},
                     {"median", score.turns_for(50)},
                     {"p95", score.turns_for(95)},
                     {"most", score.turns_for(100)}};
  return report;
}

void print_shares(std::string_view title, const Json& rows, const char* key) {
  std::cout << fmt::format("\n{:<17}{:>8}{:>8}   95% interval\n", title, "games", "share");
  for (const Json& row : rows) {
    const auto percent = [&](const char* member) { return 100 * row.at(member).get<double>(); };
    const Json& name = row.at(key);
    std::cout << fmt::format("  {:<15}{:>8}{:>7.1f}%  {:>5.1f} to {:.1f}%\n",
                             name.is_string() ? name.get<std::string>() : name.dump(),
                             row.at("games").get<int>(), percent("share"), percent("low"),
                             percent("high"));
  }
}

void print_score(const Json& report) {
  const auto count = [&](const char* member) { return report.at(member).get<int>(); };
  const auto turns = [&](const char* member) { return report.at("turns").at(member).get<int>(); };
  std::cout << fmt::format("Games: {}. Worlds: {}.\n", count("games"), count("worlds"));
  if (report.contains("wins_by_bot")) {
    print_shares("Won by bot", report.at("wins_by_bot"), "bot");
    print_shares("Won by seat", report.at("wins_by_seat"), "seat");
  }
  print_shares("Ended by", report.at("endings"), "reason");
  std::cout << fmt::format("\nTurns: least {}, median {}, 95% within {}, most {}.\n",
                           turns("least"), turns("median"), turns("p95"), turns("most"));
  if (report.contains("towers")) print_towers(report.at("towers"));
  if (report.value("shared_wins", 0) > 0) {
    std::cout << fmt::format("Shared wins, counted for nobody: {}.\n", count("shared_wins"));
  }
}

int simulate(const SimulateOptions& options) {
  constexpr int max_games = 1'000'000;
  constexpr int max_threads = 256;
  Series series = options.series;
  series.rules = rules_of(options);
  series.bots = seat_bots(options, series.rules);
  blame_rules([&] { check_teams(series.rules, static_cast<int>(series.bots.size())); });

  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  const int threads = options.threads.value_or(std::clamp(cores, 1, max_threads));
  detail::require_between("--threads", threads, 1, max_threads);
  detail::require_between("--games", options.games, 1, max_games);

  // Every bot plays every seat of a world, or the luck of the last world would not cancel out.
  const int round = series.games_per_world();
  const int games = (options.games + round - 1) / round * round;
  SeriesRun run(series, games);
  Json report = write_score(series, run.play(threads));
  if (!series.rules.has_war) report["towers"] = run.towers().write();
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

}  // namespace hexmarch::server
