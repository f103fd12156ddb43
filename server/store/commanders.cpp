#include "store/commanders.hpp"

#include "base/refusal.hpp"
#include "store/json_columns.hpp"

#define COMMANDER_COLUMNS "id, user, name, starter, experience, created_at, portrait"
#define SELECT_COMMANDERS "SELECT " COMMANDER_COLUMNS " FROM commanders WHERE deleted = 0 AND "

namespace hexmarch::server::store {
namespace {

Commander read_commander(Row& row) {
  Commander one;
  row.read(one.id, one.user, one.name, one.starter, one.experience, one.created_at);
  read_json_column(row, one.portrait);
  return one;
}

}  // namespace

std::vector<Commander> list_commanders(Db& db, const UserId& user) {
  return db.all(read_commander, SELECT_COMMANDERS "user = ? ORDER BY rowid", user);
}

std::optional<Commander> find_commander(Db& db, const CommanderId& id) {
  return db.first(read_commander, SELECT_COMMANDERS "id = ?", id);
}

Commander require_commander(Db& db, const UserId& user, const CommanderId& id) {
  if (auto found = find_commander(db, id); found && found->user == user) return std::move(*found);
  throw Refusal(HttpStatus::not_found, "no_such_commander", Text("server.commanders.noSuch"));
}

std::optional<Commander> find_active_commander(Db& db, const UserId& user) {
  return db.first(read_commander, SELECT_COMMANDERS "user = ? ORDER BY chosen DESC, rowid", user);
}

void add_commander(Db& db, const Commander& commander) {
  db.run("INSERT INTO commanders (" COMMANDER_COLUMNS ", chosen) VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
         commander.id, commander.user, commander.name, commander.starter, commander.experience,
         commander.created_at, to_json_column(commander.portrait));
}

void update_commander(Db& db, const Commander& commander) {
  db.run("UPDATE commanders SET name = ?, portrait = ?, experience = ? WHERE id = ?",
         commander.name, to_json_column(commander.portrait), commander.experience, commander.id);
}

void make_active(Db& db, const Commander& commander) {
  db.run(
      "UPDATE commanders SET chosen = "
      "1 + (SELECT max(chosen) FROM commanders WHERE user = ? AND deleted = 0) WHERE id = ?",
      commander.user, commander.id);
}

void delete_commander(Db& db, const Commander& commander) {
  db.run("UPDATE commanders SET deleted = 1 WHERE id = ?", commander.id);
  db.run("DELETE FROM card_plays WHERE commander = ?", commander.id);
  db.run("DELETE FROM decks WHERE user = ? AND commander = ?", commander.user, commander.id);
  db.run("DELETE FROM trades WHERE proposer = ?1 OR partner = ?1", commander.id);
}

int count_commanders_made_since(Db& db, const UserId& user, Instant since) {
  return *db.value<int>("SELECT count(*) FROM commanders WHERE user = ? AND created_at > ?", user,
                        since);
}

CardPlays load_card_plays(Db& db, const CommanderId& commander) {
  const auto read = [](Row& row) { return std::pair{row.next<std::string>(), row.next<int>()}; };
  const auto rows =
      db.all(read, "SELECT card, plays FROM card_plays WHERE commander = ?", commander);
  return {rows.begin(), rows.end()};
}

void add_card_play(Db& db, const CommanderId& commander, const std::string& card) {
  db.run("INSERT INTO card_plays VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET plays = plays + 1",
         commander, card);
}

std::vector<GameId> find_games_of_commander(Db& db, const Owner& owner, Status status) {
  return db.column<GameId>(
      "SELECT id FROM players CROSS JOIN games ON number = game WHERE user = ? "
      "AND status = ? AND json_extract(commander, '$.id') = ?",
      owner.user, name_in(status_names, status), owner.commander);
}

std::vector<std::string> find_cards_staked_in_secret(Db& db, const Owner& owner) {
  return db.column<std::string>(
      "SELECT json_extract(stake, '$.card') AS card FROM (SELECT game FROM players WHERE user = ?1 "
      "UNION SELECT game FROM former_players WHERE user = ?1) own "
      "CROSS JOIN games ON number = own.game CROSS JOIN players p ON p.game = number "
      "WHERE anonymous AND status IN ('open', 'running', 'paused') "
      "AND json_extract(stake, '$.commander') = ?2 AND card != ''",
      owner.user, owner.commander);
}

}  // namespace hexmarch::server::store
