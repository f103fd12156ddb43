#pragma once

#include <algorithm>
#include <vector>

#include "hexmarch/blocks.hpp"

namespace hexmarch::detail {

/// What a group of hexes amounts to.
struct Piece {
  int hexes = 0;
  int settled = 0;  ///< Hexes that were held before this turn.
  int supply = 0;
  int armies = 0;

  Piece& operator+=(const Piece& other) {
    hexes += other.hexes;
    settled += other.settled;
    supply += other.supply;
    armies += other.armies;
    return *this;
  }
  Piece operator-(const Piece& other) const {
    return {hexes - other.hexes, settled - other.settled, supply - other.supply,
            armies - other.armies};
  }
  [[nodiscard]] bool starves() const { return armies > supply; }
};

/// What losing one hex would do to the rest of its block.
struct Loss {
  Hex hex;
  int pieces = 0;   ///< How many blocks the rest falls into.
  int perish = 0;   ///< The armies of the pieces that starve, if they hold settled land.
  int largest = 0;  ///< The supply of the richest piece.
  Hex starving;     ///< A hex of one piece that starves, if any perish.
  int starving_hexes = 0;

  void leave(const Piece& piece, Hex member) {
    if (piece.hexes == 0) return;
    ++pieces;
    largest = std::max(largest, piece.supply);
    if (!piece.starves() || piece.settled == 0) return;
    perish += piece.armies;
    starving = member;
    starving_hexes = piece.hexes;
  }
};

/// Weighs the loss of every hex of a block in one depth-first search, as for articulation points.
class LossFinder {
 public:
  LossFinder(const Map& map, const ByHex<Seat>& owners)
      : map_(map), owners_(owners), visit_of_(map.size(), unseen) {}

  /// `weigh(hex)` gives the hex's own Piece. Each block may be searched once.
  template <class Weigh>
  std::vector<Loss> losses(const Block& block, Weigh weigh) {
    std::vector<Visit> visits;
    visits.reserve(block.hexes.size());
    std::vector<std::size_t> path;  // Not recursion: a winding block can be 100,000 hexes deep.
    const auto enter = [&](Hex hex) {
      visit_of_[hex] = static_cast<unsigned>(visits.size());
      path.push_back(visits.size());
      const Piece own = weigh(hex);
      visits.push_back({.loss = {hex}, .lowest = visit_of_[hex], .below = own, .parted = own});
    };

    enter(block.name());
    while (!path.empty()) {
      Visit& here = visits[path.back()];
      const auto neighbours = map_.neighbours(here.loss.hex);
      if (here.next == neighbours.size()) {
        path.pop_back();
        if (!path.empty()) hand_up(here, visits[path.back()]);
        continue;
      }
      const Hex neighbour = neighbours[here.next++];
      if (owners_[neighbour] != block.owner) continue;
      if (visit_of_[neighbour] == unseen) {
        enter(neighbour);
      } else {
        here.lowest = std::min(here.lowest, visit_of_[neighbour]);
      }
    }

    std::vector<Loss> losses;
    losses.reserve(visits.size());
    for (Visit& visit : visits) {
      visit.loss.leave(visits.front().below - visit.parted, block.name());
      losses.push_back(visit.loss);
    }
    return losses;
  }

 private:
  static constexpr unsigned unseen = ~0U;

  struct Visit {
    Loss loss;
    unsigned lowest = 0;  // The earliest visit that this hex's subtree touches.
    std::size_t next = 0;
    Piece below;   // The hex and its subtree.
    Piece parted;  // The hex and the subtrees that hang on it alone.
  };

  void hand_up(const Visit& child, Visit& parent) const {
    parent.below += child.below;
    parent.lowest = std::min(parent.lowest, child.lowest);
    if (child.lowest < visit_of_[parent.loss.hex]) return;
    parent.parted += child.below;
    parent.loss.leave(child.below, child.loss.hex);
  }

  const Map& map_;
  const ByHex<Seat>& owners_;
  ByHex<unsigned> visit_of_;
};

}  // namespace hexmarch::detail
