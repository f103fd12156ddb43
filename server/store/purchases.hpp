#pragma once

#include <optional>
#include <vector>

#include "model/purchase.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

void add_purchase(Db& db, const Purchase& purchase);
/// Its state, and all that follows that in the type.
void update_purchase(Db& db, const Purchase& purchase);

std::optional<Purchase> find_purchase(Db& db, const std::string& id);
std::optional<Purchase> find_purchase_by_payment(Db& db, const std::string& payment);

/// One buyer's or everybody's, the newest first.
std::vector<Purchase> list_purchases(Db& db, const std::optional<UserId>& buyer,
                                     std::optional<std::int64_t> before, int limit);

/// Whether money for the commander is on its way, or a checkout begun `since` may still be paid.
bool awaits_payment(Db& db, const Owner& owner, Instant since);

/// A repeat changes nothing.
void add_reversal(Db& db, const std::string& payment, const Reversal& reversal);
std::vector<Reversal> load_reversals(Db& db, const std::string& payment);

}  // namespace hexmarch::server::store
