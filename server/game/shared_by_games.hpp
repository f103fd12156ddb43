#pragma once

#include "base/callbacks.hpp"
#include "base/clock.hpp"
#include "base/fair_workers.hpp"
#include "game/arriving_saves.hpp"
#include "game/change.hpp"
#include "game/turn_state_cache.hpp"
#include "game/uptime.hpp"

namespace hexmarch::server {

/// How the rest of the server follows the games.
struct GameListeners {
  EventSink publish;
  std::vector<ChangeRecorder*> recorders;
  /// Told how long after its deadline a turn's result was on disk.
  std::function<void(Duration)> on_deadline_met;

  [[nodiscard]] Callbacks record(Db& db, const Game& before, const Change& change) const {
    Callbacks once_stored;
    for (ChangeRecorder* const recorder : recorders)
      once_stored.add(recorder->record(db, before, change));
    return once_stored;
  }
};

/// What the live games share.
struct SharedByGames {
  Store& store;
  FairWorkers& workers;
  Clock& clock;
  GameListeners listeners;
  /// Has a game look at the clock, through its queue.
  std::function<Task<>(GameId)> wake;
  ArrivingSaves arriving_saves;
  Uptime uptime;
  /// When thousands share a deadline, this leaves room in the writer's queue for requests.
  Semaphore commits{256};
  TurnStateCache turn_states;
};

}  // namespace hexmarch::server
