#include "store/purchases.hpp"

#include "store/rows.hpp"

#define SELECT_PURCHASES                                                              \
  "SELECT " USER_COLUMNS                                                              \
  ", state, number, p.id, commander, p.created_at, gold, price, currency, checkout, " \
  "payment, url, returned, granted FROM purchases p CROSS JOIN users u ON u.id = user "

namespace hexmarch::server::store {
namespace {

Purchase read_purchase(Row& row) {
  Purchase one{.buyer = read_user(row),
               .state = *read_named<PurchaseState>(row, purchase_state_names)};
  row.read(one.number, one.id, one.commander, one.created_at, one.product.gold, one.product.price,
           one.currency, one.checkout, one.payment, one.url, one.returned, one.granted);
  return one;
}

}  // namespace

void add_purchase(Db& db, const Purchase& purchase) {
  db.run(
      "INSERT INTO purchases (id, user, commander, created_at, gold, price, currency, state, "
      "returned, granted) VALUES (?, ?, ?, ?, ?, ?, ?, 'open', 0, 0)",
      purchase.id, purchase.buyer.id, purchase.commander, purchase.created_at,
      purchase.product.gold, purchase.product.price, purchase.currency);
}

void update_purchase(Db& db, const Purchase& purchase) {
  db.run(
      "UPDATE purchases SET state = ?, checkout = ?, payment = ?, url = ?, returned = ?, "
      "granted = ? WHERE id = ?",
      name_in(purchase_state_names, purchase.state), purchase.checkout, purchase.payment,
      purchase.url, purchase.returned, purchase.granted, purchase.id);
}

std::optional<Purchase> find_purchase(Db& db, const std::string& id) {
  return db.first(read_purchase, SELECT_PURCHASES "WHERE p.id = ?", id);
}

std::optional<Purchase> find_purchase_by_payment(Db& db, const std::string& payment) {
  return db.first(read_purchase, SELECT_PURCHASES "WHERE payment = ?", payment);
}

std::vector<Purchase> list_purchases(Db& db, const std::optional<UserId>& buyer,
                                     std::optional<std::int64_t> before, int limit) {
  const std::int64_t below = before.value_or(std::numeric_limits<std::int64_t>::max());
  if (!buyer) {
    return db.all(read_purchase, SELECT_PURCHASES "WHERE number < ? ORDER BY number DESC LIMIT ?",
                  below, limit);
  }
  return db.all(read_purchase,
                SELECT_PURCHASES "WHERE user = ? AND number < ? ORDER BY number DESC LIMIT ?",
                *buyer, below, limit);
}

bool awaits_payment(Db& db, const Owner& owner, Instant since) {
  return db.exists(
      "SELECT 1 FROM purchases WHERE user = ? AND commander = ? AND gold > 0 "
      "AND (state = 'processing' OR (state = 'open' AND created_at > ?))",
      owner.user, owner.commander, since);
}

void add_reversal(Db& db, const std::string& payment, const Reversal& reversal) {
  db.run("INSERT OR IGNORE INTO reversals VALUES (?, ?, ?, ?, ?, ?)", payment,
         name_in(reversal_kind_names, reversal.kind), reversal.subject, reversal.at,
         reversal.begun_at, reversal.amount);
}

std::vector<Reversal> load_reversals(Db& db, const std::string& payment) {
  const auto read = [](Row& row) {
    Reversal one{.kind = *read_named<Reversal::Kind>(row, reversal_kind_names)};
    row.read(one.subject, one.at, one.begun_at, one.amount);
    return one;
  };
  return db.all(read, "SELECT kind, subject, at, begun_at, amount FROM reversals WHERE payment = ?",
                payment);
}

}  // namespace hexmarch::server::store
