#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "hexmarch/map.hpp"

namespace hexmarch::voyage {

/// A map's largest body of water. Get it with `map.derived<Sea>()`.
class Sea {
 public:
  static constexpr int unreached = -1;

  explicit Sea(const Map& map) : cells_(map.size()) {
    link_all_water(map);
    ByHex<int> distances(map.size(), unreached);
    for (Hex hex; hex.index < map.size(); ++hex.index) {
      if (map.terrain(hex) != Terrain::sea || distances[hex] != unreached) continue;
      std::vector<Hex> body = spread(hex, distances, std::nullopt);
      if (body.size() > hexes_.size()) hexes_ = std::move(body);
    }
    std::ranges::sort(hexes_);
    for (const Hex hex : hexes_) cells_[hex].is_sea = true;
    for (const Hex hex : map.land()) {
      if (!is_town_or_city(map, hex)) continue;
      for (const Hex next : map.grid().within(hex, 1)) {
        if (has(next)) berths_.emplace_back(next, hex);
      }
    }
    std::ranges::sort(berths_);
  }

  /// By index.
  [[nodiscard]] const std::vector<Hex>& hexes() const { return hexes_; }
  [[nodiscard]] bool has(Hex hex) const { return cells_[hex].is_sea; }
  [[nodiscard]] bool is_beside_land(Hex hex) const { return cells_[hex].is_beside_land; }

  /// A hex of the sea, and a port beside it.
  using Berth = std::pair<Hex, Hex>;
  [[nodiscard]] const std::vector<Berth>& berths() const { return berths_; }
  /// By the port's index.
  [[nodiscard]] auto berths_on(Hex hex) const {
    return std::ranges::equal_range(berths_, hex, {}, &Berth::first);
  }

  template <class Visit>
  void for_each_next_to(Hex hex, Visit visit) const {
    const Cell cell = cells_[hex];
    for (unsigned way = 0; way < Grid::direction_count; ++way) {
      if ((cell.ways & (1U << way)) != 0)
        visit(Hex{hex.index + steps_.at(cell.is_on_odd_line ? 1 : 0).at(way)});
    }
  }

  /// By sea. With `until`, hexes further off than that one may be left `unreached`.
  [[nodiscard]] ByHex<int> distances_from(Hex from, std::optional<Hex> until = {}) const {
    ByHex<int> distances(cells_.size(), unreached);
    spread(from, distances, until);
    return distances;
  }

  /// The shortest way, without `from`. Where ways part, it takes the hex of the lowest index.
  [[nodiscard]] std::vector<Hex> route(Hex from, Hex to) const {
    const ByHex<int> left = distances_from(to, from);
    std::vector<Hex> way;
    for (Hex at = from; at != to; way.push_back(at)) {
      Hex best{cells_.size()};
      for_each_next_to(at, [&](Hex next) {
        if (left[next] == left[at] - 1) best = std::min(best, next);
      });
      at = best;
    }
    return way;
  }

 private:
  struct Cell {
    std::uint8_t ways = 0;  ///< A bit for each direction in which there is water.
    bool is_on_odd_line = false;
    bool is_sea = false;
    bool is_beside_land = false;
  };

  void link_all_water(const Map& map) {
    const Grid& grid = map.grid();
    for (Hex hex; hex.index < map.size(); ++hex.index) {
      if (map.terrain(hex) != Terrain::sea) continue;
      const auto [column, row] = grid.coord(hex);
      Cell& cell = cells_[hex];
      cell.is_on_odd_line = (hexmarch::detail::pushes_rows(grid.layout) ? row : column) % 2 == 1;
      for (unsigned way = 0; way < Grid::direction_count; ++way) {
        const std::optional<Hex> next = grid.step(hex, static_cast<int>(way));
        if (next) link(cell, way, next->index - hex.index, map.terrain(*next));
      }
    }
  }

  void link(Cell& cell, unsigned way, int step, Terrain beyond) {
    steps_.at(cell.is_on_odd_line ? 1 : 0).at(way) = step;
    if (beyond == Terrain::sea)
      cell.ways |= static_cast<std::uint8_t>(1U << way);
    else
      cell.is_beside_land = true;
  }

  /// Gives the hexes that it reached.
  std::vector<Hex> spread(Hex from, ByHex<int>& distances, std::optional<Hex> until) const {
    std::vector<Hex> reached{from};
    distances[from] = 0;
    for (std::size_t at = 0; at < reached.size(); ++at) {
      if (until && distances[*until] != unreached) break;
      const Hex hex = reached[at];
      for_each_next_to(hex, [&](Hex next) {
        if (distances[next] != unreached) return;
        distances[next] = distances[hex] + 1;
        reached.push_back(next);
      });
    }
    return reached;
  }

  ByHex<Cell> cells_;
  /// What each direction adds to an index, on even and on odd lines.
  std::array<std::array<int, Grid::direction_count>, 2> steps_{};
  std::vector<Hex> hexes_;
  std::vector<Berth> berths_;
};

}  // namespace hexmarch::voyage
