#pragma once

#include <cstdint>

namespace hexmarch::detail {

/// How far master searches for one seat. Work is counted in passes over one hex, never in time, so
/// that a game repeats.
struct SearchSize {
  static constexpr int most_lists = 10;
  static constexpr int most_rivals = 4;
  /// For all the seats of a game. Each has the share of it that it has of the land.
  static constexpr std::int64_t most_work_in_turn = 8'000'000;

  int lists = most_lists;  ///< In each side's pool.
  int rivals = most_rivals;

  /// `held` are the hexes of the seat and of those rivals.
  [[nodiscard]] std::int64_t work(std::int64_t held, std::int64_t map_size) const {
    const std::int64_t to_plan = (4 * held) + ((1 + rivals) * map_size / 16);
    const std::int64_t to_try = (held / 2) + (map_size / 64);
    return (lists * to_plan) + (std::int64_t{lists} * lists * to_try);
  }
};

}  // namespace hexmarch::detail
