#include "cli/series_report.hpp"

#include <fmt/format.h>

#include <iostream>
#include <set>

#include "arena/arena_table.hpp"
#include "cli/bot_names.hpp"
#include "cli/tower_tally.hpp"

namespace hexmarch::server {
namespace {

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

}  // namespace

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
  if (report.contains("ratings")) print_arena_table(report);
}

}  // namespace hexmarch::server
