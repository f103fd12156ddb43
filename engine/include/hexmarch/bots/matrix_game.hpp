#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "hexmarch/dice.hpp"

namespace hexmarch::detail {

/// What the player who picks a row gains from the one who picks a column.
using Payoffs = std::vector<std::vector<std::int64_t>>;

/// Each side's choices, in order, each as often as it should be played.
struct Mixes {
  std::vector<std::size_t> rows;
  std::vector<std::size_t> columns;
};

/// Nears the mixes that neither side can do better against, by fictitious play: each side, again
/// and again, answers all that the other has played so far.
inline Mixes solve_matrix_game(const Payoffs& payoffs) {
  constexpr int plays = 256;
  std::vector<std::int64_t> row_totals(payoffs.size());
  std::vector<std::int64_t> column_totals(payoffs.front().size());
  Mixes mixes;
  std::size_t row = 0;
  for (int play = 0; play < plays; ++play) {
    for (std::size_t at = 0; at < column_totals.size(); ++at) column_totals[at] += payoffs[row][at];
    const auto column =
        static_cast<std::size_t>(std::ranges::min_element(column_totals) - column_totals.begin());
    for (std::size_t at = 0; at < row_totals.size(); ++at) row_totals[at] += payoffs[at][column];
    row = static_cast<std::size_t>(std::ranges::max_element(row_totals) - row_totals.begin());
    mixes.rows.push_back(row);
    mixes.columns.push_back(column);
  }
  std::ranges::sort(mixes.rows);
  std::ranges::sort(mixes.columns);
  return mixes;
}

}  // namespace hexmarch::detail
