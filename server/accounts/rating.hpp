#pragma once

#include <vector>

#include "model/rating.hpp"

namespace hexmarch::server {

struct RatedSide {
  std::vector<Rating> members;
  int place = 0;  ///< Equals share one.
};

/// The sides after a game, by Weng and Lin's update for the Plackett-Luce model ("A Bayesian
/// Approximation Method for Online Ranking", 2011), with the usual constants.
std::vector<RatedSide> rate(std::vector<RatedSide> sides);

}  // namespace hexmarch::server
