#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "hexmarch/dangers.hpp"
#include "hexmarch/detail/draft.hpp"

namespace hexmarch::detail {

/// How many more armies are bound for a hex than it can feed by itself.
inline int surplus_on(const Draft& draft, Hex hex) {
  return draft.bound_for(hex) - draft.situation().toll(hex) - draft.situation().supply(hex);
}

/// For each of the seat's blocks, the hexes that could feed more of its armies, best first.
class Shelters {
 public:
  /// With `abroad`, hexes next to a block come after its own.
  Shelters(const Draft& draft, bool abroad) : draft_(draft), abroad_(abroad) {}

  std::span<const Hex> within_reach_of(Hex from) {
    const Situation& at = draft_.situation();
    const auto [found, is_new] = by_block_.try_emplace(at.view.blocks.number_of(from));
    std::vector<Hex>& hexes = found->second;
    if (!is_new) return hexes;

    const Block& block = at.view.blocks.of(from);
    hexes = block.hexes;
    std::ranges::stable_partition(hexes, [&](Hex hex) { return is_threatened(at, hex); });
    if (abroad_) {
      std::vector<Hex> frontier = frontier_of(at, block);
      std::ranges::stable_sort(frontier, {}, [&](Hex hex) { return at.view.armies[hex]; });
      hexes.insert(hexes.end(), frontier.begin(), frontier.end());
    }
    std::erase_if(hexes, [&](Hex hex) { return surplus_on(draft_, hex) >= 0; });
    return hexes;
  }

 private:
  const Draft& draft_;
  bool abroad_;
  std::map<int, std::vector<Hex>> by_block_;
};

/// Takes armies out of a group of hexes that could starve, giving up as little of the draft as it
/// can. `is_shelter(hex)` says where they may go instead; no shelter gets more than it feeds.
template <class IsShelter>
class Relief {
 public:
  Relief(Draft& draft, Shelters& shelters, std::span<const Hex> crowded, IsShelter is_shelter,
         int excess)
      : draft_(draft),
        at_(draft.situation()),
        shelters_(shelters),
        crowded_(crowded),
        is_shelter_(is_shelter),
        excess_(excess) {}

  [[nodiscard]] int excess() const { return excess_; }

  /// Idle armies that their own hex cannot feed move out, or are not deployed after all.
  void shift_surplus() {
    for (const Hex hex : crowded_) shift(hex, surplus_on(draft_, hex));
  }

  /// So do all idle armies that no rival can reach.
  void shift_rear() {
    for (const Hex hex : crowded_) {
      if (excess_ > 0 && draft_.staying(hex) > 0 && !is_threatened(at_, hex)) shift(hex, excess_);
    }
  }

  /// Moves that put more on a hex than it feeds are cut down, the largest first. With `home`,
  /// armies from outside the group stay where they are, however many that hex feeds.
  void cut_down_moves(bool home) {
    std::vector<Hex> targets;
    for (const Hex hex : crowded_) {
      if (excess_ > 0 && surplus_on(draft_, hex) > 0) targets.push_back(hex);
    }
    std::ranges::stable_sort(targets, std::greater{},
                             [&](Hex hex) { return surplus_on(draft_, hex); });
    for (const Hex to : targets) {
      const auto wish = [&] { return std::min(excess_, surplus_on(draft_, to)); };
      const std::vector<Hex> sources = draft_.sources_of(to);
      for (const Hex from : sources) excess_ -= draft_.recall(from, to, wish());
      for (const Hex from : sources) {
        if (is_shelter_(from)) {
          const int most = home ? wish() : std::min(wish(), -surplus_on(draft_, from));
          excess_ -= draft_.divert(from, to, from, most);
        }
        house(from, wish(),
              [&](Hex shelter, int n) { return draft_.divert(from, to, shelter, n); });
      }
    }
  }

 private:
  void shift(Hex from, int most) {
    const int wish = std::min({excess_, most, draft_.staying(from)});
    if (wish <= 0) return;
    const int unspent = draft_.undeploy(from, wish);
    excess_ -= unspent;
    house(from, wish - unspent, [&](Hex shelter, int n) { return draft_.move(from, shelter, n); });
  }

  /// Shares armies of `from` among the shelters. `send(shelter, n)` says how many went.
  template <class Send>
  void house(Hex from, int armies, Send send) {
    if (armies <= 0) return;
    const std::span<const Hex> shelters = shelters_.within_reach_of(from);
    for (std::size_t& next = next_[at_.view.blocks.number_of(from)]; next < shelters.size();
         ++next) {
      const Hex shelter = shelters[next];
      const int space = std::min(-surplus_on(draft_, shelter), draft_.room(shelter));
      if (space <= 0 || !is_shelter_(shelter)) continue;
      const int sent = send(shelter, std::min(armies, space));
      excess_ -= sent;
      armies -= sent;
      if (sent < space) return;
    }
  }

  Draft& draft_;
  Situation at_;
  Shelters& shelters_;
  std::span<const Hex> crowded_;
  IsShelter is_shelter_;
  int excess_;
  std::map<int, std::size_t> next_;  // By block, the first shelter that may still have space.
};

}  // namespace hexmarch::detail
