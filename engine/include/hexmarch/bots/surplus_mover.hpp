#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "hexmarch/dangers.hpp"
#include "hexmarch/detail/list_builder.hpp"

namespace hexmarch::detail {

/// How many more armies are bound for a hex than it can feed by itself.
inline int surplus_on(const ListBuilder& builder, Hex hex) {
  return builder.bound_for(hex) - builder.situation().toll(hex) - builder.situation().supply(hex);
}

/// For each of the seat's blocks, the hexes that could feed more of its armies, best first.
class HexesWithSupply {
 public:
  /// With `abroad`, hexes next to a block come after its own.
  HexesWithSupply(const ListBuilder& builder, bool abroad) : builder_(builder), abroad_(abroad) {}

  std::span<const Hex> within_reach_of(Hex from) {
    const Situation& at = builder_.situation();
    const auto [found, is_new] = by_block_.try_emplace(at.view.blocks.number_of(from));
    std::vector<Hex>& hexes = found->second;
    if (!is_new) return hexes;

    const Block& block = at.view.blocks.of(from);
    hexes = block.hexes;
    std::ranges::stable_partition(hexes, [&](Hex hex) { return is_threatened(at, hex); });
    if (abroad_) {
      std::vector<Hex> frontier = frontier_of(at, block);
      std::erase_if(frontier, [&](Hex hex) { return at.spares(hex); });
      std::ranges::stable_sort(frontier, {}, [&](Hex hex) { return at.view.armies[hex]; });
      hexes.insert(hexes.end(), frontier.begin(), frontier.end());
    }
    std::erase_if(hexes, [&](Hex hex) { return surplus_on(builder_, hex) >= 0; });
    return hexes;
  }

 private:
  const ListBuilder& builder_;
  bool abroad_;
  std::map<int, std::vector<Hex>> by_block_;
};

/// Takes armies out of a group of hexes that could starve, giving up as little of the list as it
/// can. `is_destination(hex)` says where they may go instead; no hex gets more than it feeds.
template <class IsDestination>
class SurplusMover {
 public:
  SurplusMover(ListBuilder& builder, HexesWithSupply& spare, std::span<const Hex> crowded,
               IsDestination is_destination, int excess)
      : builder_(builder),
        at_(builder.situation()),
        spare_(spare),
        crowded_(crowded),
        is_destination_(is_destination),
        excess_(excess) {}

  [[nodiscard]] int excess() const { return excess_; }

  /// Idle armies that their own hex cannot feed move out, or are not deployed after all.
  void shift_surplus() {
    for (const Hex hex : crowded_) shift(hex, surplus_on(builder_, hex));
  }

  /// So do all idle armies that no rival can reach.
  void shift_rear() {
    for (const Hex hex : crowded_) {
      if (excess_ > 0 && builder_.staying(hex) > 0 && !is_threatened(at_, hex)) shift(hex, excess_);
    }
  }

  /// Moves that put more on a hex than it feeds are cut down, the largest first. With `home`,
  /// armies from outside the group stay where they are, however many that hex feeds.
  void cut_down_moves(bool home) {
    std::vector<Hex> targets;
    for (const Hex hex : crowded_) {
      if (excess_ > 0 && surplus_on(builder_, hex) > 0) targets.push_back(hex);
    }
    std::ranges::stable_sort(targets, std::greater{},
                             [&](Hex hex) { return surplus_on(builder_, hex); });
    for (const Hex to : targets) {
      const auto wish = [&] { return std::min(excess_, surplus_on(builder_, to)); };
      const std::vector<Hex> sources = builder_.sources_of(to);
      for (const Hex from : sources) excess_ -= builder_.recall(from, to, wish());
      for (const Hex from : sources) {
        if (is_destination_(from)) {
          const int most = home ? wish() : std::min(wish(), -surplus_on(builder_, from));
          excess_ -= builder_.divert(from, to, from, most);
        }
        distribute(from, wish(), [&](Hex destination, int n) {
          return builder_.divert(from, to, destination, n);
        });
      }
    }
  }

 private:
  void shift(Hex from, int most) {
    const int wish = std::min({excess_, most, builder_.staying(from)});
    if (wish <= 0) return;
    const int unspent = builder_.undeploy(from, wish);
    excess_ -= unspent;
    distribute(from, wish - unspent,
               [&](Hex destination, int n) { return builder_.move(from, destination, n); });
  }

  /// Shares armies of `from` among the hexes with spare supply. `send(destination, n)` says how
  /// many went.
  template <class Send>
  void distribute(Hex from, int armies, Send send) {
    if (armies <= 0) return;
    const std::span<const Hex> spare = spare_.within_reach_of(from);
    for (std::size_t& next = next_[at_.view.blocks.number_of(from)]; next < spare.size(); ++next) {
      const Hex destination = spare[next];
      const int space = std::min(-surplus_on(builder_, destination), builder_.room(destination));
      if (space <= 0 || !is_destination_(destination)) continue;
      const int sent = send(destination, std::min(armies, space));
      excess_ -= sent;
      armies -= sent;
      if (sent < space) return;
    }
  }

  ListBuilder& builder_;
  Situation at_;
  HexesWithSupply& spare_;
  std::span<const Hex> crowded_;
  IsDestination is_destination_;
  int excess_;
  std::map<int, std::size_t> next_;  // By block, the first destination that may still have space.
};

}  // namespace hexmarch::detail
