#pragma once

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "hexmarch/economy/types.hpp"

// The sealed auction of one good.
namespace hexmarch::economy {

/// To buy or to sell one lot.
struct Offer {
  Seat seat;
  int price = 0;
  std::optional<Coord> hex;  ///< Where a bought unit is wanted.
  int unit = 0;              ///< That is sold.
  auto operator<=>(const Offer&) const = default;
};

/// The merchants take or give whatever lots the two lists lack.
struct Clearing {
  int price = 0;
  int lots = 0;
  std::vector<Offer> bought;
  std::vector<Offer> sold;
  bool operator==(const Clearing&) const = default;
};

/// The best offers first, and equal ones a lot at a time round the seats. `sign` is 1 if a low
/// price is best.
inline std::vector<Offer> fill_offers(std::vector<Offer> offers, int sign, int price, int lots) {
  std::erase_if(offers, [&](const Offer& one) { return sign * one.price > sign * price; });
  std::ranges::sort(offers);
  std::vector<std::tuple<int, int, Offer>> ranked;
  ranked.reserve(offers.size());
  for (std::size_t at = 0; at < offers.size(); ++at) {
    const bool repeats = at > 0 && offers[at - 1].seat == offers[at].seat &&
                         offers[at - 1].price == offers[at].price;
    const int round = repeats ? std::get<1>(ranked.back()) + 1 : 0;
    ranked.emplace_back(sign * offers[at].price, round, offers[at]);
  }
  std::ranges::sort(ranked);
  offers.resize(std::min(offers.size(), static_cast<std::size_t>(lots)));
  for (std::size_t at = 0; at < offers.size(); ++at) offers[at] = std::get<Offer>(ranked[at]);
  return offers;
}

inline Clearing clear_auction(const Good& good, int last_price, const std::vector<Offer>& bids,
                              const std::vector<Offer>& asks) {
  Clearing best{last_price};
  if (bids.empty() && asks.empty()) return best;
  for (int price = good.floor; price <= good.ceiling; ++price) {
    const auto demand =
        std::ranges::count_if(bids, [&](const Offer& one) { return one.price >= price; });
    const auto supply =
        std::ranges::count_if(asks, [&](const Offer& one) { return one.price <= price; });
    auto lots = std::min(demand, supply);
    if (price == good.floor) lots = supply;
    if (price == good.ceiling) lots = demand;
    const bool is_nearer = std::abs(price - last_price) < std::abs(best.price - last_price);
    if (lots > best.lots || (lots == best.lots && is_nearer))
      best = {price, static_cast<int>(lots)};
  }
  best.bought = fill_offers(bids, -1, best.price, best.lots);
  best.sold = fill_offers(asks, 1, best.price, best.lots);
  return best;
}

}  // namespace hexmarch::economy
