#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "hexmarch/fairness.hpp"
#include "hexmarch/plans.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch::detail {

/// Works out what a seat's plans make each hex worth to it, in per cent of the usual.
class EmphasisFinder {
 public:
  explicit EmphasisFinder(const Situation& at) : at_(at), percent_(at.map.size()) {
    for (const Block& block : at.view.blocks.all()) {
      if (block.owner != at.seat) continue;
      std::ranges::copy(frontier_of(at, block), std::back_inserter(in_reach_));
      for (const Crossing& crossing : crossings_of(at, block)) {
        if (!at.owns(crossing.to)) in_reach_.push_back(crossing.to);
      }
    }
  }

  /// Free land is always wanted. A rival's is wanted only where a plan says so.
  ByHex<int> find(const Plans& plans) && {
    for (const Hex hex : at_.map.land()) percent_[hex] = at_.rival_owns(hex) ? 0 : usual;
    for (const Coord place : plans.hold) percent_[at_.map.grid().at(place)] = held;
    for (const Push& push : plans.pushes) add(push);
    return std::move(percent_);
  }

 private:
  static constexpr int usual = 100;
  static constexpr int held = 600;
  static constexpr int on_arrow = 500;
  static constexpr int less_each_step = 100;
  static constexpr int any_of_rivals = 200;
  static constexpr int unreachable = std::numeric_limits<int>::max();

  /// The hexes in reach that lie best along the arrow get most, and those beside them less.
  void add(const Push& push) {
    const Grid& grid = at_.map.grid();
    const ByHex<int> to_goal = steps_to(goals_of(push));
    const Hex from = grid.at(push.from);
    // In half steps. Nearing the goal counts double, so that the push goes on past its own start.
    const auto detour = [&](Hex hex) { return (2 * to_goal[hex]) + grid.distance(from, hex); };
    std::vector<Hex> ways = in_reach_;
    std::erase_if(ways, [&](Hex hex) { return to_goal[hex] == unreachable; });
    if (ways.empty()) return;

    const int least = detour(std::ranges::min(ways, {}, detour));
    const bool is_at_goal = std::ranges::any_of(ways, [&](Hex hex) { return to_goal[hex] == 0; });
    for (const Hex hex : ways) {
      const bool is_rivals = push.rival != nobody && at_.view.owners[hex] == push.rival;
      const bool is_third_party = push.rival != nobody && !is_rivals && at_.rival_owns(hex);
      // Others are not fought beside a front with the rival itself.
      if (is_third_party && is_at_goal) continue;
      const int along = on_arrow - ((detour(hex) - least) * less_each_step / 2);
      percent_[hex] = std::max({percent_[hex], along, is_rivals ? any_of_rivals : 0});
    }
  }

  /// An arrow that ends on sea or mountains leads to the land that is nearest to its tip.
  [[nodiscard]] std::vector<Hex> goals_of(const Push& push) const {
    std::vector<Hex> goals;
    if (push.rival != nobody) {
      std::ranges::copy_if(at_.map.land(), std::back_inserter(goals),
                           [&](Hex hex) { return at_.view.owners[hex] == push.rival; });
      // A rival who is out leaves nothing to push at, but one in the fog may still be there.
      if (!goals.empty() || !at_.view.sight) return goals;
    }
    const Hex tip = at_.map.grid().at(push.to);
    return {std::ranges::min(at_.map.land(), {},
                             [&](Hex hex) { return at_.map.grid().distance(tip, hex); })};
  }

  /// By marches and lanes, and round the land of teammates and of partners in a truce.
  [[nodiscard]] ByHex<int> steps_to(std::vector<Hex> queue) const {
    ByHex<int> steps(at_.map.size(), unreachable);
    for (const Hex goal : queue) steps[goal] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Hex here = queue[next];
      for_each_step(at_.map, here, [&](Hex hex) {
        if (steps[hex] != unreachable || at_.teammate_owns(hex) || at_.spares(hex)) return;
        steps[hex] = steps[here] + 1;
        queue.push_back(hex);
      });
    }
    return steps;
  }

  Situation at_;
  ByHex<int> percent_;
  std::vector<Hex> in_reach_;
};

}  // namespace hexmarch::detail
