#pragma once

#include <vector>

#include "model/score.hpp"

namespace hexmarch::server {
class Db;
}

namespace hexmarch::server::store {

/// The best of each set of players, highest and then earliest first. A game is left out once one of
/// its accounts is banned or deleted.
std::vector<BestScore> load_best_scores(Db& db, const ScoreTable& table, int limit);

}  // namespace hexmarch::server::store
