#pragma once

#include <optional>

#include "game/change.hpp"
#include "game/notes.hpp"

// What users ask of a game. Each function decides, or throws a Refusal; it touches nothing else.
namespace hexmarch::server {

/// An admin, or the creator of a game that seats no one else's account.
bool may_manage(const Game& game, const User& user);
void require_manager(const Game& game, const User& user);

/// The user's seat. The second also refuses one who is out, or has resigned.
Seat require_seat(const Game& game, const User& user);
Seat require_active_seat(const Game& game, const User& user);

void require_open_turn(const Game& game, Turn turn);

void seat_player(Game& game, Seat seat, std::optional<User> account);

/// Returns whether the user is newly seated.
bool join(Change& change, const User& user);
void unseat(Change& change, const User& asker, Seat seat);
void fill_with_computers(Change& change, const User& asker);
void cancel(Change& change, const User& asker);

void pause(Change& change, PauseCause cause);
void resume(Change& change);
void resign(Change& change, const User& user);
void vote_on_draw(Change& change, const User& user, bool agree);

/// Shows the user's present name and kind.
void refresh_user(Change& change, const User& user);

void stop_clock(Game& game);

}  // namespace hexmarch::server
