#include "clubs/rounds.hpp"

#include <algorithm>
#include <bit>

namespace hexmarch::server {
namespace {

// Each outweighs whatever a swap could gain by those that follow it.
constexpr std::int64_t cost_of_repeated_bye = 10'000'000'000'000'000;
constexpr std::int64_t cost_of_rematch = 10'000'000'000'000;
constexpr std::int64_t cost_of_clanmates = 10'000'000'000;
constexpr std::int64_t cost_of_further_rematch = 1'000'000'000;

int tables_for(int players, int table_size) { return (players + table_size - 1) / table_size; }
int rounds_for_all_duels(int players) { return players - 1 + (players % 2); }

/// The best first.
std::vector<int> active_seeds(const Competition& competition) {
  std::vector<int> seeds;
  for (const Rank& rank : rank_competitors(competition)) {
    if (competition.at(rank.seed).active && !rank.knocked_out) seeds.push_back(rank.seed);
  }
  return seeds;
}

void add_costs_of_meetings(const Table& table, SeatingCosts& costs) {
  for (const TableSeat& one : table.seats) {
    if (table.seats.size() == 1) costs.at(one.seed, one.seed) += cost_of_repeated_bye;
    for (const TableSeat& other : table.seats) {
      std::int64_t& cost = costs.at(one.seed, other.seed);
      if (one.seed != other.seed)
        cost += cost < cost_of_rematch ? cost_of_rematch : cost_of_further_rematch;
    }
  }
}

std::optional<std::pair<int, int>> find_strangers(const std::vector<int>& seeds,
                                                  const SeatingCosts& costs) {
  for (const int one : seeds) {
    for (const int other : seeds) {
      if (one < other && costs.of(one, other) < cost_of_rematch) return std::pair(one, other);
    }
  }
  return std::nullopt;
}

/// The circle method: one place is fixed, and the others turn by one with each round.
Seating seat_by_circle(const Competition& competition) {
  const int turning = rounds_for_all_duels(competition.size());
  const auto round = static_cast<int>(competition.rounds.size());
  const auto seed_at = [&](int place) { return 1 + ((round + place) % turning); };
  Seating seating{{seed_at(0), turning + 1}};
  for (int place = 1; place <= turning / 2; ++place)
    seating.push_back({seed_at(place), seed_at(turning - place)});
  // With an odd number, whoever meets the fixed place has the round off.
  if (turning == competition.size()) seating.front().pop_back();

  for (auto& table : seating)
    std::erase_if(table, [&](int seed) { return !competition.at(seed).active; });
  std::erase_if(seating, [](const auto& table) { return table.empty(); });
  return seating;
}

Seating seat_knockout(const Competition& competition) {
  const int tables =
      tables_of_knockout(competition.table_size, competition.size()).at(competition.rounds.size());
  std::vector<std::optional<int>> ranked;
  if (competition.rounds.empty()) {
    for (int seed = 1; seed <= competition.size(); ++seed) ranked.emplace_back(seed);
  } else {
    std::ranges::transform(competition.rounds.back(), std::back_inserter(ranked), winner_of);
  }

  Seating seating(static_cast<std::size_t>(tables));
  for (int rank = 0; const std::optional<int>& seed : ranked) {
    auto& table = seating.at(static_cast<std::size_t>(table_for_rank(rank++, tables)));
    if (seed && competition.at(*seed).active) table.push_back(*seed);
  }
  return seating;
}

/// Sizes differ by at most one. In the first round, the strongest are dealt to different tables.
Seating seat_by_search(const Competition& competition, Dice& dice) {
  std::vector<int> seeds = active_seeds(competition);
  const SeatingCosts costs = costs_of_seating(competition);
  if (competition.format == Format::round_robin) {
    // The search only gets better, so beginning with one new meeting makes sure of an end.
    const auto [one, other] = find_strangers(seeds, costs).value();
    std::ranges::stable_partition(
        seeds, [a = one, b = other](int seed) { return seed == a || seed == b; });
  }

  const std::size_t players = seeds.size();
  Seating seating(
      static_cast<std::size_t>(tables_for(static_cast<int>(players), competition.table_size)));
  for (std::size_t at = 0; at < players; ++at) seating[at % seating.size()].push_back(seeds[at]);
  if (!competition.rounds.empty()) {
    auto next = seeds.begin();
    for (auto& table : seating) std::ranges::generate(table, [&] { return *next++; });
  }
  return improve_seating(std::move(seating), costs, dice);
}

/// A Swiss in which all must meet could otherwise run into a round with no fresh pairing.
bool follows_circle(const Competition& competition) {
  if (competition.table_size != 2) return false;
  return competition.format == Format::round_robin ||
         (competition.planned_rounds == rounds_for_all_duels(competition.size()) &&
          std::ranges::all_of(competition.competitors, &Competitor::active));
}

}  // namespace

std::optional<int> plan_rounds(Format format, int table_size, int players,
                               std::optional<int> asked) {
  if (format == Format::knockout)
    return static_cast<int>(tables_of_knockout(table_size, players).size());
  const auto for_all =
      table_size == 2 ? std::optional(rounds_for_all_duels(players)) : std::nullopt;
  if (format == Format::round_robin) return for_all;
  const int rounds = asked.value_or(
      std::max(3, static_cast<int>(std::bit_width(static_cast<unsigned>(players - 1)))));
  return std::min(rounds, for_all.value_or(rounds));
}

std::vector<int> tables_of_knockout(int table_size, int players) {
  // Duels have all their byes in the first round.
  if (table_size == 2) players = static_cast<int>(std::bit_ceil(static_cast<unsigned>(players)));
  std::vector<int> tables{tables_for(players, table_size)};
  while (tables.back() > 1) tables.push_back(tables_for(tables.back(), table_size));
  return tables;
}

int table_for_rank(int rank, int tables) {
  return (rank / tables) % 2 == 0 ? rank % tables : tables - 1 - (rank % tables);
}

SeatingCosts costs_of_seating(const Competition& competition) {
  SeatingCosts costs(competition.size());
  const std::vector<Rank> ranks = rank_competitors(competition);
  for (std::int64_t above_last = std::ssize(ranks); const Rank& one : ranks) {
    const auto& clan = competition.at(one.seed).clan;
    for (const Rank& other : ranks) {
      const std::int64_t gap = one.points - other.points;
      const bool are_clanmates = clan && clan == competition.at(other.seed).clan;
      costs.at(one.seed, other.seed) = (gap * gap) + (are_clanmates ? cost_of_clanmates : 0);
    }
    costs.at(one.seed, one.seed) = (std::int64_t{1000} * one.points) + --above_last;
  }
  for (const Round& round : competition.rounds) {
    for (const Table& table : round) add_costs_of_meetings(table, costs);
  }
  return costs;
}

bool is_decided(const Competition& competition) {
  const std::vector<int> seeds = active_seeds(competition);
  if (seeds.size() < 2) return true;
  if (competition.planned_rounds)
    return std::ssize(competition.rounds) >= *competition.planned_rounds;
  return !find_strangers(seeds, costs_of_seating(competition));
}

Round pair_next_round(const Competition& competition, Dice dice) {
  Seating seating;
  if (competition.format == Format::knockout) {
    seating = seat_knockout(competition);
  } else {
    seating = follows_circle(competition) ? seat_by_circle(competition)
                                          : seat_by_search(competition, dice);
    std::ranges::stable_partition(seating, [](const auto& table) { return table.size() > 1; });
  }

  Round round;
  for (std::vector<int>& seeds : seating) {
    dice.shuffle(seeds);
    Table& table = round.emplace_back(Table{.done = seeds.size() < 2});
    for (const int seed : seeds) table.seats.push_back({.seed = seed, .place = table.done ? 1 : 0});
  }
  return round;
}

}  // namespace hexmarch::server
