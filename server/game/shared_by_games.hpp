#pragma once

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
  ChangeRecorder& recorder;
  /// Told how long after its deadline a turn's result was on disk.
  std::function<void(Duration)> on_deadline_met;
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
