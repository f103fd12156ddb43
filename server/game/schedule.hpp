#pragma once

#include <cstdint>
#include <optional>

#include "game/change.hpp"

// When a game moves on by itself. Nothing here reads a clock.
namespace hexmarch::server {

/// While games run, the store notes the time this often. A longer gap than the other is an outage.
inline constexpr std::chrono::seconds heartbeat_period{5};
inline constexpr std::chrono::seconds longest_gap{15};

enum class Step : std::uint8_t { start, resolve, draw };

/// What the game should do at this moment, if anything.
std::optional<Step> step_due(const Game& game, Instant now);

/// When a step will next be due, if nothing else happens.
std::optional<Instant> next_step_at(const Game& game, Instant now);

void set_deadline(Change& change, Duration time_left);
[[nodiscard]] Duration time_left_at(const Game& game, Instant now);

/// Sets the clock of a turn that opens now, after the one that the game's clock is still set for.
void time_next_turn(Change& change);

/// Gives back the time that was left when the server was last known to be up.
void make_up_for_outage(Change& change, Instant last_seen_up);

bool all_agree_to_draw(const Game& game);

/// Whether the game had accounts in it, and none plays on.
bool is_abandoned(const Game& game);

}  // namespace hexmarch::server
