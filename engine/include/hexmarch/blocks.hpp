#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "hexmarch/position.hpp"

namespace hexmarch {

/// A largest connected group of one player's hexes.
struct Block {
  Seat owner;
  std::vector<Hex> hexes;  ///< The lowest index comes first, and names the block.
  int supply = 0;
  int armies = 0;
  bool starved = false;

  [[nodiscard]] Hex name() const { return hexes.front(); }
  [[nodiscard]] int size() const { return static_cast<int>(hexes.size()); }
  [[nodiscard]] int margin() const { return supply - armies; }
  [[nodiscard]] int reinforcements() const { return starved ? 0 : std::max(0, margin()); }
};

class Blocks {
 public:
  static constexpr int none = -1;

  Blocks() = default;

  /// All blocks, in the order of their names.
  Blocks(const Map& map, const Ruleset& rules, const Position& position)
      : Blocks(map, rules, position.owners, position.armies, map.land()) {
    mark_starved(position.starved);
  }

  /// Only the blocks that hold one of `wanted`.
  Blocks(const Map& map, const Ruleset& rules, const ByHex<Seat>& owners, const ByHex<int>& armies,
         std::span<const Hex> wanted)
      : number_of_(map.size(), none) {
    for (const Hex hex : wanted) {
      if (owners[hex] == nobody || number_of_[hex] != none) continue;
      Block block = flood(map, owners, hex);
      for (const Hex member : block.hexes) {
        block.supply += rules.supply[map.terrain(member)];
        block.armies += armies[member];
      }
      blocks_.push_back(std::move(block));
    }
  }

  [[nodiscard]] std::span<const Block> all() const { return blocks_; }

  /// Where the hex's block stands in `all()`, or `none`.
  [[nodiscard]] int number_of(Hex hex) const { return number_of_[hex]; }

  /// The hex must have an owner.
  [[nodiscard]] const Block& of(Hex hex) const {
    return blocks_.at(static_cast<std::size_t>(number_of_[hex]));
  }

  [[nodiscard]] bool together(Hex a, Hex b) const {
    return number_of_[a] != none && number_of_[a] == number_of_[b];
  }

  void mark_starved(std::span<const Hex> hexes) {
    for (const Hex hex : hexes)
      blocks_.at(static_cast<std::size_t>(number_of_[hex])).starved = true;
  }

 private:
  Block flood(const Map& map, const ByHex<Seat>& owners, Hex first) {
    const int number = static_cast<int>(blocks_.size());
    Block block{.owner = owners[first], .hexes = {first}};
    number_of_[first] = number;
    for (std::size_t next = 0; next < block.hexes.size(); ++next) {
      for (const Hex neighbour : map.neighbours(block.hexes[next])) {
        if (owners[neighbour] != block.owner || number_of_[neighbour] != none) continue;
        number_of_[neighbour] = number;
        block.hexes.push_back(neighbour);
      }
    }
    std::iter_swap(block.hexes.begin(), std::ranges::min_element(block.hexes));
    return block;
  }

  std::vector<Block> blocks_;
  ByHex<int> number_of_;
};

}  // namespace hexmarch
