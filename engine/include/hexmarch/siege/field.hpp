#pragma once

#include <algorithm>
#include <bitset>
#include <map>
#include <vector>

#include "hexmarch/map.hpp"

namespace hexmarch::siege {

using hexmarch::detail::Axial;
using hexmarch::detail::steps_between;

/// A place on a road is in thousandths of a hex.
inline constexpr int parts_of_hex = 1000;

/// A hex of a road, as its index in `Field::spots`.
using Spot = std::size_t;
using Spots = std::bitset<std::size_t{max_roads} * max_road_hexes>;

/// A map's roads, laid out for running waves. Get it with `map.derived<Field>()`.
struct Field {
  Grid grid;
  std::vector<Axial> spots;
  std::map<Hex, Spot> spot_of;
  std::vector<std::vector<Spot>> roads;

  explicit Field(const Map& map) : grid(map.grid()) {
    for (const Road& road : map.roads()) {
      std::vector<Spot>& steps = roads.emplace_back();
      for (const Hex hex : road) {
        const auto [known, is_new] = spot_of.emplace(hex, spots.size());
        if (is_new) spots.push_back(axial(grid.coord(hex)));
        steps.push_back(known->second);
      }
    }
  }

  [[nodiscard]] Axial axial(Coord place) const {
    return hexmarch::detail::to_axial(grid.layout, place);
  }
  [[nodiscard]] Coord coord(Spot spot) const {
    return hexmarch::detail::to_coord(grid.layout, spots[spot]);
  }
  [[nodiscard]] int road_count() const { return static_cast<int>(roads.size()); }

  /// How many of a road's hexes are within 2 of a site.
  [[nodiscard]] int cover(Coord site, const std::vector<Spot>& road) const {
    const auto is_near = [&, at = axial(site)](Spot spot) {
      return steps_between(at, spots[spot]) <= 2;
    };
    return static_cast<int>(std::ranges::count_if(road, is_near));
  }

  [[nodiscard]] Spots within(Axial centre, int range) const {
    Spots found;
    for (Spot spot = 0; spot < spots.size(); ++spot) {
      if (steps_between(centre, spots[spot]) <= range) found.set(spot);
    }
    return found;
  }
};

/// Whether a tower may stand on a hex.
inline bool is_site(const Map& map, const Field& field, Hex hex) {
  return map.terrain(hex) == Terrain::open && !field.spot_of.contains(hex);
}

/// Four times the dot product of two ways between hexes' centres, with neighbours 1 apart.
inline int dot(Axial a, Axial b) {
  return (((2 * a.q) + a.r) * ((2 * b.q) + b.r)) + (3 * a.r * b.r);
}

inline Axial way(Axial from, Axial to) { return {to.q - from.q, to.r - from.r}; }

inline bool is_within_30_degrees(Axial a, Axial b) {
  const int product = dot(a, b);
  return product > 0 && 4 * product * product >= 3 * dot(a, a) * dot(b, b);
}

}  // namespace hexmarch::siege
