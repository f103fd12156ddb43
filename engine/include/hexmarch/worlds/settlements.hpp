#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "hexmarch/dice.hpp"
#include "hexmarch/fairness.hpp"

namespace hexmarch::detail {

/// Builds the free towns and cities, each nearest to the seat that has least free supply so far.
class SettlementPlacer {
 public:
  SettlementPlacer(const Map& map, const Ruleset& rules, std::span<const Holding> start, Dice& dice)
      : map_(map),
        rules_(rules),
        nearest_(find_nearest_seats(map, start)),
        shares_(share_free_supply(map, rules, start, nearest_)),
        terrain_(map.size()) {
    for (Hex hex; hex.index < map.size(); ++hex.index) terrain_[hex] = map.terrain(hex);
    ByHex<char> held(map.size());
    for (const Holding& holding : start) {
      held[holding.hex] = 1;
      if (std::ranges::count(seats_, holding.owner) == 0) seats_.push_back(holding.owner);
    }
    std::vector<Hex> land(map.land().begin(), map.land().end());
    dice.shuffle(land);
    for (const Hex hex : land) {
      if (held[hex] != 0 || !std::has_single_bit(nearest_[hex])) continue;
      plots_[Seat{std::countr_zero(nearest_[hex])}].push_back(hex);
    }
    for (const Seat seat : seats_) unsearched_[seat] = plots_[seat].size();
  }

  /// About one hex in ten becomes a town or city; more where the start is still uneven.
  ByHex<Terrain> build() && {
    const int usual = static_cast<int>(map_.land().size()) / 10;
    for (int built = 0; built < 2 * usual; ++built) {
      const auto share = [&](Seat seat) { return shares_[seat]; };
      const auto [poorest, richest] = std::ranges::minmax(seats_, {}, share);
      if (built >= usual && 10 * share(poorest) >= 9 * share(richest)) break;

      const bool far_behind = 5 * share(poorest) < 4 * share(richest);
      const bool city = built % 4 == 3 || (far_behind && built % 2 == 0);
      if (!build_for(poorest, city ? Terrain::city : Terrain::town)) break;
    }
    return std::move(terrain_);
  }

 private:
  [[nodiscard]] int settlements_around(Hex hex) const {
    const auto is_settled = [&](Hex next) { return terrain_[next] != Terrain::open; };
    return static_cast<int>(std::ranges::count_if(map_.neighbours(hex), is_settled));
  }

  /// Settlements stand side by side only where there is no other room.
  bool build_for(Seat seat, Terrain kind) {
    std::vector<Hex>& plots = plots_[seat];
    if (plots.empty()) return false;
    for (std::size_t& left = unsearched_[seat]; left > 0;) {
      if (settlements_around(plots[--left]) > 0) continue;
      std::swap(plots[left], plots.back());
      break;
    }
    terrain_[plots.back()] = kind;
    share_out(shares_, nearest_[plots.back()], rules_.supply[kind] - rules_.supply.open);
    plots.pop_back();
    return true;
  }

  const Map& map_;
  const Ruleset& rules_;
  ByHex<std::uint64_t> nearest_;
  BySeat<std::int64_t> shares_;
  ByHex<Terrain> terrain_;
  std::vector<Seat> seats_;
  BySeat<std::vector<Hex>> plots_;
  BySeat<std::size_t> unsearched_;  // The plots from here on are known to be next to a settlement.
};

}  // namespace hexmarch::detail
