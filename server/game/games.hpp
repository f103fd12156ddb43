#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

#include "base/clock.hpp"
#include "base/fair_workers.hpp"
#include "game/arriving_saves.hpp"
#include "game/change.hpp"
#include "game/turn_state_cache.hpp"
#include "game/uptime.hpp"
#include "hexmarch/orders.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

class LiveGame;
struct NewGames;

struct SubmittedList {
  OrderList orders;
  bool ready = false;
};

struct SaveOrders {
  User user;
  Turn turn;
  std::optional<Revision> replaces;
  Instant arrived_at;

  /// Called in the game's queue, so that a list keeps its place however long it takes to read.
  std::function<SubmittedList()> read;
  std::size_t bytes = 0;
};

/// Every game. Those that are not over are kept in memory.
class Games {
 public:
  Games(const Executor& executor, Store& store, FairWorkers& workers, Clock& clock,
        EventSink publish, ChangeRecorder& recorder);

  /// Loads the games, and makes up for the time that the server was down.
  Task<> start();

  Task<std::vector<GameRef>> create(NewGames creation);

  /// The last committed state. It does not wait in the game's queue.
  Task<GameRef> find(GameId id);

  /// Queues a command, and returns the game when that and all that follows from it is on disk.
  template <Borrowing Decide>
  Task<GameRef> change(const GameId& id, Decide decide) {
    return run_at_once(id, decide);
  }

  Task<Revision> save_orders(GameId id, SaveOrders save);
  Task<GameRef> force_resolve(GameId id, User asker, Turn turn);
  Task<GameRef> roll_back(GameId id, User admin, Turn turn);

  /// Shows the user as it now is in all its games, and takes a deactivated one out of them.
  Task<> refresh_user(User user, std::optional<User> admin = std::nullopt);

  /// All that an alarm does, so a stale one is harmless.
  Task<> look_at_clock(GameId id);

  [[nodiscard]] std::shared_ptr<LiveGame> find_live(const GameId& id) const;
  [[nodiscard]] std::size_t live_count() const { return live_.size(); }

  Store& store;
  FairWorkers& workers;
  Clock& clock;
  EventSink publish;
  ChangeRecorder& recorder;

  /// Told how long after its deadline a turn's result was on disk.
  std::function<void(Duration)> on_deadline_met = [](Duration /*lag*/) {};

  /// When thousands share a deadline, this leaves room in the writer's queue for requests.
  Semaphore commits{256};
  ArrivingSaves arriving_saves;
  TurnStateCache turn_states;
  Uptime uptime;

 private:
  Task<GameRef> run(GameId id, Instant arrived_at,
                    std::function<Task<>(LiveGame&, Change&)> decide);
  Task<GameRef> run_at_once(GameId id, std::function<void(Change&)> decide);
  std::shared_ptr<LiveGame> adopt(GameRef game);
  void note_lost_time(Instant since);
  [[nodiscard]] std::optional<Instant> lost_since(Instant now) const;

  std::unordered_map<GameId, std::shared_ptr<LiveGame>> live_;
  Executor executor_;
};

}  // namespace hexmarch::server
