#include "store/tournaments.hpp"

#include "base/refusal.hpp"
#include "store/codec.hpp"
#include "store/json_columns.hpp"
#include "store/rows.hpp"
#include "store/users.hpp"

#define SELECT_TOURNAMENTS                                                                       \
  "SELECT " USER_COLUMNS                                                                         \
  ", t.number, t.id, t.name, about, private, table_size, most_players, clan_best, check_in_at, " \
  "break_length, starts_at, check_in_called, rounds, round, next_round_at, revision, "           \
  "(SELECT count(*) FROM entries WHERE tournament = t.number AND state != 'absent'), "           \
  "format, status, t.settings, winner FROM tournaments t JOIN users u ON u.id = organiser "
#define INVOLVES(user) \
  " organiser = " user " OR t.number IN (SELECT tournament FROM entries WHERE user = " user ")"
#define SELECT_TOURNAMENT_ENTRIES                                                          \
  "SELECT " USER_COLUMNS                                                                   \
  ", seed, e.clan, mu, state, untold, setup FROM entries e JOIN users u ON u.id = e.user " \
  "LEFT JOIN ratings r ON r.user = e.user WHERE tournament = ?1 "
#define TABLES_OF_ROUND " FROM tournament_tables WHERE tournament = ? AND round = ? "

