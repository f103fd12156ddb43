#pragma once

#include <optional>

#include "game/change.hpp"

// Who sits where, up to the start. Each function decides, or throws a Refusal.
namespace hexmarch::server {

inline constexpr int max_seats_per_user = 100;

Player& seat_player(Game& game, Seat seat, std::optional<User> account);
Seat first_free_seat(const Game& game);

/// Refuses a user whose party has had a seat, unless the game is that party's alone.
void require_party_unseated(const Game& game, const User& user);

/// Refuses one whom the creator has blocked or removed, who is not reliable enough, or who
/// already holds `quota` seats.
void require_may_join(Db& db, const Game& game, const User& user, std::optional<int> quota);

/// Also accepts a challenge. Returns whether the user is newly seated.
bool join(Change& change, const User& user, std::optional<int> quota);

/// Leaves, declines a challenge, or removes another.
void unseat(Change& change, const User& asker, Seat seat);

/// The computer takes the empty seats, and those of challenges that nobody has answered.
void fill_with_computers(Change& change);
void start_now(Change& change, const User& asker);

/// Whether all seats are taken, by those who have agreed to play.
bool has_all_players(const Game& game);

/// Whoever takes the last seat is plainly there, and need not answer a roll call.
void count_as_present(Change& change, const User& user);
void call_roll(Change& change);
void answer_roll_call(Change& change, const User& user);
void close_roll_call(Change& change);

/// A repeat of the same choice succeeds after the start too.
void choose_setup(Change& change, const User& user, ByExpansion setup);

/// So that the order of joining gives nobody away. Teams too are thus drawn by lot.
void shuffle_accounts(Game& game);

/// So that an admin can see who in a game shares an address.
void note_address(Change& change, const User& user, const std::string& address);

}  // namespace hexmarch::server
