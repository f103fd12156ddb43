#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "hexmarch/dice.hpp"
#include "hexmarch/map.hpp"

// Whole numbers only, so that a seed gives the same world on every platform.
namespace hexmarch::detail {

/// A place on the page, in 64ths of a hex's width.
struct Point {
  int x = 0;
  int y = 0;
};

inline constexpr int hex_width = 64;
inline constexpr int row_height = 55;

inline Point centre_of(const Grid& grid, Hex hex) {
  const auto [column, row] = grid.coord(hex);
  return {(column * hex_width) + (row % 2 * hex_width / 2), row * row_height};
}

inline int whole_root(std::int64_t square) {
  std::int64_t root = 0;
  for (std::int64_t bit = 1 << 16; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return static_cast<int>(root);
}

inline std::int64_t squared_gap(Point a, Point b) {
  const std::int64_t x = a.x - b.x;
  const std::int64_t y = a.y - b.y;
  return (x * x) + (y * y);
}

/// Smooth hills from -1000 to 1000, about `wavelength` across, with finer ones on top.
class Noise {
 public:
  Noise(Dice& dice, int wavelength) : seed_(dice.next()), wavelength_(wavelength) {}

  [[nodiscard]] int at(Point point) const {
    int sum = 0;
    int weight = 512;
    for (int wave = wavelength_; wave >= hex_width; wave /= 2, weight = weight * 5 / 9) {
      sum += octave(point, wave) * weight / 1024;
    }
    return sum;
  }

 private:
  static int blend(int from, int to, int part, int whole) {
    const std::int64_t t = 1024 * part / whole;
    const std::int64_t eased = t * t * (3072 - (2 * t)) / 1024 / 1024;
    return from + static_cast<int>((to - from) * eased / 1024);
  }

  [[nodiscard]] int octave(Point point, int wave) const {
    const auto corner = [&](int right, int down) {
      const std::int64_t cell = (((point.x / wave) + right) * 4099) + (point.y / wave) + down;
      const auto place = static_cast<std::uint64_t>((cell * 65'537) + wave);
      return static_cast<int>(Dice::mix(seed_ + Dice::mix(place)) % 2001) - 1000;
    };
    return blend(blend(corner(0, 0), corner(1, 0), point.x % wave, wave),
                 blend(corner(0, 1), corner(1, 1), point.x % wave, wave), point.y % wave, wave);
  }

  std::uint64_t seed_;
  int wavelength_;
};

/// Raises continents out of the sea, each in its own cell of a warped Voronoi diagram.
class Continents {
 public:
  Continents(const Grid& grid, int count, Dice& dice)
      : grid_(grid),
        far_corner_{(grid.width * hex_width) - (hex_width / 2), (grid.height - 1) * row_height},
        span_(whole_root(std::int64_t{far_corner_.x} * far_corner_.y / count)),
        cell_of_(grid.size()),
        height_(grid.size()) {
    for (int placed = 0; placed < count; ++placed) cores_.push_back(find_open_water(dice));
    const Noise drift_x(dice, span_ / 2);
    const Noise drift_y(dice, span_ / 2);
    const Noise relief(dice, std::max(span_ / 3, 3 * hex_width));
    for (Hex hex; hex.index < grid.size(); ++hex.index) {
      const Point at = centre_of(grid, hex);
      const Point drifted{at.x + (drift_x.at(at) * span_ / 4000),
                          at.y + (drift_y.at(at) * span_ / 4000)};
      const int inland = std::min(settle_in_cell(hex, drifted), distance_to_edge(at));
      // Height grows ever more slowly inland, which leaves room for gulfs and lakes.
      height_[hex] = whole_root(std::int64_t{inland} * span_ / 4) + (relief.at(at) * span_ / 4500);
    }
  }

  /// The highest ground becomes land, up to a share of the map, as one piece in each cell.
  [[nodiscard]] ByHex<Terrain> flood(int land_percent) const {
    std::vector<std::vector<Hex>> cells(cores_.size());
    std::vector<std::size_t> areas(cores_.size());
    for (Hex hex; hex.index < grid_.size(); ++hex.index) {
      ++areas[cell_of_[hex]];
      if (!is_channel(hex)) cells[cell_of_[hex]].push_back(hex);
    }
    ByHex<Terrain> terrain(grid_.size(), Terrain::sea);
    ByHex<char> dry(grid_.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      std::vector<Hex>& hexes = cells[cell];
      std::ranges::stable_sort(hexes, std::greater{}, [&](Hex hex) { return height_[hex]; });
      hexes.resize(std::min(hexes.size(), areas[cell] * static_cast<unsigned>(land_percent) / 100));
      for (const Hex hex : hexes) dry[hex] = 1;
      for (const Hex hex : largest_piece(hexes, dry)) terrain[hex] = Terrain::open;
    }
    return terrain;
  }

 private:
  [[nodiscard]] int distance_to_edge(Point at) const {
    return std::min({at.x, at.y, far_corner_.x - at.x, far_corner_.y - at.y});
  }

  /// The roomiest of several random places.
  Point find_open_water(Dice& dice) const {
    Point best;
    std::int64_t best_room = -1;
    for (int attempt = 0; attempt < 24; ++attempt) {
      const Point at{dice.roll(far_corner_.x), dice.roll(far_corner_.y)};
      const std::int64_t to_mirror = std::int64_t{2} * std::min(distance_to_edge(at), span_ / 2);
      std::int64_t room = to_mirror * to_mirror;
      for (const Point core : cores_) room = std::min(room, squared_gap(at, core));
      if (room <= best_room) continue;
      best_room = room;
      best = at;
    }
    return best;
  }

  /// Notes the hex's cell, and returns how far inside it the hex lies.
  int settle_in_cell(Hex hex, Point at) {
    std::int64_t nearest = std::numeric_limits<int>::max();
    std::int64_t second = nearest;
    for (std::size_t cell = 0; cell < cores_.size(); ++cell) {
      const std::int64_t gap = squared_gap(at, cores_[cell]);
      if (gap < nearest) cell_of_[hex] = cell;
      second = std::min(second, std::max(gap, nearest));
      nearest = std::min(nearest, gap);
    }
    return (whole_root(second) - whole_root(nearest)) / 2;
  }

  /// Sea runs round the map and between any two cells.
  [[nodiscard]] bool is_channel(Hex hex) const {
    for (int way = 0; way < Grid::direction_count; ++way) {
      const auto next = grid_.step(hex, way);
      if (!next || cell_of_[*next] < cell_of_[hex]) return true;
    }
    return false;
  }

  /// Clears `dry` as it goes.
  std::vector<Hex> largest_piece(const std::vector<Hex>& hexes, ByHex<char>& dry) const {
    std::vector<Hex> largest;
    for (const Hex first : hexes) {
      if (std::exchange(dry[first], 0) == 0) continue;
      std::vector<Hex> piece{first};
      for (std::size_t at = 0; at < piece.size(); ++at) {
        for (int way = 0; way < Grid::direction_count; ++way) {
          const auto next = grid_.step(piece[at], way);
          if (next && std::exchange(dry[*next], 0) != 0) piece.push_back(*next);
        }
      }
      if (piece.size() > largest.size()) largest = std::move(piece);
    }
    return largest;
  }

  Grid grid_;
  Point far_corner_;
  int span_;  // About how wide a cell is.
  std::vector<Point> cores_;
  ByHex<std::size_t> cell_of_;
  ByHex<int> height_;
};

/// Open land whose passable neighbours form one arc: a mountain there shuts nobody in.
inline bool can_raise_mountain(const Grid& grid, const ByHex<Terrain>& terrain, Hex hex) {
  const auto is_open = [&](int way) {
    const auto next = grid.step(hex, way % Grid::direction_count);
    return next && is_passable(terrain[*next]);
  };
  int arcs = 0;
  for (int way = 0; way < Grid::direction_count; ++way) {
    if (is_open(way) && !is_open(way + 1)) ++arcs;
  }
  return terrain[hex] == Terrain::open && arcs <= 1;
}

/// Ranges wander across the land. One that would meet another, or the sea, stops short at a pass.
inline void raise_mountains(const Grid& grid, ByHex<Terrain>& terrain, int percent, Dice& dice) {
  int left = static_cast<int>(std::ranges::count(terrain, Terrain::open)) * percent / 100;
  const auto raise = [&](std::optional<Hex> hex) {
    if (left == 0 || !hex || !can_raise_mountain(grid, terrain, *hex)) return false;
    terrain[*hex] = Terrain::mountain;
    --left;
    return true;
  };
  const auto is_inland = [&](Hex hex) {
    for (int way = 0; way < Grid::direction_count; ++way) {
      const auto next = grid.step(hex, way);
      if (!next || terrain[*next] != Terrain::open) return false;
    }
    return true;
  };

  for (int attempt = 0; attempt < grid.size() && left > 0; ++attempt) {
    Hex peak{dice.roll(grid.size())};
    if (!is_inland(peak) || !raise(peak)) continue;
    const int heading = dice.roll(Grid::direction_count);
    for (int length = 4 + dice.roll(9); length > 0; --length) {
      const auto next = grid.step(peak, (heading + dice.roll(2)) % Grid::direction_count);
      if (!next || !raise(next)) break;
      if (dice.roll(4) == 0) raise(grid.step(peak, (heading + 2) % Grid::direction_count));
      peak = *next;
    }
  }
}

}  // namespace hexmarch::detail
