#pragma once

#include <optional>
#include <string>

#include "game/change.hpp"
#include "game/guards.hpp"
#include "model/notes.hpp"

// What users ask of a game under way. Each function decides, or throws a Refusal; it touches
// nothing else.
namespace hexmarch::server {

struct StoredOrders;

void pause(Change& change, PauseCause cause, std::optional<Instant> until = std::nullopt);
void resume(Change& change);
void pause_on_request(Change& change, const User& asker);
void resume_on_request(Change& change, const User& asker);
void extend(Change& change, const User& admin, Duration by);

void cancel(Change& change, CancelCause cause);
void cancel_on_request(Change& change, const User& asker);

void resign(Change& change, const User& user);
/// A player of a game without war has had the computer draft this turn.
void note_help(Change& change, Turn turn);
void vote_on_draw(Change& change, const User& user, bool agree);
void vote_on_pause(Change& change, const User& user, std::optional<Duration> length);
void vote_on_resuming(Change& change, const User& user, bool agree);
void vote_on_ending(Change& change, const User& user, bool agree);

/// Shows a title that the store already has.
void retitle(Change& change, const std::string& title);

/// Shows the user as it now is.
void refresh_user(Change& change, const User& user);

/// If the asker is an admin, audits the act and announces it to the players.
void note_admin_action(Change& change, const User& asker, const std::string& act,
                       const Text& announcement);

/// Stores what a seat has for the open turn, with the rest of the change.
void store_orders(Change& change, Seat seat, StoredOrders orders);

void stop_clock(Game& game);

/// What every end has in common, whether finished or cancelled.
void end_game(Change& change, Status status);

}  // namespace hexmarch::server
