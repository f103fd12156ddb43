#include "store/truces.hpp"

#include "store/sqlite.hpp"

#define TRUCE_COLUMNS                                                                           \
  "state, id, proposer, partner, turns, offered_in, first_turn, broken_in, proposer_attacked, " \
  "partner_attacked"

namespace hexmarch::server::store {
namespace {

Truce read_truce(Row& row) {
  Truce truce{.state = enum_named<TruceState>(truce_state_names, row.next<std::string>())};
  row.read(truce.id, truce.proposer, truce.partner, truce.turns, truce.offered_in, truce.first_turn,
           truce.broken_in, truce.proposer_attacked, truce.partner_attacked);
  return truce;
}

}  // namespace

void save_truce(Db& db, GameNumber game, const Truce& truce) {
  db.run("INSERT INTO truces (game, last_turn, " TRUCE_COLUMNS
         ") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT DO UPDATE SET "
         "last_turn = ?2, state = ?3, first_turn = ?9, broken_in = ?10, proposer_attacked = ?11, "
         "partner_attacked = ?12",
         game, truce.last_turn(), name_in(truce_state_names, truce.state), truce.id, truce.proposer,
         truce.partner, truce.turns, truce.offered_in, truce.first_turn, truce.broken_in,
         truce.proposer_attacked, truce.partner_attacked);
}

std::optional<Truce> find_truce(Db& db, GameNumber game, const std::string& id) {
  return db.first(read_truce, "SELECT " TRUCE_COLUMNS " FROM truces WHERE game = ? AND id = ?",
                  game, id);
}

std::vector<Truce> load_recent_truces(Db& db, GameNumber game, Turn turn) {
  return db.all(read_truce,
                "SELECT " TRUCE_COLUMNS " FROM truces WHERE game = ? AND last_turn >= ?", game,
                turn.number - Truce::turns_remembered);
}

std::vector<Truce> list_truces(Db& db, GameNumber game, const std::vector<Seat>& seats,
                               bool are_public, int limit) {
  std::uint64_t mask = 0;
  for (const Seat seat : seats) mask |= std::uint64_t{1} << static_cast<unsigned>(seat.number);
  return db.all(read_truce,
                "SELECT " TRUCE_COLUMNS
                " FROM truces WHERE game = ?1 AND (((1 << proposer) | (1 << partner)) & ?2 "
                "OR (?3 AND state = 'agreed')) ORDER BY last_turn DESC, rowid DESC LIMIT ?4",
                game, mask, are_public, limit);
}

std::vector<Betrayal> load_betrayals(Db& db, GameNumber game, Turn turn) {
  return db.all([](Row& row) { return Betrayal{row.next<Seat>(), row.next<Seat>()}; },
                "SELECT proposer, partner FROM truces WHERE game = ?1 AND broken_in < ?2 "
                "AND proposer_attacked IS NOT NULL UNION "
                "SELECT partner, proposer FROM truces WHERE game = ?1 AND broken_in < ?2 "
                "AND partner_attacked IS NOT NULL",
                game, turn);
}

void drop_offers_before(Db& db, GameNumber game, Turn turn) {
  db.run("DELETE FROM truces WHERE game = ? AND last_turn < ? AND first_turn IS NULL", game, turn);
}

}  // namespace hexmarch::server::store
