#include "store/payouts.hpp"

#include "store/json_columns.hpp"

#define PAYOUT_COLUMNS "at, experience, percent, quest, rivals"

namespace hexmarch::server::store {
namespace {

Payout read_payout(Row& row) {
  Payout payout;
  row.read(payout.at, payout.experience, payout.percent, payout.quest);
  read_json_column(row, payout.rivals);
  return payout;
}

std::map<std::string, GameId> games_by_quest(Db& db, std::string_view sql, const UserId& user) {
  const auto read = [](Row& row) { return std::pair{row.next<std::string>(), row.next<GameId>()}; };
  const auto rows = db.all(read, sql, user);
  return {rows.begin(), rows.end()};
}

}  // namespace

void add_own_turn(Db& db, GameNumber game, const UserId& user, Turn turn,
                  const std::optional<std::string>& card) {
  db.run("INSERT INTO own_turns VALUES (?, ?, ?, ?)", game, user, turn, card);
}

std::vector<std::optional<std::string>> load_own_turns(Db& db, GameNumber game,
                                                       const UserId& user) {
  return db.column<std::optional<std::string>>(
      "SELECT card FROM own_turns WHERE game = ? AND user = ?", game, user);
}

bool has_paid(Db& db, GameNumber game) {
  return db.exists("SELECT 1 FROM payouts WHERE game = ?", game);
}

void add_payout(Db& db, GameNumber game, const UserId& user, const Payout& payout) {
  db.run("INSERT INTO payouts (game, user, " PAYOUT_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?)", game,
         user, payout.at, payout.experience, payout.percent, payout.quest,
         to_json_column(payout.rivals));
}

std::optional<Payout> find_payout(Db& db, GameNumber game, const UserId& user) {
  return db.first(read_payout, "SELECT " PAYOUT_COLUMNS " FROM payouts WHERE game = ? AND user = ?",
                  game, user);
}

std::vector<Payout> list_payouts_since(Db& db, const UserId& user, Instant since) {
  return db.all(read_payout,
                "SELECT " PAYOUT_COLUMNS " FROM payouts WHERE user = ? AND at > ? ORDER BY at",
                user, since);
}

std::map<std::string, GameId> find_quests_won(Db& db, const UserId& user) {
  return games_by_quest(db,
                        "SELECT p.quest, id FROM payouts p CROSS JOIN games ON number = game "
                        "WHERE user = ? AND p.quest IS NOT NULL",
                        user);
}

std::map<std::string, GameId> find_quests_under_way(Db& db, const UserId& user) {
  return games_by_quest(db,
                        "SELECT quest, id FROM games WHERE creator = ? "
                        "AND status IN ('open', 'running', 'paused') AND quest IS NOT NULL",
                        user);
}

}  // namespace hexmarch::server::store
