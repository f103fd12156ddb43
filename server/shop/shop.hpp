#pragma once

#include <optional>
#include <string>

#include "commanders/commanders.hpp"

namespace hexmarch::server {

/// One card or look, bought or sold by one commander.
struct ShopDeal {
  Owner owner;
  ItemKind kind = ItemKind::card;
  std::string id;
  /// For a card: whether bought gold may pay for it, or the copy that is sold is a bought one.
  bool is_bought = false;
  std::optional<IdempotencyKey> key;
};

/// Buys and sells for gold, at the catalogue's prices.
class Shop {
 public:
  Shop(Store& store, const Clock& clock) : store_(store), clock_(clock) {}

  Task<OwnCommander> sell_to(const ShopDeal& deal);
  Task<OwnCommander> buy_from(const ShopDeal& deal);

 private:
  Task<OwnCommander> carry_out(const ShopDeal& deal, void (*move)(Db&, const ShopDeal&, Instant));

  Store& store_;
  const Clock& clock_;
};

}  // namespace hexmarch::server
