#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/catalogue.hpp"
#include "hexmarch/ending.hpp"
#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/grid.hpp"
#include "model/arrangement.hpp"
#include "model/commander.hpp"
#include "model/computer_player.hpp"
#include "model/terms.hpp"
#include "model/user.hpp"

namespace hexmarch::server {

using GameId = std::string;
using GameNumber = std::int64_t;  ///< The store's key. Later games have higher numbers.
using Revision = std::int64_t;

inline constexpr std::size_t max_title_length = 60;

enum class Status : std::uint8_t { open, running, paused, finished, cancelled };
inline constexpr std::array<std::string_view, 5> status_names{"open", "running", "paused",
                                                              "finished", "cancelled"};

enum class PauseCause : std::uint8_t { request, fault, vote, deserted };
inline constexpr std::array<std::string_view, 4> pause_cause_names{"request", "fault", "vote",
                                                                   "deserted"};

enum class CancelCause : std::uint8_t { request, expired, declined };
inline constexpr std::array<std::string_view, 3> cancel_cause_names{"request", "expired",
                                                                    "declined"};

/// Why a game that was to be rated is not.
enum class UnratedCause : std::uint8_t { one_party, known_start, unplayed };
inline constexpr std::array<std::string_view, 3> unrated_cause_names{"one_party", "known_start",
                                                                     "unplayed"};

struct Pause {
  PauseCause cause = PauseCause::request;
  Duration time_left{};
  std::optional<Instant> until;
  bool whole_turn = false;  ///< The open turn has not begun to run.
  bool operator==(const Pause&) const = default;
};

/// What a seat has handed in for the open turn, but for the list itself.
struct Submission {
  Revision revision = 0;
  bool saved = false;
  bool ready = false;
  bool operator==(const Submission&) const = default;
};

struct Votes {
  std::optional<Duration> pause;  ///< For how long.
  bool resume = false;
  bool end = false;  ///< Secret.
  bool operator==(const Votes&) const = default;
};

struct Attendance {
  int turns_due = 0;  ///< This and the next count only where others depend on the player.
  int turns_missed = 0;
  int misses_in_a_row = 0;
  std::optional<Instant> missing_since;
  std::optional<Instant> last_due_at;
  bool operator==(const Attendance&) const = default;
};

struct Player {
  Seat seat;
  std::optional<User> account;  ///< Nothing for the computer.
  bool invited = false;         ///< Challenged, and yet to accept.
  bool present = false;         ///< Has answered the roll call.
  bool assigned = false;        ///< An admin seated it when the game was created.
  bool substitute = false;
  bool stand_in = false;  ///< The computer plays until the account returns or is replaced.
  bool out = false;
  bool resigned = false;
  bool draw = false;            ///< The account's own vote.
  bool computer_draws = false;  ///< How the computer would vote. It follows from the standings.
  Votes votes;
  std::optional<OnMiss> on_miss;  ///< Unless set, the account's.
  Attendance attendance;
  Submission submission;
  ByExpansion setup;  ///< Secret. From the start it stays with the seat, whoever holds that.
  std::optional<ShownCommander> commander;  ///< The account's, as it was when it took the seat.
  std::optional<Stake> stake;

  /// False for a substitute, whose seat still has the stake of the player who left.
  [[nodiscard]] bool has_own_stake() const {
    return stake && account && stake->user == account->id;
  }

  /// A program is always there, and a seat that an admin assigned is kept for its player.
  [[nodiscard]] bool must_answer_roll_call() const {
    return account && account->kind != UserKind::bot && !assigned && !present;
  }

  [[nodiscard]] bool has_account() const { return account.has_value(); }
  /// A player who resigns is not out until the turn ends, but has no more say.
  [[nodiscard]] bool plays_on() const { return !out && !resigned; }
  [[nodiscard]] bool is(const User& user) const { return account && account->id == user.id; }
  [[nodiscard]] bool is_away(Instant now) const { return account && account->away_until > now; }
  [[nodiscard]] bool is_absent(Instant now) const { return stand_in || is_away(now); }
  [[nodiscard]] bool agrees_to_draw() const { return account && !stand_in ? draw : computer_draws; }
  bool operator==(const Player&) const = default;
};

/// An account that was replaced in a game under way.
struct FormerPlayer {
  Seat seat;
  UserId user;
  UserId party;
  bool substitute = false;
  Attendance attendance;
  bool operator==(const FormerPlayer&) const = default;
};

/// The turn of another game from which one is played on.
struct Origin {
  GameId game;
  Turn turn;
};

/// What is settled when a game is created.
struct Setup {
  GameNumber number = 0;
  GameId id;
  std::string name;
  User creator;
  Instant created_at;
  int seats = 0;
  Duration turn_length{};        ///< Zero if turns have no deadline, and wait for the one player.
  std::string skill = "normal";  ///< The computer's.
  Ruleset rules;
  Terms terms;
  int width = 0;
  int height = 0;
  std::optional<std::uint64_t> map_seed;
  bool start_supplied = false;  ///< The creator gave the seed or the holdings, and so knows them.
  int hexes_to_win = 0;
  std::optional<GameNumber> rematch_of;
  std::optional<Origin> origin;
  std::optional<std::string> quest;
  std::optional<Arrangement> arrangement;
  std::optional<std::string> library_map;
  std::optional<std::vector<std::string>> recorded_names;  ///< By seat, if it came from a record.

  /// For checking and numbering hexes. It may not have the map's layout, which neither needs.
  [[nodiscard]] Grid bounds() const { return {Layout::odd_r, width, height}; }

