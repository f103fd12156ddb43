#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hexmarch/dangers.hpp"
#include "hexmarch/detail/draft.hpp"

namespace hexmarch::detail {

/// A seat's land if its draft succeeds with no loss in battle, which strains supply the most.
class Plan {
 public:
  explicit Plan(const Draft& draft)
      : at_(draft.situation()),
        owners_(at_.map.size()),
        armies_(at_.map.size()),
        blocks_(at_.map, at_.rules, owners_, armies_, occupy(draft)),
        finder_(at_.map, owners_) {}

  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;
  Plan(Plan&&) = delete;
  Plan& operator=(Plan&&) = delete;
  ~Plan() = default;

  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[nodiscard]] bool holds(Hex hex) const { return owners_[hex] == at_.seat; }
  [[nodiscard]] int armies(Hex hex) const { return armies_[hex]; }

  /// The supply that would go missing if the hex fell with its garrison.
  [[nodiscard]] int shortfall(Hex hex) const { return at_.supply(hex) - armies_[hex]; }

  /// Whether a rival could take the hex, or its defenders could keep it.
  [[nodiscard]] bool may_lose(Hex hex) const {
    return (!at_.owns(hex) && at_.view.armies[hex] > 0) || is_threatened(at_, hex);
  }

  /// The single losses that could starve land held today, worst first. Ask once for each block.
  std::vector<Loss> traps(const Block& block) {
    std::vector<Loss> traps = finder_.losses(block, [&](Hex hex) { return weigh(hex); });
    std::erase_if(traps, [&](const Loss& loss) { return loss.perish == 0 || !may_lose(loss.hex); });
    std::ranges::stable_sort(traps, std::greater{}, &Loss::perish);
    return traps;
  }

  /// The hexes that could fall and take more supply than armies with them, costliest first.
  [[nodiscard]] std::vector<Hex> thin_hexes(const Block& block) const {
    std::vector<Hex> thin;
    for (const Hex hex : block.hexes) {
      if (shortfall(hex) > 0 && may_lose(hex)) thin.push_back(hex);
    }
    std::ranges::stable_sort(thin, std::greater{}, [&](Hex hex) { return shortfall(hex); });
    return thin;
  }

  [[nodiscard]] Piece weigh(Hex hex) const {
    return {1, at_.owns(hex) ? 1 : 0, at_.supply(hex), armies_[hex]};
  }

 private:
  std::vector<Hex> occupy(const Draft& draft) {
    std::vector<Hex> land;
    for (const Block& block : at_.view.blocks.all()) {
      if (block.owner == at_.seat) land.insert(land.end(), block.hexes.begin(), block.hexes.end());
    }
    for (const Hex hex : draft.targets()) {
      if (!at_.owns(hex) && draft.arriving(hex) > at_.toll(hex)) land.push_back(hex);
    }
    for (const Hex hex : land) {
      owners_[hex] = at_.seat;
      armies_[hex] = draft.bound_for(hex) - at_.toll(hex);
    }
    return land;
  }

  Situation at_;
  ByHex<Seat> owners_;
  ByHex<int> armies_;
  Blocks blocks_;
  LossFinder finder_;
};

}  // namespace hexmarch::detail
