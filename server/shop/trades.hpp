#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "model/trade.hpp"
#include "notify/notifier.hpp"

namespace hexmarch::server {

/// As the one who makes it sees it.
struct TradeOffer {
  TradeGoods gives;
  TradeGoods gets;
};

struct NewTrade {
  User proposer;
  CommanderId commander;
  std::string partner;  ///< An account's name. Its active commander trades.
  TradeOffer offer;
  std::optional<IdempotencyKey> key;
  std::optional<int> quota;
};

/// Offers between two accounts' commanders. Nothing is held: a trade is checked when it happens.
class Trades {
 public:
  Trades(Store& store, const Clock& clock, Notifier& notifier)
      : store_(store), clock_(clock), notifier_(notifier) {}

  Task<std::vector<Trade>> list(const UserId& user);
  Task<Trade> propose(const NewTrade& request);
  /// Either side may change the offer that it has seen. The other must then confirm.
  Task<Trade> replace(const User& user, const std::string& id, Revision seen,
                      const TradeOffer& offer, std::optional<int> quota);
  /// Carries the trade out. A repeat succeeds, and does nothing.
  Task<> confirm(const User& user, const std::string& id, Revision seen);
  /// Withdraws or declines.
  Task<> remove(const UserId& user, const std::string& id);

 private:
  /// What it returns tells the partner, once the offer is on disk.
  std::function<void()> store_offer(Db& db, const Trade& trade, std::optional<int> quota);

  Store& store_;
  const Clock& clock_;
  Notifier& notifier_;
};

}  // namespace hexmarch::server
