#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/clock.hpp"
#include "game/board.hpp"
#include "game/change.hpp"
#include "game/games.hpp"
#include "game/schedule.hpp"

namespace hexmarch::server {

/// A game in memory. It takes one command at a time, in the order they came, and finishes each
/// before the next: decide, commit, change memory, announce.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
 public:
  LiveGame(Games& games, GameRef game) : games_(games), game_(std::move(game)) {}

  /// The last committed state.
  [[nodiscard]] const GameRef& game() const { return game_; }
  [[nodiscard]] bool idle() const { return queue_.idle(); }

  /// The open turn's, if it is in memory.
  [[nodiscard]] const BoardRef& board_if_loaded() const { return board_; }
  Task<BoardRef> board_of(GameRef game);

  Task<GameRef> run(std::function<Task<>(Change&)> decide);

  Task<> decide_save(Change& change, const SaveOrders& save);
  Task<> decide_step(Change& change, Step step);
  Task<> decide_rollback(Change& change, const User& admin, Turn turn);

  /// Sets the alarm for the next step.
  void schedule(Duration at_least = {});

 private:
  Task<> catch_up(Instant now);
  Task<> take_due_steps(Instant now);
  Task<> move_on(Instant now);
  Task<> commit(Change& change);

  Games& games_;
  GameRef game_;
  BoardRef board_;
  Gate queue_;
};

}  // namespace hexmarch::server
