#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "hexmarch/position.hpp"

namespace hexmarch {

namespace detail {

/// Calls `visit` for each hex that is one march or one lane away.
template <class Visit>
void for_each_step(const Map& map, Hex hex, Visit visit) {
  for (const Hex next : map.neighbours(hex)) visit(next);
  for (const Hex next : map.landings(hex)) visit(next);
}

/// For each hex, a bit for every seat that is nearest to it; 0 where nobody can reach.
inline ByHex<std::uint64_t> find_nearest_seats(const Map& map, std::span<const Holding> start) {
  ByHex<std::uint64_t> nearest(map.size());
  ByHex<int> steps(map.size(), -1);
  std::vector<Hex> queue;
  for (const Holding& holding : start) {
    if (holding.owner == nobody) continue;
    nearest[holding.hex] = std::uint64_t{1} << static_cast<unsigned>(holding.owner.number);
    steps[holding.hex] = 0;
    queue.push_back(holding.hex);
  }
  for (std::size_t at = 0; at < queue.size(); ++at) {
    const Hex here = queue[at];
    for_each_step(map, here, [&](Hex next) {
      if (steps[next] < 0) {
        steps[next] = steps[here] + 1;
        queue.push_back(next);
      }
      if (steps[next] == steps[here] + 1) nearest[next] |= nearest[here];
    });
  }
  return nearest;
}

/// Shares are counted in whole parts, so that every platform agrees on them.
inline constexpr std::int64_t parts_per_supply = 720'720;

inline void share_out(BySeat<std::int64_t>& shares, std::uint64_t seats, int supply) {
  for (std::uint64_t left = seats; left != 0; left &= left - 1) {
    shares[Seat{std::countr_zero(left)}] += supply * parts_per_supply / std::popcount(seats);
  }
}

inline BySeat<std::int64_t> share_free_supply(const Map& map, const Ruleset& rules,
                                              std::span<const Holding> start,
                                              const ByHex<std::uint64_t>& nearest) {
  BySeat<std::int64_t> shares;
  for (const Hex hex : map.land()) share_out(shares, nearest[hex], rules.supply[map.terrain(hex)]);
  for (const Holding& held : start) {
    if (held.owner == nobody) continue;
    share_out(shares, nearest[held.hex], -rules.supply[map.terrain(held.hex)]);
  }
  return shares;
}

}  // namespace detail

/// What one seat starts with, and the free supply that is nearer to it than to any rival.
struct Share {
  Seat seat;
  int supply = 0;
  int armies = 0;
  double free_supply = 0;
};

struct Fairness {
  std::vector<Share> shares;  ///< By seat.
  /// The largest gap between a seat's free supply and the mean, in per cent, rounded up.
  int spread_percent = 0;
};

/// Distance is in steps, a lane being one, and a hex that is as near to several is shared.
inline Fairness judge_fairness(const Map& map, const Ruleset& rules,
                               std::span<const Holding> start) {
  const auto parts =
      detail::share_free_supply(map, rules, start, detail::find_nearest_seats(map, start));
  BySeat<Share> held;
  for (const auto& [hex, owner, armies] : start) {
    held[owner].supply += rules.supply[map.terrain(hex)];
    held[owner].armies += armies;
  }

  Fairness fairness;
  std::int64_t total = 0;
  for (Seat seat{1}; seat.number <= max_seats; ++seat.number) {
    if (held[seat].supply == 0) continue;
    total += parts[seat];
    fairness.shares.push_back({seat, held[seat].supply, held[seat].armies,
                               static_cast<double>(parts[seat]) / detail::parts_per_supply});
  }
  if (total == 0) return fairness;
  for (const Share& share : fairness.shares) {
    const std::int64_t gap = std::abs((parts[share.seat] * std::ssize(fairness.shares)) - total);
    const auto percent = static_cast<int>(((100 * gap) + total - 1) / total);
    fairness.spread_percent = std::max(fairness.spread_percent, percent);
  }
  return fairness;
}

/// Passable hexes that no march or lane leads to from the largest connected part, by index.
inline std::vector<Hex> find_unreachable_land(const Map& map) {
  ByHex<int> part_of(map.size());
  int parts = 0;
  int largest_part = 0;
  std::size_t largest_size = 0;
  for (const Hex first : map.land()) {
    if (part_of[first] != 0) continue;
    std::vector<Hex> part{first};
    part_of[first] = ++parts;
    for (std::size_t at = 0; at < part.size(); ++at) {
      detail::for_each_step(map, part[at], [&](Hex next) {
        if (std::exchange(part_of[next], parts) == 0) part.push_back(next);
      });
    }
    if (part.size() <= largest_size) continue;
    largest_size = part.size();
    largest_part = parts;
  }
  std::vector<Hex> unreachable(map.land().begin(), map.land().end());
  std::erase_if(unreachable, [&](Hex hex) { return part_of[hex] == largest_part; });
  return unreachable;
}

}  // namespace hexmarch
