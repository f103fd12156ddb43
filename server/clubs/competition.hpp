#pragma once

#include <optional>
#include <vector>

#include "model/tournament.hpp"

namespace hexmarch::server {

// Scores and standings, as functions of values.

/// Points are counted in parts, so that any table's shares are whole.
inline constexpr int parts_per_point = 120;

struct Competitor {
  bool active = true;  ///< Still to be paired.
  std::optional<ClanId> clan;
};

/// A tournament that has started.
struct Competition {
  Format format = Format::swiss;
  int table_size = 2;
  std::optional<int> planned_rounds;
  std::vector<Competitor> competitors;  ///< By seed.
  std::vector<Round> rounds;

  [[nodiscard]] int size() const { return static_cast<int>(competitors.size()); }
  [[nodiscard]] const Competitor& at(int seed) const {
    return competitors.at(static_cast<std::size_t>(seed - 1));
  }
};

struct Rank {
  int seed = 0;
  int points = 0;  ///< In parts, as is the next.
  double tie_break = 0;
  int games = 0;
  int wins = 0;
  int byes = 0;
  bool knocked_out = false;
};

struct ClanRank {
  ClanId clan;
  int points = 0;
  int players = 0;
};

Competition competition_of(const Tournament& tournament, const std::vector<Entry>& entries,
                           std::vector<Round> rounds);

/// Notes the places of a game that is over. If it was cancelled, all share the first.
void score_table(Table& table, const Game& game);

/// The share of its rivals that it beat, with half for a tie. So every size pays the same mean.
int points_at(const Competition& competition, const Table& table, const TableSeat& seat);

/// The seed that goes on from a knockout's table: by place, then standing, then seed.
std::optional<int> winner_of(const Table& table);

/// The best first.
std::vector<Rank> rank_competitors(const Competition& competition);

/// Adds up the points of each clan's best so many. Ties go to the one with the best player.
std::vector<ClanRank> rank_clans(const Competition& competition, const std::vector<Rank>& ranks,
                                 const std::vector<ClanId>& clans, int best);

}  // namespace hexmarch::server
