#pragma once

#include <cstdint>
#include <optional>

#include "game/change.hpp"

// When a game moves on by itself. Nothing here reads a clock.
namespace hexmarch::server {

inline constexpr std::chrono::minutes roll_call_length{5};

/// How long a game waits for its seats to fill, or for anyone to come back.
inline constexpr std::chrono::days longest_wait{7};

/// A game of computers alone is abandoned after this turn.
inline constexpr Turn last_unattended_turn{1000};

enum class Step : std::uint8_t {

  start,
  resolve,
  end,

  fill,
  call_roll,
  close_roll_call,
  expire,
  pause_by_vote,
  wait_for_players,
  resume,
};

inline bool needs_map(Step step) {
  return step == Step::start || step == Step::resolve || step == Step::end;
}

/// What the game should do at this moment, if anything.
std::optional<Step> step_due(const Game& game, Instant now);

/// When a step will next be due, if nothing else happens.
std::optional<Instant> next_step_at(const Game& game, Instant now);

/// Takes a step that does not need the map.
void take_plain_step(Change& change, Step step);

/// The ending that players have chosen, or brought about by leaving.
std::optional<Ending> chosen_ending(const Game& game, Instant now);

/// Whether those who have just resigned leave nobody to play against.
bool do_resignations_end_it(const Game& game);

/// Whether every account that plays on has a stand-in.
bool is_deserted(const Game& game);

/// Whether the game had accounts in it, and none plays on.
bool is_abandoned(const Game& game);

Instant expiry_of(const Setup& setup);

/// When the turn will end ahead of its deadline, if all who must be ready are.
std::optional<Instant> early_end_of(const Game& game, Instant now);

/// Whether time is running out for anyone.
inline bool is_clock_running(const Game& game) { return game.deadline || game.roll_call_ends; }

/// Sets the clock of a paused game going again.
void restart_clock(Game& game, Instant now);
[[nodiscard]] Duration time_left_at(const Game& game, Instant now);

/// Sets the clock of a turn that opens now, after the one that the game's clock is still set for.
void time_next_turn(Game& game, Instant now);

/// Gives back the time that was left at `lost_since`. That may lie ahead, if the system's time has
/// been set back.
void give_time_back(Change& change, Instant lost_since);

}  // namespace hexmarch::server
