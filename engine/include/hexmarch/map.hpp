#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "hexmarch/grid.hpp"

namespace hexmarch {

/// Each value is the character that stands for it in a map's rows.
enum class Terrain : char { sea = '~', mountain = '^', open = '.', town = 'T', city = 'C' };

inline std::string_view name_of(Terrain terrain) {
  switch (terrain) {
    case Terrain::sea: return "sea";
    case Terrain::mountain: return "mountain";
    case Terrain::town: return "town";
    case Terrain::city: return "city";
    case Terrain::open: break;
  }
  return "open";
}

inline bool is_passable(Terrain terrain) {
  return terrain != Terrain::sea && terrain != Terrain::mountain;
}

namespace detail {

/// A short list of hexes for each hex, all in one array. Lists are added in index order.
class Links {
 public:
  void add(Hex target) { targets_.push_back(target); }
  void end_list() { starts_.push_back(static_cast<unsigned>(targets_.size())); }

  [[nodiscard]] std::span<const Hex> of(Hex hex) const {
    const auto at = static_cast<std::size_t>(hex.index);
    return std::span(targets_).subspan(starts_[at], starts_[at + 1] - starts_[at]);
  }

 private:
  std::vector<unsigned> starts_{0};
  std::vector<Hex> targets_;
};

inline Grid measure(Layout layout, std::span<const std::string> rows) {
  if (rows.empty() || rows.front().empty()) throw InvalidInput(Text("server.map.noHexes"));
  if (rows.size() > Grid::max_side || rows.front().size() > Grid::max_side) {
    throw InvalidInput(
        Text("server.map.tooLarge", {{"width", rows.front().size()}, {"height", rows.size()}}));
  }
  return {layout, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

inline ByHex<Terrain> read_terrain(const Grid& grid, std::span<const std::string> rows) {
  ByHex<Terrain> terrain(grid.size());
  Hex hex;
  for (int row = 0; const std::string& line : rows) {
    if (const auto column = line.find_first_not_of("~^.TC"); column != std::string::npos) {
      throw InvalidInput(
          Text("server.map.unknownTerrain", {{"hex", to_string({static_cast<int>(column), row})}}));
    }
    if (std::cmp_not_equal(line.size(), grid.width)) {
      throw InvalidInput(Text("server.map.unevenRow",
                              {{"row", row}, {"hexes", line.size()}, {"width", grid.width}}));
    }
    for (const char symbol : line) {
      terrain[hex] = static_cast<Terrain>(symbol);
      ++hex.index;
    }
    ++row;
  }
  return terrain;
}

}  // namespace detail

/// Terrain, with each hex's neighbours and sea lanes worked out once.
class Map {
 public:
  /// Throws InvalidInput unless the rows are a rectangle of terrain characters.
  Map(Layout layout, std::span<const std::string> rows)
      : grid_(detail::measure(layout, rows)), terrain_(detail::read_terrain(grid_, rows)) {
    link_hexes();
  }

  Map(const Grid& grid, ByHex<Terrain> terrain) : grid_(grid), terrain_(std::move(terrain)) {
    assert(terrain_.size() == grid_.size());
    link_hexes();
  }

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] int size() const { return grid_.size(); }
  [[nodiscard]] Terrain terrain(Hex hex) const { return terrain_[hex]; }
  [[nodiscard]] bool passable(Hex hex) const { return is_passable(terrain_[hex]); }

  /// Every passable hex, by index.
  [[nodiscard]] std::span<const Hex> land() const { return land_; }

  /// The passable hexes next to a passable hex.
  [[nodiscard]] std::span<const Hex> neighbours(Hex hex) const { return neighbours_.of(hex); }

  /// Where the sea lanes from a passable hex end. Every lane runs both ways.
  [[nodiscard]] std::span<const Hex> landings(Hex hex) const { return landings_.of(hex); }

  [[nodiscard]] bool adjacent(Hex a, Hex b) const { return contains(neighbours(a), b); }
  [[nodiscard]] bool has_lane(Hex from, Hex to) const { return contains(landings(from), to); }

  [[nodiscard]] std::vector<std::string> rows() const {
    std::vector<std::string> rows;
    for (int index = 0; const Terrain terrain : terrain_) {
      if (index++ % grid_.width == 0) rows.emplace_back();
      rows.back().push_back(static_cast<char>(terrain));
    }
    return rows;
  }

 private:
  static bool contains(std::span<const Hex> hexes, Hex hex) {
    return std::ranges::find(hexes, hex) != hexes.end();
  }

  void link_hexes() {
    for (Hex hex; hex.index < size(); ++hex.index) {
      if (passable(hex)) {
        land_.push_back(hex);
        for (int way = 0; way < Grid::direction_count; ++way) link(hex, way);
      }
      neighbours_.end_list();
      landings_.end_list();
    }
  }

  void link(Hex from, int direction) {
    const std::optional<Hex> first = grid_.step(from, direction);
    std::optional<Hex> end = first;
    while (end && terrain_[*end] == Terrain::sea) end = grid_.step(*end, direction);
    if (!end || !passable(*end)) return;
    (end == first ? neighbours_ : landings_).add(*end);
  }

  Grid grid_;
  ByHex<Terrain> terrain_;
  std::vector<Hex> land_;
  detail::Links neighbours_;
  detail::Links landings_;
};

}  // namespace hexmarch
