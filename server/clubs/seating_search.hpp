#pragma once

#include <cstdint>
#include <vector>

#include "hexmarch/dice.hpp"

namespace hexmarch::server {

/// The seeds at each table.
using Seating = std::vector<std::vector<int>>;

/// What it costs for two seeds to share a table; or for one, named twice, to sit alone.
class SeatingCosts {
 public:
  explicit SeatingCosts(int seeds)
      : side_(static_cast<std::size_t>(seeds) + 1), costs_(side_ * side_) {}

  [[nodiscard]] std::int64_t of(int one, int other) const { return costs_[index(one, other)]; }
  std::int64_t& at(int one, int other) { return costs_[index(one, other)]; }
  [[nodiscard]] std::int64_t of_table(const std::vector<int>& table) const;

 private:
  [[nodiscard]] std::size_t index(int one, int other) const {
    return (static_cast<std::size_t>(one) * side_) + static_cast<std::size_t>(other);
  }

  std::size_t side_;
  std::vector<std::int64_t> costs_;
};

/// Swaps players between tables while that lowers the cost, and then tries again from random
/// swaps. Its work is bounded, whatever the number of players.
Seating improve_seating(Seating seating, const SeatingCosts& costs, Dice& dice);

}  // namespace hexmarch::server
