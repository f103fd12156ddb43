#pragma once

#include <optional>
#include <vector>

#include "model/tournament.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

TournamentNumber add_tournament(Db& db, const Tournament& tournament);

/// Saves its words and how it stands, and raises its revision.
void update_tournament(Db& db, const Tournament& tournament);

Tournament require_tournament(Db& db, const TournamentId& id);

/// The newest first.
std::vector<Tournament> list_tournaments(Db& db, const TournamentFilter& filter);

/// Those that are not over, or whose entrants are still to be told something.
std::vector<Tournament> list_tournaments_with_work(Db& db);

/// These count only tournaments that are not over. The first is for a person and their bots.
int count_organised(Db& db, const UserId& party);
int count_entered(Db& db, const UserId& user);

/// By seed, and then in the order of signing up.
std::vector<Entry> list_entries(Db& db, const Tournament& tournament);
std::optional<Entry> find_entry(Db& db, const Tournament& tournament, const UserId& user);
std::vector<Entry> list_untold_entries(Db& db, const Tournament& tournament, int limit);
std::vector<Entry> list_entries_at_table(Db& db, const Tournament& tournament, int table);
std::vector<Entry> list_entries_of_party(Db& db, const Tournament& tournament, const UserId& party);
void save_entry(Db& db, const Tournament& tournament, const Entry& entry);
void delete_entry(Db& db, const Tournament& tournament, const UserId& user);

std::vector<ClanId> list_entered_clans(Db& db, const Tournament& tournament);
void enter_clan(Db& db, const Tournament& tournament, const ClanId& clan);
void remove_clan(Db& db, const Tournament& tournament, const ClanId& clan);

std::vector<Round> load_rounds(Db& db, const Tournament& tournament);

// These are about the tournament's present round, whose tables are numbered from 1.

void save_table(Db& db, const Tournament& tournament, int number, const Table& table);
Table load_table(Db& db, const Tournament& tournament, int number);
int find_table_of_game(Db& db, const GameId& game);
std::optional<int> find_table_without_game(Db& db, const Tournament& tournament);
bool is_round_done(Db& db, const Tournament& tournament);
bool has_round_any_game(Db& db, const Tournament& tournament);

}  // namespace hexmarch::server::store
