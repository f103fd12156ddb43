#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "game/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

struct Board;
struct Tidings;

/// Something that happened in a game, for those who listen.
struct News {
  enum class Kind : std::uint8_t {
    turn,
    started,
    paused,
    resumed,
    forced,
    cancelled,
    finished,
    challenge,
    roll_call,
    stand_in,
    announcement,
    rolled_back,
    changed,
    notes,
    orders,
  };

  Kind kind = Kind::changed;
  std::vector<Seat> only;  ///< Empty if it is for all.
};

/// Something that one account is told, whether or not it has a seat afterwards.
struct PersonalNews {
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

using Herald = std::function<void(const Game&, const News&)>;

/// What one command decides. None of it is true until all of it is on disk.
struct Change {
  Game game;                                     ///< As it will be.
  Instant now;                                   ///< When the command entered the queue.
  std::vector<std::function<void(Db&)>> writes;  ///< Beside the game itself.
  std::vector<News> news;
  std::vector<PersonalNews> personal_news;
  std::shared_ptr<const Board> board;      ///< Set if a turn opens.
  std::shared_ptr<const Tidings> tidings;  ///< Set if a turn was played.

  void announce(News::Kind kind, std::vector<Seat> only = {}) {
    news.push_back({kind, std::move(only)});
  }
  void tell(const User& reader, PersonalNews::Kind kind, std::optional<User> answerer = {}) {
    personal_news.push_back({kind, reader, std::move(answerer)});
  }
};

/// Follows every change to every game.
class Chronicler {
 public:
  virtual ~Chronicler() = default;

  /// Runs on the writer's thread, in the change's own transaction. What it returns, if anything,
  /// is called on the network thread once that is on disk.
  virtual std::function<void()> record(Db& db, const Game& before, const Change& change) = 0;
};

}  // namespace hexmarch::server
