#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "hexmarch/types.hpp"

namespace hexmarch {

/// Which lines are pushed half a hex: rows to the right (pointy tops) or columns down (flat tops).
enum class Layout : std::uint8_t { odd_r, even_r, odd_q, even_q };

/// A place as people write it. Unlike a Hex, it may lie outside the map.
struct Coord {
  int column = 0;
  int row = 0;
  auto operator<=>(const Coord&) const = default;
};

inline std::string to_string(Coord at) {
  return "[" + std::to_string(at.column) + ", " + std::to_string(at.row) + "]";
}

namespace detail {

/// In axial coordinates a direction is the same step everywhere, whatever the layout.
struct Axial {
  int q = 0;
  int r = 0;
};

inline constexpr std::array<Axial, 6> directions{
    {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};

inline bool pushes_rows(Layout layout) {
  return layout == Layout::odd_r || layout == Layout::even_r;
}

inline int skew(Layout layout, int line) {
  const bool pushes_odd = layout == Layout::odd_r || layout == Layout::odd_q;
  return (pushes_odd ? line : line + 1) >> 1;
}

inline Axial to_axial(Layout layout, Coord at) {
  if (pushes_rows(layout)) return {at.column - skew(layout, at.row), at.row};
  return {at.column, at.row - skew(layout, at.column)};
}

inline int steps_between(Axial a, Axial b) {
  return (std::abs(a.q - b.q) + std::abs(a.r - b.r) + std::abs(a.q + a.r - b.q - b.r)) / 2;
}

inline Coord to_coord(Layout layout, Axial at) {
  if (pushes_rows(layout)) return {at.q + skew(layout, at.r), at.r};
  return {at.q, at.r + skew(layout, at.q)};
}

}  // namespace detail

/// The shape of a map, without its terrain.
struct Grid {
  static constexpr int max_side = 500;
  static constexpr int direction_count = 6;

  Layout layout = Layout::odd_r;
  int width = 0;
  int height = 0;

  [[nodiscard]] int size() const { return width * height; }
  [[nodiscard]] Coord coord(Hex hex) const { return {hex.index % width, hex.index / width}; }

  [[nodiscard]] std::optional<Hex> find(Coord at) const {
    if (at.column < 0 || at.column >= width || at.row < 0 || at.row >= height) return std::nullopt;
    return Hex{(at.row * width) + at.column};
  }

  /// Throws if the place is off the map.
  [[nodiscard]] Hex at(Coord place) const {
    if (const auto hex = find(place)) return *hex;
    throw InvalidInput(Text("server.map.offMap",
                            {{"hex", to_string(place)}, {"width", width}, {"height", height}}));
  }

  /// The next hex in a direction from 0 to 5, unless the edge is in the way.
  [[nodiscard]] std::optional<Hex> step(Hex from, int direction) const {
    const detail::Axial here = detail::to_axial(layout, coord(from));
    const detail::Axial way = detail::directions.at(static_cast<std::size_t>(direction));
    return find(detail::to_coord(layout, {here.q + way.q, here.r + way.r}));
  }

  /// Steps as the crow flies.
  [[nodiscard]] int distance(Hex from, Hex to) const {
    return detail::steps_between(detail::to_axial(layout, coord(from)),
                                 detail::to_axial(layout, coord(to)));
  }

  /// The hexes no further than `radius` from a hex, by index.
  [[nodiscard]] std::vector<Hex> within(Hex centre, int radius) const {
    const Coord middle = coord(centre);
    const detail::Axial from = detail::to_axial(layout, middle);
    const Coord first{std::max(0, middle.column - radius), std::max(0, middle.row - radius)};
    const Coord last{std::min(width - 1, middle.column + radius),
                     std::min(height - 1, middle.row + radius)};
    std::vector<Hex> hexes;
    const int most = (last.column - first.column + 1) * (last.row - first.row + 1);
    hexes.reserve(static_cast<std::size_t>(most));
    for (int row = first.row; row <= last.row; ++row) {
      for (int column = first.column; column <= last.column; ++column) {
        if (detail::steps_between(from, detail::to_axial(layout, {column, row})) <= radius)
          hexes.push_back({(row * width) + column});
      }
    }
    return hexes;
  }

  bool operator==(const Grid&) const = default;
};

}  // namespace hexmarch
