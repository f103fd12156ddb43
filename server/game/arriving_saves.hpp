#pragma once

#include <functional>
#include <list>
#include <memory>
#include <unordered_map>

#include "base/task.hpp"
#include "model/game.hpp"

namespace hexmarch::server {

/// Saves that have reached this machine, but not yet their game's queue. A turn waits for those
/// that came before its deadline.
class ArrivingSaves {
 public:
  /// Calls back once every request that has arrived so far has had its head read.
  using AfterReading = std::function<void(Resume)>;

  explicit ArrivingSaves(AfterReading after_reading) : after_reading_(std::move(after_reading)) {}

  /// The save counts as arriving for as long as what is returned lives.
  std::shared_ptr<void> announce(const GameId& game, Instant arrived_at);

  Task<> wait_for(GameId game, Instant deadline);

 private:
  struct Save {
    Instant arrived_at;
    std::vector<Resume> waiting;
  };

  AfterReading after_reading_;
  std::unordered_map<GameId, std::list<Save>> by_game_;
};

}  // namespace hexmarch::server
