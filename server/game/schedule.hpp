#pragma once

#include <cstdint>
#include <optional>

#include "game/change.hpp"

// When a game moves on by itself. Nothing here reads a clock.
namespace hexmarch::server {

/// While games run, the store notes the time this often. A longer gap than the other is an outage.
inline constexpr std::chrono::seconds heartbeat_period{5};
inline constexpr std::chrono::seconds longest_gap{15};

inline constexpr std::chrono::minutes roll_call_length{5};

/// How long a game waits for its seats to fill, or for anyone to come back.
inline constexpr std::chrono::days longest_wait{7};

enum class Step : std::uint8_t {
  // These need the map.
  start,
  resolve,
  end,
  // These do not.
  fill,
  call_roll,
  close_roll_call,
  expire,
  pause_by_vote,
  wait_for_players,
  resume,
};

/// What the game should do at this moment, if anything.
std::optional<Step> step_due(const Game& game, Instant now);

/// When a step will next be due, if nothing else happens.
std::optional<Instant> next_step_at(const Game& game, Instant now);

/// Takes a step that does not need the map.
void take_plain_step(Change& change, Step step);

/// The ending that players have chosen, or brought about by leaving.
std::optional<Ending> chosen_ending(const Game& game, Instant now);

/// Whether the game had accounts in it, and none plays on.
bool is_abandoned(const Game& game);

Instant expiry_of(const Setup& setup);

/// When the turn will end ahead of its deadline, if all who must be ready are.
std::optional<Instant> early_end_of(const Game& game, Instant now);

/// Whether time is running out for anyone.
inline bool is_ticking(const Game& game) { return game.deadline || game.roll_call_ends; }

void set_deadline(Change& change, Duration time_left);
[[nodiscard]] Duration time_left_at(const Game& game, Instant now);

/// Sets the clock of a turn that opens now, after the one that the game's clock is still set for.
void time_next_turn(Change& change);

/// Gives back the time that was left when the server was last known to be up.
void make_up_for_outage(Change& change, Instant last_seen_up);

}  // namespace hexmarch::server
