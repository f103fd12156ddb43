#include "store/trades.hpp"

#include "store/commanders.hpp"
#include "store/json_columns.hpp"
#include "store/users.hpp"

#define TRADE_COLUMNS "revision, offered_at, proposer, proposer_gives, partner, partner_gives"

namespace hexmarch::server::store {
namespace {

Trade read_trade(Row& row) {
  Trade trade;
  row.read(trade.id, trade.revision, trade.offered_at);
  for (TradeSide* const side : {&trade.proposer, &trade.partner}) {
    row.read(side->commander.id);
    read_json_column(row, side->gives);
  }
  return trade;
}

void load_sides(Db& db, Trade& trade) {
  for (TradeSide* const side : {&trade.proposer, &trade.partner}) {
    side->commander = find_commander(db, side->commander.id).value();
    side->user = find_user(db, side->commander.user).value();
  }
}

Instant oldest_offer_at(Instant now) { return now - trade_lifetime; }

}  // namespace

void save_trade(Db& db, const Trade& trade) {
  db.run("REPLACE INTO trades (id, " TRADE_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?)", trade.id,
         trade.revision, trade.offered_at, trade.proposer.commander.id,
         to_json_column(trade.proposer.gives), trade.partner.commander.id,
         to_json_column(trade.partner.gives));
}

void delete_trade(Db& db, const std::string& id) { db.run("DELETE FROM trades WHERE id = ?", id); }

void drop_expired_trades(Db& db, Instant now) {
  db.run("DELETE FROM trades WHERE offered_at <= ?", oldest_offer_at(now));
}

std::optional<Trade> find_trade(Db& db, const std::string& id, Instant now) {
  auto trade = db.first(read_trade,
                        "SELECT id, " TRADE_COLUMNS " FROM trades WHERE id = ? AND offered_at > ?",
                        id, oldest_offer_at(now));
  if (trade) load_sides(db, *trade);
  return trade;
}

int count_trades_offered(Db& db, const UserId& user, Instant now) {
  return *db.value<int>(
      "SELECT count(*) FROM commanders c CROSS JOIN trades ON proposer = c.id "
      "WHERE user = ? AND deleted = 0 AND offered_at > ?",
      user, oldest_offer_at(now));
}

std::vector<Trade> list_trades(Db& db, const UserId& user, Instant now, int limit) {
  std::vector<Trade> trades =
      db.all(read_trade,
             "WITH own AS (SELECT id FROM commanders WHERE user = ?1 AND deleted = 0) "
             "SELECT t.id, " TRADE_COLUMNS
             " FROM own CROSS JOIN trades t ON proposer = own.id WHERE offered_at > ?2 "
             "UNION ALL SELECT t.id, " TRADE_COLUMNS
             " FROM own CROSS JOIN trades t ON partner = own.id "
             "CROSS JOIN commanders c ON c.id = proposer CROSS JOIN users u ON u.id = c.user "
             "WHERE offered_at > ?2 AND barred IS NULL "
             "AND NOT EXISTS (SELECT 1 FROM ignored WHERE user = ?1 AND whom = u.id AND blocks) "
             "ORDER BY offered_at DESC LIMIT ?3",
             user, oldest_offer_at(now), limit);
  for (Trade& trade : trades) load_sides(db, trade);
  return trades;
}

}  // namespace hexmarch::server::store
