#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "hexmarch/bots/surplus_mover.hpp"
#include "hexmarch/detail/projected_land.hpp"

namespace hexmarch::detail {

/// Changes a list until no block can starve by its own orders or by the loss of one hex.
///
/// Land on which no hex has more armies than it feeds is safe however it is cut. Ever firmer
/// measures work towards that, and stop as soon as the list is safe. The last of them always gets
/// there, unless the cap keeps a hex from holding all that it feeds.
class StarvationGuard {
 public:
  /// With `only`, blocks that do not hold that hex are left as they are.
  explicit StarvationGuard(ListBuilder& builder, std::optional<Hex> only = std::nullopt)
      : builder_(builder), at_(builder.situation()), only_(only), marks_(at_.map.size()) {}

  void run() {
    if (settle(Measure::gentle) || settle(Measure::firm) || settle(Measure::level)) return;
    // Orders of several blocks are in each other's way. Each round halts more of them.
    for (int round = 0; round < max_passes; ++round) {
      if (!cancel_orders_of_unsafe_blocks() || settle(Measure::firm) || settle(Measure::level))
        return;
    }
  }

  /// Against several losses at once, idle armies help too, but no attack is given up.
  void cover_and_run() {
    ProjectedLand land(builder_);
    for (const Block& block : land.blocks().all()) {
      if (concerns(land, block) && block.margin() >= 0) cover_thin_hexes(land, block);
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

  [[nodiscard]] bool concerns(const ProjectedLand& land, const Block& block) const {
    return !only_ || land.blocks().together(*only_, block.name());
  }

  /// Whether the measure made the list safe.
  bool settle(Measure measure) {
    measure_ = measure;
    for (int pass = 0; pass < max_passes; ++pass) {
      ProjectedLand land(builder_);
      HexesWithSupply spare(builder_, measure == Measure::level);
      bool safe = true;
      changed_ = false;
      for (const Block& block : land.blocks().all()) {
        if (concerns(land, block) && !make_block_safe(land, block, spare)) safe = false;
      }
      if (safe || !changed_) return safe;
    }
    return false;
  }

  /// Whether the block was safe already.
  bool make_block_safe(ProjectedLand& land, const Block& block, HexesWithSupply& spare) {
    std::vector<Loss> fatal_losses = land.fatal_losses(block);
    if (block.margin() >= 0 && fatal_losses.empty()) return true;

    if (measure_ == Measure::level) {
      move_surplus(block.hexes, spare, [](Hex) { return true; }, block.armies);
    } else if (block.margin() < 0) {
      move_surplus_of_piece(flood(land, block.name(), std::nullopt), spare);
    } else {
      // Inner pieces go first. The rest wait for the next pass, which keeps a pass linear.
      std::ranges::stable_sort(fatal_losses, {}, &Loss::starving_hexes);
      int effort = (4 * block.size()) + 1000;
      for (const Loss& loss : fatal_losses) {
        effort -= loss.starving_hexes;
        if (effort < 0) break;
        move_surplus_of_piece(flood(land, loss.starving, loss.hex), spare);
      }
    }
    return false;
  }

  /// The hexes that hang together with `start` without `lost`. They alone bear the latest mark.
  std::vector<Hex> flood(const ProjectedLand& land, Hex start, std::optional<Hex> lost) {
    std::vector<Hex> hexes{start};
    marks_[start] = ++mark_;
    for (std::size_t next = 0; next < hexes.size(); ++next) {
      for (const Hex hex : at_.map.neighbours(hexes[next])) {
        if (!land.holds(hex) || hex == lost || marks_[hex] == mark_) continue;
        marks_[hex] = mark_;
        hexes.push_back(hex);
      }
    }
    return hexes;
  }

  void move_surplus_of_piece(std::span<const Hex> piece, HexesWithSupply& spare) {
    int excess = 0;
    for (const Hex hex : piece) excess += surplus_on(builder_, hex);
    if (excess > 0)
      move_surplus(piece, spare, [&](Hex hex) { return marks_[hex] != mark_; }, excess);
  }

  template <class IsDestination>
  void move_surplus(std::span<const Hex> crowded, HexesWithSupply& spare,
                    IsDestination is_destination, int excess) {
    const bool gentle = measure_ == Measure::gentle;
    SurplusMover mover(builder_, spare, crowded, is_destination, excess);
    if (gentle) mover.shift_rear();
    mover.shift_surplus();
    mover.cut_down_moves(gentle);
    changed_ = changed_ || mover.excess() < excess;
  }

  /// Whether there was a block that had not been halted before.
  bool cancel_orders_of_unsafe_blocks() {
    ProjectedLand land(builder_);
    const std::size_t halted_before = halted_.size();
    const auto halt = [&](Hex hex) {
      if (at_.owns(hex) && halted_.insert(at_.view.blocks.number_of(hex)).second) {
        builder_.cancel_orders_of_block(hex);
      }
    };
    for (const Block& block : land.blocks().all()) {
      if (!concerns(land, block) || (block.margin() >= 0 && land.fatal_losses(block).empty()))
        continue;
      for (const Hex hex : block.hexes) {
        halt(hex);
        std::ranges::for_each(builder_.sources_of(hex), halt);
      }
    }
    return halted_.size() > halted_before;
  }

  void cover_thin_hexes(const ProjectedLand& land, const Block& block) {
    int excess = -block.margin();
    ++mark_;
    for (const Hex hex : land.thin_hexes(block)) {
      excess += land.shortfall(hex);
      marks_[hex] = mark_;
    }
    const auto is_thin = [&](Hex hex) { return marks_[hex] == mark_; };
    std::vector<Hex> rest = block.hexes;
    std::erase_if(rest, is_thin);
    HexesWithSupply spare(builder_, false);
    SurplusMover mover(builder_, spare, rest, is_thin, excess);
    mover.shift_rear();
    mover.shift_surplus();
  }

  ListBuilder& builder_;
  Situation at_;
  std::optional<Hex> only_;
  Measure measure_ = Measure::gentle;
  bool changed_ = false;
  std::set<int> halted_;
  ByHex<int> marks_;
  int mark_ = 0;
};

}  // namespace hexmarch::detail
