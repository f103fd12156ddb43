#pragma once

#include <algorithm>
#include <vector>

#include "hexmarch/siege/bot_trials.hpp"

namespace hexmarch::siege::detail {

/// Guesses where a new tower or a spell would do most in a sector, so that few need a trial.
class SiteFinder {
 public:
  SiteFinder(const BotDraft& draft, const Sector& sector)
      : draft_(draft), towers_(arm_for(sector, draft, draft.outlook.state.towers)) {
    for (Spot spot = 0; spot < draft.field.spots.size(); ++spot) {
      if (!sector.spots[spot]) continue;
      Ground& ground = grounds_.emplace_back(Ground{spot, draft.field.spots[spot]});
      for (const Armed& tower : towers_) {
        if (!tower.in_range[spot]) continue;
        ground.gold += gold_that_shoots(tower);
        ground.slow = std::max(ground.slow, tower.numbers->slow);
      }
    }
  }

  /// The draft must have a free site.
  [[nodiscard]] Coord best_for(const TowerKind& kind) const {
    return std::ranges::max(draft_.free_sites, {},
                            [&](Coord site) { return merit_of(kind, draft_.field.axial(site)); });
  }

  /// Road hexes under the heaviest fire, no two of them side by side.
  [[nodiscard]] std::vector<Coord> best_for_spells(std::size_t most) const {
    std::vector<Ground> sorted = grounds_;
    std::ranges::stable_sort(sorted, std::greater(), &Ground::gold);
    std::vector<Coord> found;
    for (const Ground& ground : sorted) {
      const auto is_beside = [&](Coord other) {
        return steps_between(draft_.field.axial(other), ground.at) <= 1;
      };
      if (found.size() < most && std::ranges::none_of(found, is_beside))
        found.push_back(draft_.field.coord(ground.spot));
    }
    return found;
  }

 private:
  struct Ground {
    Spot spot = 0;
    Axial at;
    int gold = 0;  ///< The worth of the towers that reach it.
    int slow = 0;
  };

  [[nodiscard]] int gold_that_shoots(const Armed& tower) const {
    return tower.numbers->slow > 0 || tower.in_range.none() ? 0
                                                            : worth_of(draft_.content, tower.grade);
  }

  [[nodiscard]] int merit_of(const TowerKind& kind, Axial site) const {
    const Level& numbers = kind.at(1);
    int merit = 0;
    if (kind.shot == Shot::none) {
      for (const Armed& tower : towers_)
        merit += tower.shoots && steps_between(site, tower.at) <= numbers.range
                     ? gold_that_shoots(tower)
                     : 0;
      return merit;
    }
    for (const Ground& ground : grounds_) {
      if (steps_between(site, ground.at) > numbers.range) continue;
      merit += numbers.slow > 0 ? ground.gold * (100 - ground.slow) / 100
                                : 100 + ground.slow + (ground.gold / 200);
    }
    return merit;
  }

  const BotDraft& draft_;
  std::vector<Armed> towers_;
  std::vector<Ground> grounds_;
};

}  // namespace hexmarch::siege::detail
