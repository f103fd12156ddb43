#include "store/clan_matches.hpp"

#include "store/clans.hpp"
#include "store/json_columns.hpp"
#include "store/rows.hpp"

#define SELECT_MATCHES                                                                  \
  "SELECT id, created_at, side_size, game, winner, state, settings, challenger, rival " \
  "FROM clan_matches "
#define NOT_EXPIRED " (game IS NOT NULL OR created_at > ?1) "

namespace hexmarch::server::store {
namespace {

/// Reads a row of SELECT_MATCHES.
auto match_reader(Db& db) {
  return [&db](Row& row) {
    ClanMatch match;
    row.read(match.id, match.created_at, match.side_size, match.game, match.winner);
    match.state = *read_named<MatchState>(row, match_state_names);
    match.settings = read_stored_json(row.next<std::string>(), read_stored_game_settings);
    for (MatchSide& side : match.sides) {
      side.clan = *find_clan(db, row.next<ClanId>());
      side.players = db.all(read_user,
                            "SELECT " USER_COLUMNS
                            " FROM clan_match_players p JOIN users u ON u.id = p.user "
                            "WHERE match = ? AND p.clan = ? ORDER BY p.rowid",
                            match.id, side.clan.id);
    }
    return match;
  };
}

}  // namespace

void save_match(Db& db, const ClanMatch& match) {
  db.run(
      "INSERT INTO clan_matches (id, challenger, rival, created_at, side_size, settings, state, "
      "game, winner) VALUES (?, ?, ?, ?, ?, ?, ?7, ?8, ?9) "
      "ON CONFLICT (id) DO UPDATE SET state = ?7, game = ?8, winner = ?9",
      match.id, match.sides[0].clan.id, match.sides[1].clan.id, match.created_at, match.side_size,
      write_game_settings(match.settings).dump(), name_in(match_state_names, match.state),
      match.game, match.winner);
}

void delete_match(Db& db, const std::string& id) {
  db.run("DELETE FROM clan_matches WHERE id = ?", id);
}

void drop_expired_matches(Db& db, Instant now) {
  db.run("DELETE FROM clan_matches WHERE game IS NULL AND created_at <= ?",
         now - longest_match_wait);
}

std::optional<ClanMatch> find_match(Db& db, const std::string& id, Instant now) {
  return db.first(match_reader(db), SELECT_MATCHES "WHERE" NOT_EXPIRED "AND id = ?2",
                  now - longest_match_wait, id);
}

std::vector<ClanMatch> list_matches(Db& db, const ClanId& clan, Instant now, int limit) {
  return db.all(match_reader(db),
                SELECT_MATCHES "WHERE" NOT_EXPIRED
                               "AND (challenger = ?2 OR rival = ?2) "
                               "ORDER BY state IN ('finished', 'cancelled'), number DESC LIMIT ?3",
                now - longest_match_wait, clan, limit);
}

std::vector<ClanMatch> list_waiting_matches(Db& db, const std::optional<ClanId>& clan,
                                            Instant now) {
  return db.all(match_reader(db),
                SELECT_MATCHES
                "WHERE game IS NULL AND created_at > ?1 "
                "AND (?2 IS NULL OR ?2 IN (challenger, rival)) ORDER BY created_at DESC",
                now - longest_match_wait, clan);
}

std::vector<ClanMatch> list_matches_played_by(Db& db, const UserId& user, Instant now) {
  return db.all(
      match_reader(db),
      SELECT_MATCHES
      "WHERE" NOT_EXPIRED
      "AND id IN (SELECT match FROM clan_match_players WHERE user = ?2) ORDER BY number DESC",
      now - longest_match_wait, user);
}

ClanMatch load_match_of_game(Db& db, const GameId& game) {
  return db.first(match_reader(db), SELECT_MATCHES "WHERE game = ?", game).value();
}

std::vector<GameId> list_games_of_clan(Db& db, const ClanId& clan) {
  return db.column<GameId>(
      "SELECT game FROM clan_matches "
      "WHERE (challenger = ?1 OR rival = ?1) AND game IS NOT NULL",
      clan);
}

void add_match_player(Db& db, const std::string& match, const ClanMember& member) {
  db.run("INSERT INTO clan_match_players VALUES (?, ?, ?)", match, member.user.id, member.clan);
}

void remove_match_player(Db& db, const std::string& match, const UserId& user) {
  db.run("DELETE FROM clan_match_players WHERE match = ? AND user = ?", match, user);
}

}  // namespace hexmarch::server::store
