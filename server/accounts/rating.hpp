#pragma once

#include <vector>

namespace hexmarch::server {

/// A belief about a player's skill: its mean, and how unsure it is.
struct Rating {
  double mu = 25;
  double sigma = 25.0 / 3;

  /// What the skill is almost surely above. The leaderboard ranks by it.
  [[nodiscard]] double score() const { return mu - (3 * sigma); }
};

struct RatedSide {
  std::vector<Rating> members;
  int place = 0;  ///< Equals share one.
};

/// The sides after a game, by Weng and Lin's update for the Plackett-Luce model ("A Bayesian
/// Approximation Method for Online Ranking", 2011), with the usual constants.
std::vector<RatedSide> rate(std::vector<RatedSide> sides);

}  // namespace hexmarch::server
