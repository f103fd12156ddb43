#pragma once

#include <algorithm>
#include <cstdint>

#include "hexmarch/detail/sparse.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch::detail {

/// Adds up one seat's orders. Each limit is an amount left, which is negative once it is broken.
/// Sums are wide, since an unchecked list may name billions of armies.
class OrderSums {
 public:
  using Sum = std::int64_t;

  explicit OrderSums(const Situation& situation)
      : situation_(situation),
        hexes_(situation.map.size()),
        deployed_in_block_(static_cast<int>(situation.view.blocks.all().size())) {}

  void deploy(Hex hex, Sum armies) {
    hexes_.edit(hex.index).deployed += armies;
    deployed_in_block_.edit(situation_.view.blocks.number_of(hex)) += armies;
  }

  void move(Hex from, Hex to, Sum armies) {
    hexes_.edit(from.index).leaving += armies;
    hexes_.edit(to.index).arriving += armies;
  }

  void scout(Hex from) {
    ++hexes_.edit(from.index).leaving;
    ++scouts_;
  }

  /// The order must have passed the checks on single orders.
  void add(const ClassicOrder& order) {
    const Grid& grid = situation_.map.grid();
    std::visit(
        Overloaded{[&](const Deploy& one) { deploy(grid.at(one.hex), one.armies); },
                   [&](const Move& one) { move(grid.at(one.from), grid.at(one.to), one.armies); },
                   [&](const Scout& one) { scout(grid.at(one.from)); }},
        order);
  }

  [[nodiscard]] Sum scouts_left() const { return situation_.rules.scouts.per_turn - scouts_; }
  [[nodiscard]] Sum deployed(Hex hex) const { return hexes_[hex.index].deployed; }
  [[nodiscard]] Sum arriving(Hex hex) const { return hexes_[hex.index].arriving; }

  [[nodiscard]] Sum reinforcements_left(Hex hex) const {
    const Blocks& blocks = situation_.view.blocks;
    return blocks.of(hex).reinforcements() - deployed_in_block_[blocks.number_of(hex)];
  }

  /// The seat's armies on a hex, or deployed there, that have no order to leave.
  [[nodiscard]] Sum staying(Hex hex) const {
    if (!situation_.owns(hex)) return 0;
    const HexSums& here = hexes_[hex.index];
    return situation_.view.armies[hex] + here.deployed - here.leaving;
  }

  [[nodiscard]] Sum room_to_deploy(Hex hex) const {
    return situation_.rules.cap - situation_.view.armies[hex] - deployed(hex);
  }

  [[nodiscard]] Sum room_to_arrive(Hex hex) const {
    return situation_.rules.cap - std::max<Sum>(0, staying(hex)) - arriving(hex);
  }

 private:
  struct HexSums {
    Sum deployed = 0;
    Sum leaving = 0;
    Sum arriving = 0;
  };

  Situation situation_;
  Sparse<HexSums> hexes_;
  Sparse<Sum> deployed_in_block_;
  Sum scouts_ = 0;
};

}  // namespace hexmarch::detail
