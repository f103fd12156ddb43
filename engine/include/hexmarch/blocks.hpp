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
      : Blocks(map_in_turn(map, rules, position.turn), rules, position.owners, position.armies,
               map.land(), position.added_supply) {
    mark_starved(position.starved);
  }

  /// Only the blocks that hold one of `wanted`. The map must be that of the turn.
  Blocks(const Map& map, const Ruleset& rules, const ByHex<Seat>& owners, const ByHex<int>& armies,
         std::span<const Hex> wanted, std::span<const AddedSupply> added = {})
      : number_of_(map.size(), none) {
    // All are found first, so that no list is left with room to spare: views are kept for long.
    std::vector<Hex> members;
    members.reserve(wanted.size());
    int count = 0;
    for (const Hex hex : wanted) {
      if (owners[hex] != nobody && number_of_[hex] == none)
        flood(map, owners, hex, count++, members);
    }
    blocks_.reserve(static_cast<std::size_t>(count));
    for (auto first = members.begin(); first != members.end();) {
      const auto end =
          std::find_if(first, members.end(), [&](Hex hex) { return !together(*first, hex); });
      Block& block = blocks_.emplace_back(Block{.owner = owners[*first], .hexes = {first, end}});
      std::iter_swap(block.hexes.begin(), std::ranges::min_element(block.hexes));
      for (const Hex member : block.hexes) {
        block.supply += rules.supply[map.terrain(member)];
        block.armies += armies[member];
      }
      first = end;
    }
    for (const auto& [hex, amount] : added) {
      if (number_of_[hex] != none)
        blocks_.at(static_cast<std::size_t>(number_of_[hex])).supply += amount;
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
  /// Numbers the hexes of `first`'s block, and appends them to `members`.
  void flood(const Map& map, const ByHex<Seat>& owners, Hex first, int number,
             std::vector<Hex>& members) {
    number_of_[first] = number;
    members.push_back(first);
    for (std::size_t next = members.size() - 1; next < members.size(); ++next) {
      for (const Hex neighbour : map.neighbours(members[next])) {
        if (owners[neighbour] != owners[first] || number_of_[neighbour] != none) continue;
        number_of_[neighbour] = number;
        members.push_back(neighbour);
      }
    }
  }

  std::vector<Block> blocks_;
  ByHex<int> number_of_;
};

}  // namespace hexmarch
