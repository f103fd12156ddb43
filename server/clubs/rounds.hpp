#pragma once

#include <optional>
#include <vector>

#include "clubs/competition.hpp"
#include "clubs/seating_search.hpp"

namespace hexmarch::server {

// Who meets whom.

/// Nothing for a round robin at larger tables, which goes on until all have met.
std::optional<int> plan_rounds(Format format, int table_size, int players,
                               std::optional<int> asked);

/// How many tables each round of a knockout has.
std::vector<int> tables_of_knockout(int table_size, int players);

/// Deals the best to the first table, the next to the second, and so on to and fro. All count from
/// 0.
int table_for_rank(int rank, int tables);

/// Rematches and repeated byes cost most, then clanmates, then gaps in points.
SeatingCosts costs_of_seating(const Competition& competition);

/// Whether no round follows the last, which must be done.
bool is_decided(const Competition& competition);

/// For a competition that is not decided. A table of fewer than two is done at once.
Round pair_next_round(const Competition& competition, Dice dice);

}  // namespace hexmarch::server
