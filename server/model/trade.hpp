#pragma once

#include "hexmarch/cards/content_types.hpp"
#include "model/commander.hpp"
#include "model/game.hpp"

namespace hexmarch::server {

inline constexpr std::chrono::days trade_lifetime{7};

/// What one side of a trade gives, all of it earned.
struct TradeGoods {
  int gold = 0;
  cards::Deck cards;

  [[nodiscard]] bool empty() const { return gold == 0 && cards.empty(); }

  static void members(auto& it, auto each) {
    each("gold", it.gold);
    each("cards", it.cards);
  }
};

struct TradeSide {
  User user;
  Commander commander;
  TradeGoods gives;
};

/// An open offer. Its proposer has confirmed this revision by making it.
struct Trade {
  std::string id;
  Revision revision = 1;
  Instant offered_at;
  TradeSide proposer;
  TradeSide partner;
};

}  // namespace hexmarch::server
