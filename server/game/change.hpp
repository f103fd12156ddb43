#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "model/game.hpp"
#include "model/game_event.hpp"
#include "model/truce.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

struct TurnState;
struct TurnAlerts;

/// Something that one account is told, whether or not it has a seat afterwards.
struct AccountEvent {
  enum class Kind : std::uint8_t {
    seat_assigned,
    seat_claimed,
    seat_lost_to_substitute,
    seat_lost_to_admin,
    seat_emptied,
    roll_call_missed,
    challenge_lapsed,
    challenge_accepted,
    challenge_declined,
  };
  Kind kind = Kind::seat_assigned;
  User reader;
  std::optional<User> answerer;  ///< Of a challenge.
};

using EventSink = std::function<void(const Game&, const GameEvent&)>;

/// What one command decides. None of it is true until all of it is on disk.
struct Change {
  Game game;                                     ///< As it will be.
  Instant now;                                   ///< When the command entered the queue.
  std::vector<std::function<void(Db&)>> writes;  ///< Beside the game itself.
  std::vector<GameEvent> events;
  std::vector<AccountEvent> account_events;
  std::vector<TruceNews> truce_news;
  std::shared_ptr<const TurnState> state;    ///< Set if a turn opens.
  std::shared_ptr<const TurnAlerts> alerts;  ///< Set if a turn was played.

  void announce(GameEvent::Kind kind, std::vector<Seat> only = {}) {
    events.push_back({kind, std::move(only)});
  }
  void tell(const User& reader, AccountEvent::Kind kind, std::optional<User> answerer = {}) {
    account_events.push_back({kind, reader, std::move(answerer)});
  }
};

/// Follows every change to every game.
class ChangeRecorder {
 public:
  virtual ~ChangeRecorder() = default;

  /// Runs on the writer's thread, in the change's own transaction. What it returns, if anything,
  /// is called on the network thread once that is on disk.
  virtual std::function<void()> record(Db& db, const Game& before, const Change& change) = 0;
};

}  // namespace hexmarch::server
