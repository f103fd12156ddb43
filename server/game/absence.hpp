#pragma once

#include <optional>

#include "game/change.hpp"
#include "store/turns.hpp"

// Missed turns, stand-ins and substitutes.
namespace hexmarch::server {

/// What plays for a seat that has handed in no list.
OnMiss action_on_miss(const Player& player, Instant now);

/// Counts who handed in a list and who missed the turn that ends now, and appoints stand-ins.
void take_attendance(Change& change);

/// Takes back what turns that are rolled back had counted.
void forget_attendance(Game& game, const std::vector<DueTurn>& erased);

/// Forgets what a seat has handed in for the open turn.
void drop_orders(Change& change, Player& player, bool ready);

/// For an account that comes to a game under way, so that it is not shown all that it missed.
void mark_earlier_turns_seen(Change& change, Seat seat);

/// The account has been heard from, so it needs no stand-in.
void mark_as_back(Change& change, Player& player);
void take_seat_back(Change& change, const User& user);

void choose_on_miss(Change& change, const User& user, std::optional<OnMiss> choice);

/// Takes a seat that has a stand-in, as a substitute.
void claim_seat(Change& change, const User& user, Seat seat, std::optional<int> quota);

/// For a player who resigns from a game without war, in which the others play on.
void leave_to_computer(Change& change, Player& player);

/// Gives a seat to another account; with none, to the computer.
void replace_player(Change& change, const User& admin, Seat seat, const std::optional<User>& user);

/// For an account that is banned or deleted: it leaves an open game, or loses its orders and gets a
/// stand-in.
void withdraw(Change& change, const User& user, const User& asker);

/// At the end of a tournament's game: whether it missed every turn, or so many that it resigned.
bool is_no_show(const Player& player);

}  // namespace hexmarch::server
