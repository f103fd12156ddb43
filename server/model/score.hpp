#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/game.hpp"

namespace hexmarch::server {

/// How far an endless siege has come.
struct SiegeScore {
  int waves = 0;
  bool counts = false;  ///< For the table of best scores, once the game is finished.

  static void members(auto& it, auto each) {
    each("waves", it.waves);
    each("counts", it.counts);
  }
};

/// Nothing for any other game.
std::optional<SiegeScore> score_of(const Game& game);

/// Which table of best scores.
struct ScoreTable {
  std::string difficulty;
  int seats = 1;
  int version = 1;
};

struct BestScore {
  int waves = 0;
  Instant played_at;
  std::optional<GameId> game;  ///< Nothing for a private one, whose link is its key.
  std::vector<User> players;
};

}  // namespace hexmarch::server
