#pragma once

#include <optional>
#include <vector>

#include "model/ledger.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// Also changes the balance. Throws if that would fall below 0.
void append_entry(Db& db, const LedgerEntry& entry);

/// All that the owner has, by kind, id and source.
std::vector<Item> load_balances(Db& db, const Owner& owner);
/// Of that kind, id and source.
int balance_of(Db& db, const Owner& owner, const Item& item);

/// The newest first.
std::vector<LedgerEntry> list_entries(Db& db, const UserId& user,
                                      std::optional<std::int64_t> before, int limit);
/// The oldest first.
std::vector<LedgerEntry> list_entries_about(Db& db, const UserId& user, const std::string& subject);

}  // namespace hexmarch::server::store
