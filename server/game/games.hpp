#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

#include "game/change.hpp"
#include "game/shared_by_games.hpp"
#include "hexmarch/orders.hpp"

namespace hexmarch::server {

class LiveGame;
struct NewGame;
struct NewGames;
struct OpenedRecord;
struct PlayOn;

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
  std::string tab;  ///< What its sender calls itself, if anything.
};

/// Every game. Those that are not over are kept in memory.
class Games {
 public:
  Games(const Executor& executor, Store& store, FairWorkers& workers, Clock& clock,
        GameListeners listeners, ArrivingSaves::AfterReading after_reading);

  /// Loads the games, and makes up for the time that the server was down.
  Task<> start();
  void stop() { shared_.uptime.stop(); }

  /// Call it before the start.
  void add_recorder(ChangeRecorder& recorder) { shared_.listeners.recorders.push_back(&recorder); }

  Task<std::vector<GameRef>> create(NewGames creation);
  Task<GameRef> keep_opened_record(const OpenedRecord& opened, std::optional<IdempotencyKey> key);
  Task<NewGame> plan_rematch(GameRef game, User asker);
  Task<NewGame> plan_playing_on(const Lease& lease, GameRef game, const PlayOn& wish);

  /// The last committed state. It does not wait in the game's queue.
  Task<GameRef> find(GameId id);

  /// Queues a command, and returns the game when that and all that follows from it is on disk.
  template <Borrowing Decide>
  Task<GameRef> change(const GameId& id, Decide decide) {
    return run_at_once(id, decide);
  }

  /// A turn waits for a save that came in time for as long as what is returned lives.
  std::shared_ptr<void> expect_save(const GameId& id, Instant arrived_at) {
    return shared_.arriving_saves.announce(id, arrived_at);
  }
  Task<Revision> save_orders(GameId id, SaveOrders save);
  Task<GameRef> force_resolve(GameId id, User asker, Turn turn);
  /// Only once for a request that is sent again with the same key.
  Task<GameRef> extend_turn(GameId id, User admin, Duration by, std::optional<IdempotencyKey> key);
  Task<GameRef> roll_back(GameId id, User admin, Turn turn);

  /// Shows the user as it now is in all its games, and takes a deactivated one out of them.
  Task<> refresh_user(User user, std::optional<User> admin = std::nullopt);

  /// Shows titles that the store already has.
  Task<> refresh_titles(const std::map<GameId, std::string>& titles);

  /// Moves a manual clock, and ends when all that fell due is done.
  Task<> advance_clock(Duration by);

  /// Null if the game is over, or unknown.
  [[nodiscard]] GameRef find_in_memory(const GameId& id) const;
  [[nodiscard]] std::size_t live_count() const { return live_.size(); }
  /// Those that are due, and wait behind others.
  [[nodiscard]] std::size_t turns_waiting() const {
    return shared_.workers.waiting(Purpose::turn) + shared_.commits.waiting();
  }

 private:
  friend class TurnReader;

  [[nodiscard]] std::shared_ptr<LiveGame> find_live(const GameId& id) const;
  /// All that an alarm does, so a stale one is harmless.
  Task<> look_at_clock(GameId id);
  Task<GameRef> run(GameId id, Instant arrived_at,
                    std::function<Task<>(LiveGame&, Change&)> decide);
  Task<GameRef> run_at_once(GameId id, std::function<void(Change&)> decide);
  std::shared_ptr<LiveGame> adopt(GameRef game);
  void note_lost_time(Instant since);
  [[nodiscard]] std::optional<Instant> lost_since(Instant now) const;

  SharedByGames shared_;
  std::unordered_map<GameId, std::shared_ptr<LiveGame>> live_;
  Executor executor_;
};

}  // namespace hexmarch::server
