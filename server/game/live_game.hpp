#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/clock.hpp"
#include "game/change.hpp"
#include "game/games.hpp"
#include "game/schedule.hpp"
#include "game/turn_state.hpp"

namespace hexmarch::server {

/// A game in memory. It takes one command at a time, in the order they came, and finishes each
/// before the next: decide, commit, change memory, announce.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
 public:
  LiveGame(SharedByGames& shared, GameRef game)
      : shared_(shared), game_(std::move(game)), state_(shared.turn_states) {}

  /// The last committed state.
  [[nodiscard]] const GameRef& game() const { return game_; }
  [[nodiscard]] bool idle() const { return queue_.idle(); }

  [[nodiscard]] MapRef map_if_loaded() const { return state_.get() ? state_.get()->map : nullptr; }
  Task<TurnStateRef> state_of(const Lease& lease, GameRef game);

  Task<GameRef> run(Instant arrived_at, std::function<Task<>(Change&)> decide);

  Task<> decide_save(Change& change, const SaveOrders& save);
  Task<> decide_step(Change& change, Step step);
  Task<> decide_rollback(Change& change, const User& admin, Turn turn);

  /// The game's clock stood still from then until it is next looked at.
  void note_lost_time(Instant since);
  [[nodiscard]] std::optional<Instant> lost_since() const { return lost_since_; }

  /// For a game that has just been loaded. It takes no step, since one may take long.
  Task<> restore_time_and_schedule();

 private:
  /// Sets the alarm for the next step.
  void schedule(Duration at_least = {});
  Task<Lease> lease_for_turn(Effort effort) const;
  Task<Blob> check_list(Seat seat, const OrderList& list);
  Task<> restore_lost_time();
  Task<> catch_up(Instant now);
  Task<> take_due_steps(Instant now);
  Task<> move_on(Instant now);
  Task<> commit(Change& change);
  Task<Callbacks> store_change(const Change& change);

  SharedByGames& shared_;
  GameRef game_;
  TurnStateCache::Slot state_;
  std::optional<Instant> lost_since_;
  Semaphore queue_;
};

}  // namespace hexmarch::server
