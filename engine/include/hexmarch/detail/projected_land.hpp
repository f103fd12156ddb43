#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hexmarch/dangers.hpp"
#include "hexmarch/detail/list_builder.hpp"

namespace hexmarch::detail {

/// A seat's land if its list succeeds with no loss in battle, which strains supply the most.
class ProjectedLand {
 public:
  explicit ProjectedLand(const ListBuilder& builder)
      : at_(builder.situation()),
        owners_(at_.map.size()),
        armies_(at_.map.size()),
        blocks_(at_.map, at_.rules, owners_, armies_, occupy(builder), at_.view.added_supply),
        finder_(at_.map, owners_) {}

  ProjectedLand(const ProjectedLand&) = delete;
  ProjectedLand& operator=(const ProjectedLand&) = delete;
  ProjectedLand(ProjectedLand&&) = delete;
  ProjectedLand& operator=(ProjectedLand&&) = delete;
  ~ProjectedLand() = default;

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
  std::vector<Loss> fatal_losses(const Block& block) {
    std::vector<Loss> fatal_losses = finder_.losses(block, [&](Hex hex) { return weigh(hex); });
    std::erase_if(fatal_losses,
                  [&](const Loss& loss) { return loss.perish == 0 || !may_lose(loss.hex); });
    std::ranges::stable_sort(fatal_losses, std::greater{}, &Loss::perish);
    return fatal_losses;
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
  std::vector<Hex> occupy(const ListBuilder& builder) {
    std::vector<Hex> land;
    for (const Block& block : at_.view.blocks.all()) {
      if (block.owner == at_.seat) land.insert(land.end(), block.hexes.begin(), block.hexes.end());
    }
    for (const Hex hex : builder.targets()) {
      if (!at_.owns(hex) && builder.arriving(hex) > at_.toll(hex)) land.push_back(hex);
    }
    for (const Hex hex : land) {
      owners_[hex] = at_.seat;
      armies_[hex] = builder.bound_for(hex) - at_.toll(hex);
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