namespace hexmarch::server::store {
namespace {

/// Reads a row of SELECT_TOURNAMENTS.
auto tournament_reader(Db& db) {
  return [&db](Row& row) {
    Tournament one{.organiser = read_user(row)};
    row.read(one.number, one.id, one.name, one.about, one.is_private, one.table_size,
             one.most_players, one.clan_best, one.check_in_at, one.break_length, one.starts_at,
             one.check_in_called, one.rounds, one.round, one.next_round_at, one.revision,
             one.players);
    one.format = *read_named<Format>(row, format_names);
    one.status = *read_named<TournamentStatus>(row, tournament_status_names);
    one.settings = read_stored_json(row.next<std::string>(), read_stored_game_settings);
    if (const auto winner = row.next<std::optional<UserId>>()) one.winner = find_user(db, *winner);
    return one;
  };
}

Entry read_tournament_entry(Row& row) {
  Entry entry{read_user(row)};
  row.read(entry.seed, entry.clan);
  entry.skill = row.next<std::optional<double>>().value_or(Rating{}.mu);
  entry.state = *read_named<EntryState>(row, entry_state_names);
  entry.untold = read_named<EntryNews>(row, entry_news_names);
  if (const auto setup = row.next<std::optional<Blob>>()) entry.setup = unpack<ByExpansion>(*setup);
  return entry;
}

TableSeat read_table_seat(Row& row) {
  TableSeat seat;
  row.read(seat.seed, seat.place, seat.standing, seat.no_show);
  return seat;
}

Table read_table(Row& row) {
  Table table;
  row.read(table.done, table.game);
  return table;
}

}  // namespace

TournamentNumber add_tournament(Db& db, const Tournament& tournament) {
  const Tournament& one = tournament;
  return *db.value<TournamentNumber>(
      "INSERT INTO tournaments (id, name, about, organiser, private, format, table_size, "
      "most_players, clan_best, check_in_at, break_length, settings, starts_at, rounds, status, "
      "check_in_called, round, revision) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'open', FALSE, 0, 0) RETURNING number",
      one.id, one.name, one.about, one.organiser.id, one.is_private,
      name_in(format_names, one.format), one.table_size, one.most_players, one.clan_best,
      one.check_in_at, one.break_length, write_game_settings(one.settings).dump(), one.starts_at,
      one.rounds);
}

void update_tournament(Db& db, const Tournament& tournament) {
  const Tournament& one = tournament;
  db.run(
      "UPDATE tournaments SET name = ?, about = ?, status = ?, starts_at = ?, check_in_called = ?, "
      "rounds = ?, round = ?, next_round_at = ?, winner = ?, revision = revision + 1 WHERE number "
      "= ?",
      one.name, one.about, name_in(tournament_status_names, one.status), one.starts_at,
      one.check_in_called, one.rounds, one.round, one.next_round_at,
      one.winner ? std::optional(one.winner->id) : std::nullopt, one.number);
}

Tournament require_tournament(Db& db, const TournamentId& id) {
  auto tournament = db.first(tournament_reader(db), SELECT_TOURNAMENTS "WHERE t.id = ?", id);
  if (tournament) return std::move(*tournament);
  throw Refusal(HttpStatus::not_found, "no_such_tournament",
                Text("server.tournaments.noSuchTournament"));
}

std::vector<Tournament> list_tournaments(Db& db, const TournamentFilter& filter) {
  const auto& viewer = filter.viewer;
  return db.all(
      tournament_reader(db),
      SELECT_TOURNAMENTS
      "WHERE (?1 IS NULL OR status = ?1) AND t.number < ?2 "
      "AND (NOT private OR ?3 OR" INVOLVES("?4") ") AND (?5 IS NULL OR" INVOLVES("?5") ") "
      "AND (?6 IS NULL OR t.number IN (SELECT tournament FROM tournament_clans WHERE clan = ?6)) "
      "ORDER BY t.number DESC LIMIT ?7",
      name_in(tournament_status_names, filter.status),
      filter.before.value_or(std::numeric_limits<TournamentNumber>::max()), viewer && viewer->admin,
      viewer ? std::optional(viewer->id) : std::nullopt, filter.user, filter.clan, filter.limit);
}

std::vector<Tournament> list_tournaments_with_work(Db& db) {
  return db.all(tournament_reader(db), SELECT_TOURNAMENTS
                "WHERE status IN ('open', 'running') "
                "OR t.number IN (SELECT tournament FROM entries WHERE untold IS NOT NULL)");
}

int count_organised(Db& db, const UserId& party) {
  return *db.value<int>(
      "SELECT count(*) FROM tournaments WHERE status IN ('open', 'running') "
      "AND organiser IN (SELECT ?1 UNION SELECT id FROM users WHERE owner = ?1)",
      party);
}

int count_entered(Db& db, const UserId& user) {
  return *db.value<int>(
      "SELECT count(*) FROM entries JOIN tournaments ON number = tournament WHERE user = ? "
      "AND state IN ('signed_up', 'checked_in') AND status IN ('open', 'running')",
      user);
}

std::vector<Entry> list_entries(Db& db, const Tournament& tournament) {
  return db.all(read_tournament_entry,
                SELECT_TOURNAMENT_ENTRIES "ORDER BY seed NULLS LAST, e.rowid", tournament.number);
}

std::optional<Entry> find_entry(Db& db, const Tournament& tournament, const UserId& user) {
  return db.first(read_tournament_entry, SELECT_TOURNAMENT_ENTRIES "AND e.user = ?2",
                  tournament.number, user);
}

std::vector<Entry> list_untold_entries(Db& db, const Tournament& tournament, int limit) {
  return db.all(read_tournament_entry, SELECT_TOURNAMENT_ENTRIES "AND untold IS NOT NULL LIMIT ?2",
                tournament.number, limit);
}

std::vector<Entry> list_entries_at_table(Db& db, const Tournament& tournament, int table) {
  return db.all(read_tournament_entry,
                SELECT_TOURNAMENT_ENTRIES
                "AND seed IN (SELECT s.seed FROM tournament_seats s "
                "WHERE s.tournament = ?1 AND round = ?2 AND table_number = ?3)",
                tournament.number, tournament.round, table);
}

std::vector<Entry> list_entries_of_party(Db& db, const Tournament& tournament,
                                         const UserId& party) {
  return db.all(read_tournament_entry,
                SELECT_TOURNAMENT_ENTRIES
                "AND e.user IN (SELECT ?2 UNION SELECT id FROM users WHERE owner = ?2)",
                tournament.number, party);
}

void save_entry(Db& db, const Tournament& tournament, const Entry& entry) {
  db.run(
      "INSERT INTO entries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
      "ON CONFLICT DO UPDATE SET (state, seed, clan, setup, untold) = (?3, ?4, ?5, ?6, ?7)",
      tournament.number, entry.user.id, name_in(entry_state_names, entry.state), entry.seed,
      entry.clan, entry.setup.empty() ? std::nullopt : std::optional(pack(entry.setup)),
      name_in(entry_news_names, entry.untold));
}

void delete_entry(Db& db, const Tournament& tournament, const UserId& user) {
  db.run("DELETE FROM entries WHERE tournament = ? AND user = ?", tournament.number, user);
}

std::vector<ClanId> list_entered_clans(Db& db, const Tournament& tournament) {
  return db.column<ClanId>("SELECT clan FROM tournament_clans WHERE tournament = ?",
                           tournament.number);
}

void enter_clan(Db& db, const Tournament& tournament, const ClanId& clan) {
  db.run("INSERT OR IGNORE INTO tournament_clans VALUES (?, ?)", tournament.number, clan);
}

void remove_clan(Db& db, const Tournament& tournament, const ClanId& clan) {
  db.run("DELETE FROM tournament_clans WHERE tournament = ? AND clan = ?", tournament.number, clan);
}

std::vector<Round> load_rounds(Db& db, const Tournament& tournament) {
  std::vector<Round> rounds(static_cast<std::size_t>(tournament.round));
  const auto read_round = [&](Row& row) -> Round& {
    return rounds.at(row.next<std::size_t>() - 1);
  };
  const auto add_table = [&](Row& row) {
    Round& round = read_round(row);
    round.push_back(read_table(row));
    return true;
  };
  const auto add_seat = [&](Row& row) {
    Round& round = read_round(row);
    Table& table = round.at(row.next<std::size_t>() - 1);
    table.seats.push_back(read_table_seat(row));
    return true;
  };
  db.all(
      add_table,
      "SELECT round, done, game FROM tournament_tables WHERE tournament = ? ORDER BY round, number",
      tournament.number);
  db.all(add_seat,
         "SELECT round, table_number, seed, place, standing, no_show FROM tournament_seats "
         "WHERE tournament = ? ORDER BY round, table_number, seat",
         tournament.number);
  return rounds;
}

void save_table(Db& db, const Tournament& tournament, int number, const Table& table) {
  db.run("REPLACE INTO tournament_tables VALUES (?, ?, ?, ?, ?)", tournament.number,
         tournament.round, number, table.game, table.done);
  for (int seat = 1; const TableSeat& one : table.seats) {
    db.run("REPLACE INTO tournament_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", tournament.number,
           tournament.round, number, seat++, one.seed, one.place, one.standing, one.no_show);
  }
}

Table load_table(Db& db, const Tournament& tournament, int number) {
  Table table = db.first(read_table, "SELECT done, game" TABLES_OF_ROUND "AND number = ?",
                         tournament.number, tournament.round, number)
                    .value();
  table.seats = db.all(read_table_seat,
                       "SELECT seed, place, standing, no_show FROM tournament_seats "
                       "WHERE tournament = ? AND round = ? AND table_number = ? ORDER BY seat",
                       tournament.number, tournament.round, number);
  return table;
}

int find_table_of_game(Db& db, const GameId& game) {
  return db.value<int>("SELECT number FROM tournament_tables WHERE game = ?", game).value();
}

std::optional<int> find_table_without_game(Db& db, const Tournament& tournament) {
  return db.value<int>("SELECT number" TABLES_OF_ROUND
                       "AND NOT done AND +game IS NULL ORDER BY number",
                       tournament.number, tournament.round);
}

bool is_round_done(Db& db, const Tournament& tournament) {
  return !db.exists("SELECT 1" TABLES_OF_ROUND "AND NOT done", tournament.number, tournament.round);
}

bool has_round_any_game(Db& db, const Tournament& tournament) {
  return db.exists("SELECT 1" TABLES_OF_ROUND "AND +game IS NOT NULL", tournament.number,
                   tournament.round);
}

}  // namespace hexmarch::server::store
