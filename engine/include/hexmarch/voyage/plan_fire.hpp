#pragma once

#include <map>

#include "hexmarch/voyage/orders.hpp"

namespace hexmarch::voyage {

/// Tells the computer where a barrage would help. The dead are replaced in the next turn, so it
/// counts only hexes that may change hands in this one.
class LandTargets {
 public:
  LandTargets(const Situation& at, const Content& content, std::span<const Order> list)
      : at_(at), content_(content) {
    std::map<Hex, int> gains;
    for (const Block& block : at.view.blocks.all()) {
      if (block.owner != at.seat) continue;
      for (const Hex hex : frontier_of(at, block)) add_contested(hex, gains);
    }
    for (const Order& order : list) {
      const auto hex = destination_of(at.map.grid(), order);
      if (hex && !at.owns(*hex) && at.view.armies[*hex] > 0) gains[*hex] = attacked_gain;
    }
    for (const auto& [hex, gain] : gains) {
      for (const Hex target : at.map.grid().within(hex, content.ship.blast)) {
        if (is_on_land(at.map, target)) worths_[target] += gain;
      }
    }
  }

  /// By the hex that is fired at.
  [[nodiscard]] const std::map<Hex, int>& worths() const { return worths_; }

  /// With its worth. Nothing if no hex in reach is worth a shot.
  [[nodiscard]] std::optional<std::pair<Hex, int>> best_from(Hex ship) const {
    std::optional<std::pair<Hex, int>> best;
    for (const Hex hex : at_.map.grid().within(ship, content_.ship.reach)) {
      const auto found = worths_.find(hex);
      if (found == worths_.end() || (best && found->second <= best->second)) continue;
      if (!may_break_truce(hex)) best = *found;
    }
    return best;
  }

 private:
  static constexpr int attacked_gain = 4;
  static constexpr int held_gain = 3;
  static constexpr int border_gain = 1;

  void add_contested(Hex hex, std::map<Hex, int>& gains) const {
    if (at_.spares(hex)) return;
    if (at_.view.armies[hex] > 0) gains[hex] = held_gain;
    if (!at_.rival_owns(hex)) return;
    gains.try_emplace(hex, border_gain);
    for (const Hex next : at_.map.neighbours(hex)) {
      if (at_.owns(next)) gains[next] = border_gain;
    }
  }

  [[nodiscard]] bool may_break_truce(Hex target) const {
    return !at_.truces.empty() &&
           std::ranges::any_of(at_.map.grid().within(target, content_.ship.blast),
                               [&](Hex hex) { return at_.may_be_partners(hex); });
  }

  const Situation& at_;
  const Content& content_;
  std::map<Hex, int> worths_;
};

}  // namespace hexmarch::voyage
