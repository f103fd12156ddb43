#pragma once

#include "model/game.hpp"

// Who may do what to a game, and when. Each `require` throws a Refusal.
namespace hexmarch::server {

class Db;

[[noreturn]] void refuse_unknown_game();

/// An admin, or the creator of a game that seats no one else's account. Never an organiser who
/// plays in its own tournament.
bool may_manage(const Game& game, const User& user);
void require_manager(const Game& game, const User& user);
void require_creator(const Game& game, const User& user);

/// The user's seat. The second also refuses one who is out, or has resigned.
Seat require_seat(const Game& game, const User& user);
Seat require_active_seat(const Game& game, const User& user);

void require_not_started(const Game& game);
void require_under_way(const Game& game);
void require_finished(const Game& game);
/// Refuses if the stored game has been rolled back since it was `game`.
void require_not_rolled_back(Db& db, const Game& game);
void require_open_turn(const Game& game, Turn turn);

/// Each refuses a turn that the game has not reached, or not resolved.
void require_reached(const Game& game, Turn turn);
void require_resolved(const Game& game, Turn turn);
/// Refuses if the game's creator turned the whole-turn suggestion off.
void require_suggest(const Game& game);
/// Refuses in a tournament or a clan match.
void require_substitutes(const Game& game);

/// Refuses where all are on one side, as in a siege.
void require_war(const Game& game);
/// Refuses while fog or secrets last.
void require_open_record(const Game& game);

}  // namespace hexmarch::server
