#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "hexmarch/detail/plan.hpp"

namespace hexmarch::detail {

/// Takes armies out of hexes that could starve, giving up as little of the draft as it can.
class Relief {
 public:
  /// `shelters` are where armies are better off, best first.
  Relief(Draft& draft, std::span<const Hex> crowded, std::span<const Hex> shelters, int excess)
      : draft_(draft),
        at_(draft.situation()),
        crowded_(crowded),
        shelters_(shelters),
        excess_(excess) {}

  /// Idle armies move to the shelters, and idle reinforcements stay unspent.
  void shift_idle_armies() {
    for (const Hex hex : crowded_) shift(hex, draft_.staying(hex) - at_.supply(hex));
    for (const Hex hex : crowded_) {
      if (!is_threatened(at_, hex)) shift(hex, draft_.staying(hex));
    }
  }

  /// Moves that put more on a hex than it feeds are called back, the largest first.
  void call_back_moves() {
    std::vector<Hex> targets;
    for (const Hex hex : crowded_) {
      if (surplus(hex) > 0) targets.push_back(hex);
    }
    std::ranges::stable_sort(targets, std::greater{}, [&](Hex hex) { return surplus(hex); });
    for (const Hex to : targets) {
      for (const Hex from : draft_.sources_of(to)) {
        const int wish = std::min(excess_, surplus(to));
        if (wish > 0) excess_ -= draft_.recall(from, to, wish);
      }
    }
  }

  [[nodiscard]] int excess() const { return excess_; }

 private:
  [[nodiscard]] int surplus(Hex hex) const {
    return draft_.bound_for(hex) - at_.toll(hex) - at_.supply(hex);
  }

  void shift(Hex from, int most) {
    int wish = std::min(excess_, most);
    if (wish <= 0) return;
    excess_ -= wish;
    wish -= draft_.undeploy(from, wish);
    while (!shelters_.empty() && surplus(shelters_.front()) >= 0) shelters_ = shelters_.subspan(1);
    for (const Hex to : shelters_) {
      if (wish == 0) break;
      if (is_march(at_.map, at_.view, from, to)) {
        wish -= draft_.move(from, to, std::min(wish, -surplus(to)));
      }
    }
    excess_ += wish;
  }

  Draft& draft_;
  Situation at_;
  std::span<const Hex> crowded_;
  std::span<const Hex> shelters_;
  int excess_;
};

/// Changes a draft until no block can starve by its own orders or by the loss of one hex.
class Safeguard {
 public:
  explicit Safeguard(Draft& draft) : draft_(draft), at_(draft.situation()) {}

  /// With `only`, blocks that do not hold that hex are left as they are.
  void run(std::optional<Hex> only = std::nullopt) {
    // Each pass mends a block's worst trap. Real positions need a few; the limit bounds the cost.
    constexpr int max_passes = 64;
    for (int pass = 0; pass < max_passes; ++pass) {
      Plan plan(draft_);
      seen_ = ByHex<int>(at_.map.size());
      bool changed = false;
      for (const Block& block : plan.blocks().all()) {
        if (only && !plan.blocks().together(*only, block.name())) continue;
        changed = mend(plan, block) || changed;
      }
      if (!changed) return;
    }
  }

 private:
  bool mend(Plan& plan, const Block& block) {
    if (block.margin() < 0) return relieve(block.hexes, {}, -block.margin());
    for (const Loss& trap : plan.traps(block)) {
      if (disarm(plan, block, trap.hex)) return true;
    }
    return cover_thin_hexes(plan, block);
  }

  bool relieve(std::span<const Hex> crowded, std::span<const Hex> shelters, int excess) {
    Relief relief(draft_, crowded, shelters, excess);
    relief.shift_idle_armies();
    relief.call_back_moves();
    return relief.excess() < excess;
  }

  /// Relieves a piece that would starve without `lost`, in favour of the rest of the block.
  bool disarm(const Plan& plan, const Block& block, Hex lost) {
    const int first_mark = ++mark_;
    seen_[lost] = first_mark;
    for (const Hex start : at_.map.neighbours(lost)) {
      if (!plan.holds(start) || seen_[start] >= first_mark) continue;
      const std::vector<Hex> hexes = flood(plan, start, first_mark);
      Piece piece;
      for (const Hex hex : hexes) piece += plan.weigh(hex);
      if (!piece.starves() || piece.settled == 0) continue;

      std::vector<Hex> shelters{lost};
      for (const Hex hex : block.hexes) {
        if (hex != lost && seen_[hex] != mark_ && plan.shortfall(hex) > 0) shelters.push_back(hex);
      }
      if (relieve(hexes, shelters, piece.armies - piece.supply)) return true;
    }
    return false;
  }

  std::vector<Hex> flood(const Plan& plan, Hex start, int first_mark) {
    std::vector<Hex> hexes{start};
    seen_[start] = ++mark_;
    for (std::size_t next = 0; next < hexes.size(); ++next) {
      for (const Hex hex : at_.map.neighbours(hexes[next])) {
        if (!plan.holds(hex) || seen_[hex] >= first_mark) continue;
        seen_[hex] = mark_;
        hexes.push_back(hex);
      }
    }
    return hexes;
  }

  /// Against several losses at once, idle armies help, but no attack is given up.
  bool cover_thin_hexes(const Plan& plan, const Block& block) {
    const std::vector<Hex> thin = plan.thin_hexes(block);
    int excess = -block.margin();
    ++mark_;
    for (const Hex hex : thin) {
      excess += plan.shortfall(hex);
      seen_[hex] = mark_;
    }
    std::vector<Hex> rest;
    for (const Hex hex : block.hexes) {
      if (seen_[hex] != mark_) rest.push_back(hex);
    }
    Relief relief(draft_, rest, thin, excess);
    relief.shift_idle_armies();
    return relief.excess() < excess;
  }

  Draft& draft_;
  Situation at_;
  ByHex<int> seen_;
  int mark_ = 0;
};

}  // namespace hexmarch::detail
