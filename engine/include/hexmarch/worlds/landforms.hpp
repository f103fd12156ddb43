#pragma once

#include <algorithm>
#include <array>
#include <cmath>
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

/// Rounded down. A square root is correctly rounded on every platform, and so is exact enough.
inline int whole_root(std::int64_t square) {
  return static_cast<int>(std::sqrt(static_cast<double>(std::max<std::int64_t>(0, square))));
}

inline std::int64_t squared_gap(Point a, Point b) {
  const std::int64_t x = a.x - b.x;
  const std::int64_t y = a.y - b.y;
  return (x * x) + (y * y);
}

/// Smooth hills from -1000 to 1000, on a lattice of squares that are `wave` across.
class Octave {
 public:
  Octave(std::uint64_t seed, int wave, Point far_corner)
      : seed_(seed),
        wave_(wave),
        across_(cuts_along(far_corner.x, hex_width / 2)),
        down_(cuts_along(far_corner.y, row_height)) {}

  /// The point must be a hex's centre.
  int at(Point point) {
    const Cut x = across_[static_cast<std::size_t>(point.x / (hex_width / 2))];
    const Cut y = down_[static_cast<std::size_t>(point.y / row_height)];
    // Most points lie in the same square as the one before.
    if (const int square = (x.square * stride) + y.square; square != square_) {
      square_ = square;
      corners_ = {corner(square), corner(square + stride), corner(square + 1),
                  corner(square + stride + 1)};
    }
    return blend(blend(corners_[0], corners_[1], x), blend(corners_[2], corners_[3], x), y);
  }

 private:
  static constexpr int stride = 4099;

  /// Where a line of hexes cuts the lattice.
  struct Cut {
    int square = 0;
    int eased = 0;  // How far into the square, in 1024ths.
  };

  [[nodiscard]] std::vector<Cut> cuts_along(int last, int step) const {
    std::vector<Cut> cuts;
    for (int place = 0; place <= last; place += step) {
      const int t = 1024 * (place % wave_) / wave_;
      cuts.push_back({place / wave_, t * t * (3072 - (2 * t)) / 1024 / 1024});
    }
    return cuts;
  }

  [[nodiscard]] int corner(std::int64_t square) const {
    const auto place = static_cast<std::uint64_t>((square * 65'537) + wave_);
    return static_cast<int>(Dice::mix(seed_ + Dice::mix(place)) % 2001) - 1000;
  }

  static int blend(int from, int to, Cut at) { return from + ((to - from) * at.eased / 1024); }

  std::uint64_t seed_;
  int wave_;
  std::vector<Cut> across_;
  std::vector<Cut> down_;
  int square_ = -1;
  std::array<int, 4> corners_{};
};

/// Hills about `wavelength` across, with ever finer and lower ones on top.
class Noise {
 public:
  Noise(Dice& dice, int wavelength, Point far_corner) {
    const std::uint64_t seed = dice.next();
    for (int wave = wavelength; wave >= hex_width; wave /= 2)
      octaves_.emplace_back(seed, wave, far_corner);
  }

  int at(Point point) {
    int sum = 0;
    int weight = 512;
    for (Octave& octave : octaves_) {
      sum += octave.at(point) * weight / 1024;
      weight = weight * 5 / 9;
    }
    return sum;
  }

 private:
  std::vector<Octave> octaves_;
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
    Noise drift_x(dice, span_ / 2, far_corner_);
    Noise drift_y(dice, span_ / 2, far_corner_);
    Noise relief(dice, std::max(span_ / 3, 3 * hex_width), far_corner_);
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
      keep_highest(hexes, areas[cell] * static_cast<unsigned>(land_percent) / 100);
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

  /// They keep their order, which `nth_element` would change differently on each platform.
  void keep_highest(std::vector<Hex>& hexes, std::size_t count) const {
    if (hexes.size() <= count) return;
    const auto rank = [&](Hex hex) { return std::pair(-height_[hex], hex); };
    std::vector<Hex> ranked = hexes;
    const auto first_dropped = ranked.begin() + static_cast<std::ptrdiff_t>(count);
    std::ranges::nth_element(ranked, first_dropped, {}, rank);
    std::erase_if(hexes, [&](Hex hex) { return rank(hex) >= rank(*first_dropped); });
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
