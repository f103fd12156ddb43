#pragma once

namespace hexmarch::server {

/// A belief about a player's skill: its mean, and how unsure it is.
struct Rating {
  double mu = 25;
  double sigma = 25.0 / 3;

  /// What the skill is almost surely above. The leaderboard ranks by it.
  [[nodiscard]] double score() const { return mu - (3 * sigma); }
};

}  // namespace hexmarch::server
