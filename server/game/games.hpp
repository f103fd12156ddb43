#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

#include "base/clock.hpp"
#include "game/change.hpp"
#include "hexmarch/orders.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

class LiveGame;
struct Founding;

struct SaveOrders {
  User user;
  Turn turn;
  OrderList list;
  bool ready = false;
  std::optional<Revision> replaces;
};

/// Every game. Those that are not over are kept in memory.
class Games {
 public:
  Games(Store& store, Workers& workers, Clock& clock, Herald herald, Chronicler& chronicler)
      : store(store),
        workers(workers),
        clock(clock),
        herald(std::move(herald)),
        chronicler(chronicler) {}

  /// Loads the games, and makes up for the time that the server was down.
  Task<> start();

  /// Notes that the server is up, after making up for any outage since the last time.
  Task<> note_time();

  Task<std::vector<GameRef>> create(Founding founding);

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

  /// Shows the user as it now is in all its games, and takes a barred one out of them.
  Task<> refresh_user(User user, std::optional<User> admin = std::nullopt);

  /// All that an alarm does, so a stale one is harmless.
  Task<> look_at_clock(GameId id);

  [[nodiscard]] std::shared_ptr<LiveGame> find_live(const GameId& id) const;
  [[nodiscard]] Instant last_seen_up() const;
  [[nodiscard]] std::size_t live_count() const { return live_.size(); }

  Store& store;
  Workers& workers;
  Clock& clock;
  Herald herald;
  Chronicler& chronicler;

  /// Told how long after its deadline a turn's result was on disk.
  std::function<void(Duration)> on_deadline_met = [](Duration /*lag*/) {};

  /// When thousands share a deadline, this leaves room in the threads' queues for requests.
  Gate steps{256};

 private:
  Task<GameRef> run(GameId id, std::function<Task<>(LiveGame&, Change&)> decide);
  Task<GameRef> run_at_once(GameId id, std::function<void(Change&)> decide);
  void adopt(GameRef game);
  Task<> beat();

  std::unordered_map<GameId, std::shared_ptr<LiveGame>> live_;
  Instant last_seen_up_;
  bool started_ = false;
};

}  // namespace hexmarch::server
