#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>

#include "hexmarch/orders.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch::detail {

/// Adds up one seat's orders. Each limit is an amount left, which is negative once it is broken.
/// Sums are wide, since an unchecked list may name billions of armies.
class Tally {
 public:
  using Sum = std::int64_t;

  explicit Tally(const Situation& situation) : situation_(situation) {}

  void deploy(Hex hex, Sum armies) {
    hexes_[hex.index].deployed += armies;
    deployed_in_block_[situation_.view.blocks.number_of(hex)] += armies;
  }

  void move(Hex from, Hex to, Sum armies) {
    hexes_[from.index].leaving += armies;
    hexes_[to.index].arriving += armies;
  }

  void scout(Hex from) {
    ++hexes_[from.index].leaving;
    ++scouts_;
  }

  /// The order must have passed the checks on single orders.
  void add(const Order& order) {
    const Grid& grid = situation_.map.grid();
    if (const auto* placing = std::get_if<Deploy>(&order)) {
      deploy(grid.at(placing->hex), placing->armies);
    } else if (const auto* moving = std::get_if<Move>(&order)) {
      move(grid.at(moving->from), grid.at(moving->to), moving->armies);
    } else if (const auto* scouting = std::get_if<Scout>(&order)) {
      scout(grid.at(scouting->from));
    }
  }

  [[nodiscard]] Sum scouts_left() const { return situation_.rules.scouts.per_turn - scouts_; }
  [[nodiscard]] Sum deployed(Hex hex) const { return sums(hex).deployed; }
  [[nodiscard]] Sum arriving(Hex hex) const { return sums(hex).arriving; }

  [[nodiscard]] Sum reinforcements_left(Hex hex) const {
    const Blocks& blocks = situation_.view.blocks;
    const auto spent = deployed_in_block_.find(blocks.number_of(hex));
    return blocks.of(hex).reinforcements() -
           (spent == deployed_in_block_.end() ? 0 : spent->second);
  }

  /// The seat's armies on a hex, or deployed there, that have no order to leave.
  [[nodiscard]] Sum staying(Hex hex) const {
    if (!situation_.owns(hex)) return 0;
    const HexSums here = sums(hex);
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

  [[nodiscard]] HexSums sums(Hex hex) const {
    const auto found = hexes_.find(hex.index);
    return found == hexes_.end() ? HexSums{} : found->second;
  }

  Situation situation_;
  std::unordered_map<int, HexSums> hexes_;  // Sparse, so a check costs the same on any map.
  std::unordered_map<int, Sum> deployed_in_block_;
  Sum scouts_ = 0;
};

}  // namespace hexmarch::detail
