#pragma once

#include "clubs/rounds.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

// What happens to a stored tournament. Each runs in a transaction, and saves what it changes.

/// Asks those who have only signed up to check in.
void call_check_in(Db& db, Tournament& tournament);

/// Seeds those who have checked in; or with fewer than two, cancels it.
void start_tournament(Db& db, Tournament& tournament);

void open_round(Db& db, Tournament& tournament, const Round& round);
void finish_tournament(Db& db, Tournament& tournament, const Competition& competition);
void cancel_tournament(Db& db, Tournament& tournament);

/// Scores the table of a game that has ended, or takes that back after a rollback. Refuses a
/// rollback once the round has been left behind.
void follow_game(Db& db, const Game& game);

/// Before the start the entry is deleted. After it, its results stay and it is paired no more.
void withdraw_entry(Db& db, const Tournament& tournament, const UserId& user);

/// For one who no longer plays for its clan. After the start it plays on for nobody.
void detach_from_clan(Db& db, const Tournament& tournament, Entry entry);

/// Takes a clan out, and detaches its players.
void withdraw_clan(Db& db, const Tournament& tournament, const ClanId& clan);

/// The tournaments that are not over, among those that a filter finds.
std::vector<Tournament> list_unfinished(Db& db, TournamentFilter filter);

}  // namespace hexmarch::server
