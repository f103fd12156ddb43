#include "clubs/competition.hpp"

#include <algorithm>
#include <tuple>

#include "game/absence.hpp"

namespace hexmarch::server {
namespace {

/// What the finished tables give one competitor.
struct Tally : Rank {
  int stage = 0;  ///< In a knockout, twice the last round that it sat in, and 1 more if it is in.
  int last_place = 0;
};

template <class Visit>
void for_each_sitting(const Competition& competition, Visit visit) {
  for (int number = 1; const Round& round : competition.rounds) {
    for (const Table& table : round) {
      for (const TableSeat& seat : table.seats) visit(number, table, seat);
    }
    ++number;
  }
}

bool wins_alone(const Table& table, const TableSeat& seat) {
  return seat.place == 1 && !seat.no_show &&
         std::ranges::count(table.seats, 1, &TableSeat::place) == 1;
}

/// Two for a win and one for a tie.
int halves_against(const TableSeat& seat, const TableSeat& rival) {
  if (seat.no_show || seat.place > rival.place) return 0;
  return seat.place == rival.place ? 1 : 2;
}

Tally& tally_of(std::vector<Tally>& tallies, int seed) {
  return tallies.at(static_cast<std::size_t>(seed - 1));
}

std::vector<Tally> tally_tables(const Competition& competition) {
  std::vector<Tally> tallies;
  for (int seed = 1; seed <= competition.size(); ++seed) tallies.push_back({{.seed = seed}});
  for_each_sitting(competition, [&](int round, const Table& table, const TableSeat& seat) {
    Tally& tally = tally_of(tallies, seat.seed);
    if (competition.format == Format::knockout) {
      tally.knocked_out = table.done && winner_of(table) != seat.seed;
      tally.stage = (2 * round) + (tally.knocked_out ? 0 : 1);
      tally.last_place = tally.knocked_out ? seat.place : 0;
    }
    if (!table.done) return;
    tally.points += points_at(competition, table, seat);
    ++(table.seats.size() == 1 ? tally.byes : tally.games);
    if (table.seats.size() > 1 && wins_alone(table, seat)) ++tally.wins;
  });
  return tallies;
}

/// In a Swiss, the mean of the rivals' points. In a round robin, the results against those who
/// have as many points.
void add_tie_breaks(const Competition& competition, std::vector<Tally>& tallies) {
  std::vector<int> rivals(tallies.size());
  for_each_sitting(competition, [&](int /*round*/, const Table& table, const TableSeat& seat) {
    Tally& tally = tally_of(tallies, seat.seed);
    for (const TableSeat& rival : table.seats) {
      if (!table.done || rival.seed == seat.seed) continue;
      const int points = tally_of(tallies, rival.seed).points;
      if (competition.format == Format::swiss) {
        tally.tie_break += points;
        ++rivals.at(static_cast<std::size_t>(seat.seed - 1));
      } else if (points == tally.points) {
        tally.tie_break += halves_against(seat, rival) * parts_per_point / 2.0;
      }
    }
  });
  for (std::size_t at = 0; at < tallies.size(); ++at)
    tallies[at].tie_break /= std::max(1, rivals[at]);
}

}  // namespace

Competition competition_of(const Tournament& tournament, const std::vector<Entry>& entries,
                           std::vector<Round> rounds) {
  Competition competition{
      tournament.format, tournament.table_size, tournament.rounds, {}, std::move(rounds)};
  for (const Entry& entry : entries) {
    if (entry.seed)
      competition.competitors.push_back({entry.state == EntryState::checked_in, entry.clan});
  }
  return competition;
}

void score_table(Table& table, const Game& game) {
  std::vector<std::tuple<bool, bool, int>> demerits;
  for (const Player& player : game.players) {
    TableSeat& seat = table.seats.at(demerits.size());
    const auto& result = game.result;
    seat.no_show = result && is_no_show(player);
    seat.standing =
        result ? std::ranges::find(result->standings, player.seat, &Standing::seat)->place : 1;
    const bool won = !result || std::ranges::count(result->winners, player.seat) > 0;
    // One who resigned in the last turn is not out, and the standings still count its land.
    demerits.emplace_back(seat.no_show, result && player.resigned && !player.out,
                          won ? 0 : seat.standing);
  }
  for (std::size_t at = 0; at < demerits.size(); ++at) {
    const auto is_ahead = [&](const auto& other) { return other < demerits[at]; };
    table.seats[at].place = 1 + static_cast<int>(std::ranges::count_if(demerits, is_ahead));
  }
  table.done = true;
}

int points_at(const Competition& competition, const Table& table, const TableSeat& seat) {
  const auto rivals = static_cast<int>(table.seats.size()) - 1;
  if (rivals == 0) return competition.format == Format::knockout ? 0 : parts_per_point;
  int halves = 0;
  for (const TableSeat& rival : table.seats) {
    if (rival.seed != seat.seed) halves += halves_against(seat, rival);
  }
  return parts_per_point * halves / (2 * rivals);
}

std::optional<int> winner_of(const Table& table) {
  const auto best = std::ranges::min_element(table.seats, {}, [](const TableSeat& seat) {
    return std::tuple(seat.place, seat.standing, seat.seed);
  });
  if (!table.done || best == table.seats.end() || best->no_show) return std::nullopt;
  return best->seed;
}

std::vector<Rank> rank_competitors(const Competition& competition) {
  std::vector<Tally> tallies = tally_tables(competition);
  if (competition.format == Format::knockout) {
    std::ranges::sort(tallies, {}, [&](const Tally& one) {
      return std::tuple(-one.stage, one.last_place, !competition.at(one.seed).active, one.seed);
    });
  } else {
    add_tie_breaks(competition, tallies);
    std::ranges::sort(tallies, {}, [](const Tally& one) {
      return std::tuple(-one.points, -one.tie_break, -one.wins, one.seed);
    });
  }
  return {tallies.begin(), tallies.end()};
}

std::vector<ClanRank> rank_clans(const Competition& competition, const std::vector<Rank>& ranks,
                                 const std::vector<ClanId>& clans, int best) {
  std::vector<ClanRank> table;
  const auto row_of = [&](const ClanId& clan) -> ClanRank& {
    const auto row = std::ranges::find(table, clan, &ClanRank::clan);
    return row == table.end() ? table.emplace_back(ClanRank{clan}) : *row;
  };
  for (const Rank& rank : ranks) {
    const auto& clan = competition.at(rank.seed).clan;
    if (!clan) continue;
    ClanRank& row = row_of(*clan);
    if (++row.players <= best) row.points += rank.points;
  }
  for (const ClanId& clan : clans) row_of(clan);
  std::ranges::stable_sort(table, std::greater{}, &ClanRank::points);
  return table;
}

}  // namespace hexmarch::server
