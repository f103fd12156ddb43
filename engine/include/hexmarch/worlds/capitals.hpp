#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "hexmarch/dice.hpp"
#include "hexmarch/fairness.hpp"
#include "hexmarch/worlds/landforms.hpp"

namespace hexmarch::detail {

/// Picks capitals one by one, each well away from all before it.
class CapitalPicker {
 public:
  CapitalPicker(const Map& map, Dice& dice) : map_(map), dice_(dice), gap_(map.size(), map.size()) {
    land_.reserve(map.land().size());
    for (const Hex hex : map.land()) land_.emplace_back(hex, place_of(hex));
  }

  /// Picks `count` of the candidates at least `spacing` apart, or none if they do not fit.
  std::vector<Hex> pick(std::span<const Hex> candidates, int count, int spacing) {
    const ByHex<int> before = gap_;
    std::vector<Hex> picked;
    while (std::ssize(picked) < count) {
      const auto hex = pick_one(candidates, spacing);
      if (!hex) {
        gap_ = before;
        return {};
      }
      picked.push_back(*hex);
      const Axial from = place_of(*hex);
      for (const auto& [other, place] : land_)
        gap_[other] = std::min(gap_[other], steps_between(from, place));
    }
    return picked;
  }

 private:
  [[nodiscard]] Axial place_of(Hex hex) const {
    return to_axial(map_.grid().layout, map_.grid().coord(hex));
  }

  /// Not the very farthest, which would put every capital on a cape.
  std::optional<Hex> pick_one(std::span<const Hex> candidates, int spacing) {
    int widest = 0;
    for (const Hex hex : candidates) widest = std::max(widest, gap_[hex]);
    const int enough = std::max(spacing, ((widest * 4) + 4) / 5);
    std::vector<Hex> remote;
    for (const Hex hex : candidates) {
      if (gap_[hex] >= enough) remote.push_back(hex);
    }
    if (remote.empty()) return std::nullopt;
    return remote[dice_.next() % remote.size()];
  }

  const Map& map_;
  Dice& dice_;
  ByHex<int> gap_;
  std::vector<std::pair<Hex, Axial>> land_;
};

/// In each round every seat gets one capital: seat 1 the first, and so on.
using Rounds = std::vector<std::vector<Hex>>;

/// How many hexes are nearer to each capital than to any other.
inline ByHex<int> count_nearest_land(const Map& map, const Rounds& rounds) {
  ByHex<int> capital_of(map.size(), -1);
  std::vector<Hex> queue;
  for (const auto& round : rounds) queue.insert(queue.end(), round.begin(), round.end());
  for (const Hex capital : queue) capital_of[capital] = capital.index;

  ByHex<int> hinterland(map.size());
  for (std::size_t at = 0; at < queue.size(); ++at) {
    const int capital = capital_of[queue[at]];
    ++hinterland[Hex{capital}];
    for_each_step(map, queue[at], [&](Hex next) {
      if (capital_of[next] >= 0) return;
      capital_of[next] = capital;
      queue.push_back(next);
    });
  }
  return hinterland;
}

/// With one capital each there are none to swap, so they are moved instead: one at a time, to a
/// site nearby, where that evens out the seats' land. Else a seat with little would be crowded with
/// towns.
inline void move_to_even_out(const Map& map, std::span<const Hex> sites, int spacing, int tries,
                             std::vector<Hex>& capitals, Dice& dice) {
  const auto land_each = std::ssize(map.land()) / std::ssize(capitals);
  const auto unevenness_of = [&](const std::vector<Hex>& hexes) {
    const ByHex<int> hinterland = count_nearest_land(map, {hexes});
    std::int64_t squares = 0;
    for (const Hex hex : hexes)
      squares += (hinterland[hex] - land_each) * (hinterland[hex] - land_each);
    return squares;
  };
  const std::int64_t even_enough = std::ssize(capitals) * land_each * land_each / 200;
  const int width = whole_root(land_each);
  const int least_gap = std::max(spacing, width * 3 / 4);

  std::int64_t unevenness = unevenness_of(capitals);
  for (int tried = 0; tried < tries && unevenness > even_enough; ++tried) {
    std::vector<Hex> moved = capitals;
    Hex& capital = moved[dice.next() % moved.size()];
    const Coord from = map.grid().coord(capital);
    const int reach = 1 + (width / 3);
    const auto site = map.grid().find({from.column - reach + dice.roll((2 * reach) + 1),
                                       from.row - reach + dice.roll((2 * reach) + 1)});
    if (!site || !std::ranges::binary_search(sites, *site)) continue;
    capital = *site;
    const auto is_near = [&](Hex other) { return map.grid().distance(other, *site) < least_gap; };
    if (std::ranges::count_if(moved, is_near) > 1) continue;
    if (const std::int64_t after = unevenness_of(moved); after < unevenness) {
      unevenness = after;
      capitals = std::move(moved);
    }
  }
}

/// Swaps capitals within rounds while that evens out the seats' land, then draws lots for seats.
/// Returns the most hexes that are left nearest to any one seat.
inline int even_out(const Map& map, Rounds& rounds, Dice& dice) {
  const ByHex<int> hinterland = count_nearest_land(map, rounds);
  const std::size_t seats = rounds.front().size();
  const auto land_of = [&](std::size_t seat) {
    int land = 0;
    for (const auto& round : rounds) land += hinterland[round[seat]];
    return land;
  };
  const auto try_swap = [&](std::vector<Hex>& round, std::size_t a, std::size_t b) {
    const int gap = land_of(a) - land_of(b);
    const int moved = hinterland[round[a]] - hinterland[round[b]];
    if (std::abs(gap - (2 * moved)) >= std::abs(gap)) return false;
    std::swap(round[a], round[b]);
    return true;
  };
  for (bool improved = true; std::exchange(improved, false);) {
    for (auto& round : rounds) {
      for (std::size_t pair = 0; pair < seats * seats; ++pair) {
        improved = try_swap(round, pair / seats, pair % seats) || improved;
      }
    }
  }

  const std::uint64_t lots = dice.next();
  for (auto& round : rounds) Dice(lots).shuffle(round);
  int most_land = 0;
  for (std::size_t seat = 0; seat < seats; ++seat) most_land = std::max(most_land, land_of(seat));
  return most_land;
}

/// One army on each capital, and `fields` empty hexes beside it. By index.
inline std::vector<Holding> make_holdings(const Map& map, const Rounds& rounds, std::size_t fields,
                                          Dice& dice) {
  std::vector<Holding> holdings;
  for (const auto& round : rounds) {
    for (Seat seat{1}; const Hex capital : round) {
      holdings.push_back({capital, seat, 1});
      std::vector<Hex> around(map.neighbours(capital).begin(), map.neighbours(capital).end());
      dice.shuffle(around);
      for (const Hex field : std::span(around).first(fields)) holdings.push_back({field, seat, 0});
      ++seat.number;
    }
  }
  std::ranges::sort(holdings, {}, &Holding::hex);
  return holdings;
}

}  // namespace hexmarch::detail