  [[nodiscard]] bool has_deadlines() const { return turn_length != Duration{}; }
  [[nodiscard]] bool is_for(Occasion occasion) const {
    return arrangement && arrangement->occasion == occasion;
  }
  [[nodiscard]] bool takes_substitutes() const {
    return !is_for(Occasion::tournament) && !is_for(Occasion::clan_match);
  }
};

/// Where a game stands.
struct Progress {
  Status status = Status::open;
  bool rated = false;  ///< It follows the seats until the start. After that it can only be lost.
  std::optional<UnratedCause> unrated_cause;
  std::optional<Instant> roll_call_ends;
  Turn turn;
  std::optional<std::string> seed_hash;
  std::optional<std::string> secret_seed_hash;  ///< In a game with secrets.
  std::optional<Instant> deadline;              ///< Set while running, if turns have one.
  Instant deadline_set_at;                      ///< Or when the clock was paused.
  Instant quarter_at;          ///< When the open turn has had a quarter of its time.
  std::optional<Pause> pause;  ///< Set while paused.
  int rollbacks = 0;
  bool helped = false;  ///< In a game without war, whether the computer has planned for any seat.
  std::optional<Result> result;
  std::optional<CancelCause> cancel_cause;
  bool operator==(const Progress&) const = default;
};

/// All of a game but its map, positions, lists and seeds.
struct Game : Progress {
  std::shared_ptr<const Setup> setup;
  std::vector<Player> players;  ///< The taken seats, in order.
  std::vector<FormerPlayer> former;
  std::optional<GameId> rematch;

  [[nodiscard]] bool is_under_way() const {
    return status == Status::running || status == Status::paused;
  }
  [[nodiscard]] bool is_over() const {
    return status == Status::finished || status == Status::cancelled;
  }
  [[nodiscard]] bool is_full() const { return std::ssize(players) == setup->seats; }
  [[nodiscard]] bool has_fog() const { return setup->rules.fog && !is_over(); }

  [[nodiscard]] bool has_stakes() const { return setup->terms.least_stake.has_value(); }

  /// A draw is no win, and one who resigned has no part in its team's.
  [[nodiscard]] bool is_won_by(const Player& player) const {
    return result && result->reason != Ending::draw && !player.resigned &&
           std::ranges::count(result->winners, player.seat) > 0;
  }

  [[nodiscard]] bool keeps_secrets() const { return has_secrets(setup->rules) && !is_over(); }
  /// Otherwise every seat sees what an onlooker does.
  [[nodiscard]] bool has_views_by_seat() const {
    return has_fog() || !setup->rules.expansions.empty();
  }
  /// Whether it is a secret who holds which seat.
  [[nodiscard]] bool hides_names() const { return setup->terms.anonymous && !is_over(); }

  /// Whether the others need not wait for a player who is away. Being away is public, so where
  /// seats are secret that would show which is whose. A tournament excuses nobody.
  [[nodiscard]] bool is_excused(const Player& player, Instant now) const {
    return player.is_away(now) && !hides_names() && !setup->is_for(Occasion::tournament);
  }

  /// Null for an account's seat, and in games from before the computer's players had characters.
  [[nodiscard]] const ComputerPlayer* computer_of(const Player& player) const {
    if (player.account || setup->rules.version < 2 || setup->recorded_names) return nullptr;
    return &computer_player_at(setup->origin ? setup->origin->game : setup->id, player.seat);
  }

  [[nodiscard]] Character character_of(Seat seat) const {
    const ComputerPlayer* const computer = computer_of(*find(seat));
    return computer != nullptr ? computer->character : Character::plain;
  }

  /// As others may know it.
  [[nodiscard]] Text name_of(const Player& player) const {
    if (player.account && !hides_names()) return untranslated(player.account->name);
    if (const auto& names = setup->recorded_names)
      return untranslated(names->at(static_cast<std::size_t>(player.seat.number - 1)));
    if (const ComputerPlayer* computer = computer_of(player)) return computer->name();
    return player.account ? Text("server.names.seat", {{"seat", player.seat}})
                          : Text("server.names.computerSeat", {{"seat", player.seat}});
  }

  [[nodiscard]] const Player* find(Seat seat) const {
    const auto player = std::ranges::find(players, seat, &Player::seat);
    return player == players.end() ? nullptr : &*player;
  }

  /// The seat must be taken.
  Player& at(Seat seat) { return *std::ranges::find(players, seat, &Player::seat); }

  template <class Test>
  [[nodiscard]] std::vector<Seat> seats_where(Test test) const {
    std::vector<Seat> seats;
    for (const Player& player : players) {
      if (std::invoke(test, player)) seats.push_back(player.seat);
    }
    return seats;
  }

  [[nodiscard]] Setups setups() const {
    Setups all;
    for (const Player& player : players) {
      if (!player.setup.empty()) all[player.seat] = player.setup;
    }
    return all;
  }

  /// The seat itself, and its teammates.
  [[nodiscard]] std::vector<Seat> side_of(Seat seat) const {
    return seats_where([&](const Player& one) { return setup->rules.allied(seat, one.seat); });
  }

  /// `nobody` for an onlooker.
  [[nodiscard]] Seat seat_of(const User& user) const {
    const auto player =
        std::ranges::find_if(players, [&](const auto& one) { return one.is(user); });
    return player == players.end() ? nobody : player->seat;
  }
};

/// A committed state. It never changes, so any thread may read it.
using GameRef = std::shared_ptr<const Game>;
using MapRef = std::shared_ptr<const Map>;

}  // namespace hexmarch::server
