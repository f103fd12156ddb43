#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "hexmarch/detail/order_sums.hpp"

namespace hexmarch::detail {

/// Equally likely numbers of armies that may be met on a hex, after their toll, the fewest first.
inline constexpr std::size_t opposition_cases = 8;
using Opposition = std::array<int, opposition_cases>;

/// Where the armies of some seats end up, if they play one of a few equally likely sets of lists.
class ExpectedArmies {
 public:
  /// Each case has lists for the same seats.
  ExpectedArmies(const Situation& at, std::span<const TurnOrders* const, opposition_cases> cases)
      : armies_(at.map.size()) {
    for (const auto& [seat, list] : cases.front()->lists) covered_[seat] = true;
    for (const Block& block : at.view.blocks.all()) {
      if (!covered_[block.owner]) continue;
      for (const Hex hex : block.hexes) armies_.edit(hex.index).fill(at.view.armies[hex]);
    }
    for (std::size_t which = 0; which < cases.size(); ++which) {
      for (const auto& [seat, list] : cases[which]->lists) add(at, which, list);
    }
  }

  [[nodiscard]] bool covers(Seat seat) const { return covered_[seat]; }

  [[nodiscard]] Opposition on(const Situation& at, Hex hex) const {
    const int toll = covers(at.view.owners[hex]) ? 0 : at.rules.toll[at.map.terrain(hex)];
    Opposition opposition = armies_[hex.index];
    for (int& armies : opposition) armies = std::max(0, armies - toll);
    std::ranges::sort(opposition);
    return opposition;
  }

 private:
  void add(const Situation& at, std::size_t which, const OrderList& list) {
    const auto armies_on = [&](Coord place) -> int& {
      return armies_.edit(at.map.grid().at(place).index).at(which);
    };
    for (const Order& order : list) {
      visit_classic(
          order, [&](const Deploy& one) { armies_on(one.hex) += one.armies; },
          [&](const Move& one) {
            armies_on(one.from) -= one.armies;
            armies_on(one.to) += one.armies;
          },
          [&](const Scout& one) { --armies_on(one.from); });
    }
  }

  BySeat<bool> covered_;
  Sparse<Opposition> armies_;
};

}  // namespace hexmarch::detail
