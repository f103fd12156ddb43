#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "accounts/user.hpp"
#include "hexmarch/ending.hpp"

namespace hexmarch::server {

using GameId = std::string;
using GameNumber = std::int64_t;  ///< The store's key. Later games have higher numbers.
using Revision = std::int64_t;

enum class Status : std::uint8_t { open, running, paused, finished, cancelled };
inline constexpr std::array<std::string_view, 5> status_names{"open", "running", "paused",
                                                              "finished", "cancelled"};

enum class PauseCause : std::uint8_t { request, fault };
inline constexpr std::array<std::string_view, 2> pause_cause_names{"request", "fault"};

struct Pause {
  PauseCause cause = PauseCause::request;
  Duration time_left{};
  bool operator==(const Pause&) const = default;
};

/// What a seat has handed in for the open turn, but for the list itself.
struct Handed {
  Revision revision = 0;
  bool saved = false;
  bool ready = false;
  bool operator==(const Handed&) const = default;
};

struct Player {
  Seat seat;
  std::optional<User> account;  ///< Nothing for the computer.
  bool out = false;
  bool resigned = false;
  bool draw = false;
  Handed handed;

  /// A player who resigns is not out until the turn ends, but has no more say.
  [[nodiscard]] bool plays_on() const { return !out && !resigned; }
  [[nodiscard]] bool is(const User& user) const { return account && account->id == user.id; }
  [[nodiscard]] std::string name() const {
    return account ? account->name : "Computer " + std::to_string(seat.number);
  }
  bool operator==(const Player&) const = default;
};

/// What is settled when a game is created.
struct Setup {
  GameNumber number = 0;
  GameId id;
  std::string name;
  User creator;
  Instant created_at;
  int seats = 0;
  Duration turn_length{};
  std::string skill = "normal";  ///< The computer's.
  Ruleset rules;
  int width = 0;
  int height = 0;
  std::optional<std::uint64_t> map_seed;
  int hexes_to_win = 0;
};

/// Where a game stands.
struct Progress {
  Status status = Status::open;
  Turn turn;
  std::optional<std::string> seed_hash;
  std::optional<Instant> deadline;  ///< Set while running.
  Instant deadline_set_at;
  std::optional<Pause> pause;  ///< Set while paused.
  std::optional<Result> result;
  bool operator==(const Progress&) const = default;
};

/// All of a game but its map, positions, lists and seeds.
struct Game : Progress {
  std::shared_ptr<const Setup> setup;
  std::vector<Player> players;  ///< The taken seats, in order.

  [[nodiscard]] bool is_under_way() const {
    return status == Status::running || status == Status::paused;
  }
  [[nodiscard]] bool is_over() const {
    return status == Status::finished || status == Status::cancelled;
  }
  [[nodiscard]] bool is_full() const { return std::ssize(players) == setup->seats; }
  [[nodiscard]] bool is_foggy() const { return setup->rules.fog && !is_over(); }

  [[nodiscard]] const Player* find(Seat seat) const {
    const auto player = std::ranges::find(players, seat, &Player::seat);
    return player == players.end() ? nullptr : &*player;
  }

  /// The seat must be taken.
  Player& at(Seat seat) { return *std::ranges::find(players, seat, &Player::seat); }

  /// `nobody` for an onlooker.
  [[nodiscard]] Seat seat_of(const User& user) const {
    const auto player =
        std::ranges::find_if(players, [&](const auto& one) { return one.is(user); });
    return player == players.end() ? nobody : player->seat;
  }
};

/// A committed state. It never changes, so any thread may read it.
using GameRef = std::shared_ptr<const Game>;

}  // namespace hexmarch::server
