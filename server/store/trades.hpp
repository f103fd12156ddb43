#pragma once

#include <optional>
#include <vector>

#include "model/trade.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

void save_trade(Db& db, const Trade& trade);
void delete_trade(Db& db, const std::string& id);
void drop_expired_trades(Db& db, Instant now);

/// None of these three sees an offer that has expired.
std::optional<Trade> find_trade(Db& db, const std::string& id, Instant now);
int count_trades_offered(Db& db, const UserId& user, Instant now);
/// The newest first, without those that came from an account which is blocked or banned.
std::vector<Trade> list_trades(Db& db, const UserId& user, Instant now, int limit);

}  // namespace hexmarch::server::store
