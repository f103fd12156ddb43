#include "arena/arena_table.hpp"

#include <fmt/format.h>

#include <iostream>

#include "accounts/rating.hpp"
#include "api/http/json_writer.hpp"
#include "base/text.hpp"

namespace hexmarch::server {
namespace {

struct ArenaRow {
  std::string name;
  Rating rating;
  int seats = 0;
  int firsts = 0;
  int forfeits = 0;
};

/// A bot with several seats gets the mean of what they earn.
void rate_game(std::map<std::string, ArenaRow>& rows, const std::vector<std::string>& names,
               const std::vector<int>& places) {
  std::vector<RatedSide> sides;
  sides.reserve(names.size());
  for (std::size_t seat = 0; seat < names.size(); ++seat)
    sides.push_back({{rows[names[seat]].rating}, places[seat]});
  sides = rate(std::move(sides));

  for (const std::string& name : names) rows[name].rating = {0, 0};
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    ArenaRow& row = rows[names[seat]];
    const auto seats = static_cast<double>(std::ranges::count(names, names[seat]));
    row.name = names[seat];
    row.rating.mu += sides[seat].members.front().mu / seats;
    row.rating.sigma += sides[seat].members.front().sigma / seats;
    ++row.seats;
    if (places[seat] == 1) ++row.firsts;
  }
}

std::string last_line_of(std::string log) {
  constexpr std::size_t most_bytes = 200;
  log.erase(log.find_last_not_of(" \t\r\n") + 1);
  return std::string(first_bytes(log.substr(log.rfind('\n') + 1), most_bytes));
}

}  // namespace

void ArenaTable::add_game(int number, std::vector<std::string> names, const Result& result,
                          const ProgramSeats& programs) {
  Played game{std::move(names), {}, programs.lost()};
  game.places.resize(game.names.size());
  const auto place_of = [&](Seat seat) -> int& {
    return game.places.at(static_cast<std::size_t>(seat.number - 1));
  };
  for (const Standing& standing : result.standings)
    place_of(standing.seat) =
        std::ranges::count(result.winners, standing.seat) > 0 ? 1 : standing.place;
  for (LostSeat& lost : game.lost) {
    place_of(lost.seat) = max_seats + 1;
    const auto log = programs.logs().find(lost.seat);
    // Quoted as JSON, so that it cannot drive the terminal.
    if (lost.cause == Forfeit::crash && log != programs.logs().end())
      lost.detail += ", after " + to_text(last_line_of(log->second));
  }
  games_[number] = std::move(game);
}

void ArenaTable::write_into(Json& report) const {
  std::map<std::string, ArenaRow> rows;
  Json forfeits = Json::array();
  for (const auto& [number, game] : games_) {
    rate_game(rows, game.names, game.places);
    for (const LostSeat& lost : game.lost) {
      ++rows[lost.program].forfeits;
      forfeits.push_back({{"game", number + 1},
                          {"bot", lost.program},
                          {"seat", lost.seat.number},
                          {"turn", lost.turn.number},
                          {"cause", name_in(forfeit_names, lost.cause)},
                          {"detail", lost.detail}});
    }
  }

  std::vector<ArenaRow> ranked;
  ranked.reserve(rows.size());
  for (const auto& [name, row] : rows) ranked.push_back(row);
  std::ranges::stable_sort(ranked, std::greater{},
                           [](const ArenaRow& row) { return row.rating.score(); });
  for (const ArenaRow& row : ranked) {
    report["ratings"].push_back({{"bot", row.name},
                                 {"score", row.rating.score()},
                                 {"mu", row.rating.mu},
                                 {"sigma", row.rating.sigma},
                                 {"seats", row.seats},
                                 {"firsts", row.firsts},
                                 {"forfeits", row.forfeits}});
  }
  report["forfeits"] = std::move(forfeits);
}

void print_arena_table(const Json& report) {
  constexpr std::size_t most_printed = 10;
  std::cout << fmt::format("\n{:<17}{:>8}{:>8}{:>7}{:>8}{:>8}{:>10}\n", "Rated", "score", "skill",
                           "doubt", "seats", "firsts", "forfeits");
  for (const Json& row : report.at("ratings")) {
    const auto real = [&](const char* member) { return row.at(member).get<double>(); };
    const auto count = [&](const char* member) { return row.at(member).get<int>(); };
    std::cout << fmt::format("  {:<15}{:>8.1f}{:>8.1f}{:>7.1f}{:>8}{:>8}{:>10}\n",
                             row.at("bot").get<std::string>(), real("score"), real("mu"),
                             real("sigma"), count("seats"), count("firsts"), count("forfeits"));
  }

  const Json& forfeits = report.at("forfeits");
  if (!forfeits.empty()) std::cout << "\nForfeits\n";
  for (std::size_t at = 0; at < std::min(forfeits.size(), most_printed); ++at) {
    const Json& one = forfeits[at];
    const auto text = [&](const char* member) { return one.at(member).get<std::string>(); };
    std::cout << fmt::format("  Game {}, turn {}: {} lost by {}: {}\n", one.at("game").get<int>(),
                             one.at("turn").get<int>(), text("bot"), text("cause"), text("detail"));
  }
  if (forfeits.size() > most_printed)
    std::cout << fmt::format("  And {} more, which --json lists.\n",
                             forfeits.size() - most_printed);
}

}  // namespace hexmarch::server
