#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "hexmarch/detail/plan.hpp"
#include "hexmarch/detail/relief.hpp"

namespace hexmarch::detail {

/// Changes a draft until no block can starve by its own orders or by the loss of one hex.
///
/// Land on which no hex has more armies than it feeds is safe however it is cut. Ever firmer
/// measures work towards that, and stop as soon as the draft is safe. The last of them always gets
/// there, unless the cap keeps a hex from holding all that it feeds.
class Safeguard {
 public:
  /// With `only`, blocks that do not hold that hex are left as they are.
  explicit Safeguard(Draft& draft, std::optional<Hex> only = std::nullopt)
      : draft_(draft), at_(draft.situation()), only_(only), marks_(at_.map.size()) {}

  void run() {
    if (settle(Measure::gentle) || settle(Measure::firm) || settle(Measure::level)) return;
    // Orders of several blocks are in each other's way. Each round halts more of them.
    for (int round = 0; round < max_passes; ++round) {
      if (!stand_down_unsafe_blocks() || settle(Measure::firm) || settle(Measure::level)) return;
    }
  }

  /// Against several losses at once, idle armies help too, but no attack is given up.
  void cover_and_run() {
    Plan plan(draft_);
    for (const Block& block : plan.blocks().all()) {
      if (concerns(plan, block) && block.margin() >= 0) cover_thin_hexes(plan, block);
    }
    run();
  }

 private:
  enum class Measure : std::uint8_t {
    gentle,  ///< Any idle army leaves a piece that would starve, before any move is cut down.
    firm,    ///< Only armies that their hex cannot feed leave it, so no step undoes another.
    level,   ///< All such armies of the block move, even within the piece or onto foreign land.
  };

  static constexpr int max_passes = 12;

  [[nodiscard]] bool concerns(const Plan& plan, const Block& block) const {
    return !only_ || plan.blocks().together(*only_, block.name());
  }

  /// Whether the measure made the draft safe.
  bool settle(Measure measure) {
    measure_ = measure;
    for (int pass = 0; pass < max_passes; ++pass) {
      Plan plan(draft_);
      Shelters shelters(draft_, measure == Measure::level);
      bool safe = true;
      changed_ = false;
      for (const Block& block : plan.blocks().all()) {
        if (concerns(plan, block) && !mend(plan, block, shelters)) safe = false;
      }
      if (safe || !changed_) return safe;
    }
    return false;
  }

  /// Whether the block was safe already.
  bool mend(Plan& plan, const Block& block, Shelters& shelters) {
    std::vector<Loss> traps = plan.traps(block);
    if (block.margin() >= 0 && traps.empty()) return true;

    if (measure_ == Measure::level) {
      relieve(block.hexes, shelters, [](Hex) { return true; }, block.armies);
    } else if (block.margin() < 0) {
      relieve_piece(flood(plan, block.name(), std::nullopt), shelters);
    } else {
      // Inner pieces go first. The rest wait for the next pass, which keeps a pass linear.
      std::ranges::stable_sort(traps, {}, &Loss::hungry_hexes);
      int effort = (4 * block.size()) + 1000;
      for (const Loss& trap : traps) {
        effort -= trap.hungry_hexes;
        if (effort < 0) break;
        relieve_piece(flood(plan, trap.hungry, trap.hex), shelters);
      }
    }
    return false;
  }

  /// The hexes that hang together with `start` without `lost`. They alone bear the latest mark.
  std::vector<Hex> flood(const Plan& plan, Hex start, std::optional<Hex> lost) {
    std::vector<Hex> hexes{start};
    marks_[start] = ++mark_;
    for (std::size_t next = 0; next < hexes.size(); ++next) {
      for (const Hex hex : at_.map.neighbours(hexes[next])) {
        if (!plan.holds(hex) || hex == lost || marks_[hex] == mark_) continue;
        marks_[hex] = mark_;
        hexes.push_back(hex);
      }
    }
    return hexes;
  }

  void relieve_piece(std::span<const Hex> piece, Shelters& shelters) {
    int excess = 0;
    for (const Hex hex : piece) excess += surplus_on(draft_, hex);
    if (excess > 0) relieve(piece, shelters, [&](Hex hex) { return marks_[hex] != mark_; }, excess);
  }

  template <class IsShelter>
  void relieve(std::span<const Hex> crowded, Shelters& shelters, IsShelter is_shelter, int excess) {
    const bool gentle = measure_ == Measure::gentle;
    Relief relief(draft_, shelters, crowded, is_shelter, excess);
    if (gentle) relief.shift_rear();
    relief.shift_surplus();
    relief.cut_down_moves(gentle);
    changed_ = changed_ || relief.excess() < excess;
  }

  /// Whether there was a block that had not been halted before.
  bool stand_down_unsafe_blocks() {
    Plan plan(draft_);
    const std::size_t halted_before = halted_.size();
    const auto halt = [&](Hex hex) {
      if (at_.owns(hex) && halted_.insert(at_.view.blocks.number_of(hex)).second) {
        draft_.stand_down(hex);
      }
    };
    for (const Block& block : plan.blocks().all()) {
      if (!concerns(plan, block) || (block.margin() >= 0 && plan.traps(block).empty())) continue;
      for (const Hex hex : block.hexes) {
        halt(hex);
        std::ranges::for_each(draft_.sources_of(hex), halt);
      }
    }
    return halted_.size() > halted_before;
  }

  void cover_thin_hexes(const Plan& plan, const Block& block) {
    int excess = -block.margin();
    ++mark_;
    for (const Hex hex : plan.thin_hexes(block)) {
      excess += plan.shortfall(hex);
      marks_[hex] = mark_;
    }
    const auto is_thin = [&](Hex hex) { return marks_[hex] == mark_; };
    std::vector<Hex> rest = block.hexes;
    std::erase_if(rest, is_thin);
    Shelters shelters(draft_, false);
    Relief relief(draft_, shelters, rest, is_thin, excess);
    relief.shift_rear();
    relief.shift_surplus();
  }

  Draft& draft_;
  Situation at_;
  std::optional<Hex> only_;
  Measure measure_ = Measure::gentle;
  bool changed_ = false;
  std::set<int> halted_;
  ByHex<int> marks_;
  int mark_ = 0;
};

}  // namespace hexmarch::detail
