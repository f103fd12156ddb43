#include "store/ledger.hpp"

#include "store/rows.hpp"

#define SELECT_ENTRIES                                                                      \
  "SELECT kind, item, source, amount, cause, number, at, l.user, commander, subject, name " \
  "FROM ledger l LEFT JOIN commanders ON id = commander "

namespace hexmarch::server::store {
namespace {

Item read_item(Row& row) {
  Item item{.kind = *read_named<ItemKind>(row, item_kind_names)};
  row.read(item.id);
  item.source = *read_named<Source>(row, source_names);
  row.read(item.amount);
  return item;
}

LedgerEntry read_ledger_entry(Row& row) {
  LedgerEntry entry{.item = read_item(row), .cause = *read_named<Cause>(row, cause_names)};
  row.read(entry.number, entry.at, entry.owner.user, entry.owner.commander, entry.subject,
           entry.commander_name);
  return entry;
}

}  // namespace

void append_entry(Db& db, const LedgerEntry& entry) {
  const Item& item = entry.item;
  db.run(
      "INSERT INTO ledger (at, user, commander, kind, item, source, amount, cause, subject) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      entry.at, entry.owner.user, entry.owner.commander, name_in(item_kind_names, item.kind),
      item.id, name_in(source_names, item.source), item.amount, name_in(cause_names, entry.cause),
      entry.subject);
}

std::vector<Item> load_balances(Db& db, const Owner& owner) {
  return db.all(read_item,
                "SELECT kind, item, source, amount FROM balances "
                "WHERE user = ? AND commander = ? AND amount > 0 ORDER BY kind, item, source",
                owner.user, owner.commander);
}

int balance_of(Db& db, const Owner& owner, const Item& item) {
  return db
      .value<int>(
          "SELECT amount FROM balances WHERE (user, commander, kind, item, source) = (?, ?, ?, ?, "
          "?)",
          owner.user, owner.commander, name_in(item_kind_names, item.kind), item.id,
          name_in(source_names, item.source))
      .value_or(0);
}

std::vector<LedgerEntry> list_entries(Db& db, const UserId& user,
                                      std::optional<std::int64_t> before, int limit) {
  return db.all(read_ledger_entry,
                SELECT_ENTRIES "WHERE l.user = ? AND number < ? ORDER BY number DESC LIMIT ?", user,
                before.value_or(std::numeric_limits<std::int64_t>::max()), limit);
}

std::vector<LedgerEntry> list_entries_about(Db& db, const UserId& user,
                                            const std::string& subject) {
  return db.all(read_ledger_entry,
                SELECT_ENTRIES
                "WHERE l.user = ? AND subject = ? AND subject != '' ORDER BY subject, number",
                user, subject);
}

}  // namespace hexmarch::server::store
