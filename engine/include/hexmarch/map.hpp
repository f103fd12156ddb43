#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <typeindex>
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

/// Hexes from a gate to the keep, for a siege. It may be broken, but it is not empty: see
/// roads.hpp.
using Road = std::vector<Hex>;
inline constexpr int max_roads = 6;
inline constexpr int max_road_hexes = 120;

namespace detail {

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

/// A map's terrain, and what is next to each hex.
struct Geography {
  Grid grid;
  ByHex<Terrain> terrain;
  std::vector<Road> roads;
  std::vector<Hex> land;
  std::vector<Hex> links;           ///< Each hex's neighbours by land, then its lanes' other ends.
  std::vector<unsigned> starts{0};  ///< Where each of those lists begins: two for a hex.
  mutable std::mutex derived_mutex;
  mutable std::map<std::type_index, std::shared_ptr<const void>> derived;

  Geography(const Grid& shape, ByHex<Terrain> kinds, std::vector<Road> ways)
      : grid(shape), terrain(std::move(kinds)), roads(std::move(ways)) {
    assert(terrain.size() == grid.size());
    starts.reserve((2 * static_cast<std::size_t>(grid.size())) + 1);
    std::vector<Hex> overseas;
    for (Hex hex; hex.index < grid.size(); ++hex.index) {
      overseas.clear();
      if (is_passable(terrain[hex])) {
        land.push_back(hex);
        const Axial from = to_axial(grid.layout, grid.coord(hex));
        for (const Axial way : directions) link(from, way, overseas);
      }
      starts.push_back(static_cast<unsigned>(links.size()));
      links.insert(links.end(), overseas.begin(), overseas.end());
      starts.push_back(static_cast<unsigned>(links.size()));
    }
  }

 private:
  void link(Axial at, Axial way, std::vector<Hex>& overseas) {
    const auto step = [&] {
      at = {at.q + way.q, at.r + way.r};
      return grid.find(to_coord(grid.layout, at));
    };
    const std::optional<Hex> first = step();
    std::optional<Hex> end = first;
    while (end && terrain[*end] == Terrain::sea) end = step();
    if (!end || !is_passable(terrain[*end])) return;
    (end == first ? links : overseas).push_back(*end);
  }
};

}  // namespace detail

/// Terrain, with each hex's neighbours and sea lanes worked out once. Copies share them.
class Map {
 public:
  /// Throws InvalidInput unless the rows are a rectangle of terrain characters.
  Map(Layout layout, std::span<const std::string> rows)
      : Map(detail::measure(layout, rows), rows) {}

  Map(const Grid& grid, ByHex<Terrain> terrain, std::vector<Road> roads = {})
      : Map(std::make_shared<const detail::Geography>(grid, std::move(terrain), std::move(roads)),
            false) {
    with_open_sea_ = std::make_shared<const Map>(Map(shared_, true));
  }

  [[nodiscard]] const Grid& grid() const { return shared_->grid; }
  [[nodiscard]] int size() const { return grid().size(); }
  [[nodiscard]] Terrain terrain(Hex hex) const { return shared_->terrain[hex]; }
  [[nodiscard]] bool passable(Hex hex) const { return is_passable(terrain(hex)); }

  [[nodiscard]] const std::vector<Road>& roads() const { return shared_->roads; }
  [[nodiscard]] Map with_roads(std::vector<Road> roads) const {
    return roads == shared_->roads ? *this : Map(grid(), shared_->terrain, std::move(roads));
  }

  /// Every passable hex, by index.
  [[nodiscard]] std::span<const Hex> land() const { return shared_->land; }

  /// The passable hexes next to a passable hex.
  [[nodiscard]] std::span<const Hex> neighbours(Hex hex) const {
    return links(hex, 0, first_landing_);
  }

  /// Where the sea lanes from a passable hex end. Every lane runs both ways.
  [[nodiscard]] std::span<const Hex> landings(Hex hex) const {
    return links(hex, first_landing_, 2);
  }

  [[nodiscard]] bool adjacent(Hex a, Hex b) const { return contains(neighbours(a), b); }
  [[nodiscard]] bool has_lane(Hex from, Hex to) const { return contains(landings(from), to); }

  /// Whether a passable hex has passable land on all six sides.
  [[nodiscard]] bool is_inland(Hex hex) const {
    return links(hex, 0, 1).size() == Grid::direction_count;
  }

  /// This map with no lanes: the two ends of each are neighbours. It lasts as long as this one.
  [[nodiscard]] const Map& with_open_sea() const {
    return with_open_sea_ ? *with_open_sea_ : *this;
  }

  /// A `T(map)`, made at the first call and then shared. It must depend on the map alone.
  template <class T>
  [[nodiscard]] const T& derived() const {
    const std::scoped_lock lock(shared_->derived_mutex);
    std::shared_ptr<const void>& made = shared_->derived[typeid(T)];
    if (!made) made = std::make_shared<const T>(*this);
    return *static_cast<const T*>(made.get());
  }

  [[nodiscard]] std::vector<std::string> rows() const {
    std::vector<std::string> rows;
    for (int index = 0; const Terrain terrain : shared_->terrain) {
      if (index++ % grid().width == 0) rows.emplace_back();
      rows.back().push_back(static_cast<char>(terrain));
    }
    return rows;
  }

 private:
  Map(const Grid& grid, std::span<const std::string> rows)
      : Map(grid, detail::read_terrain(grid, rows)) {}

  Map(std::shared_ptr<const detail::Geography> shared, bool is_sea_open)
      : shared_(std::move(shared)), first_landing_(is_sea_open ? 2 : 1) {}

  static bool contains(std::span<const Hex> hexes, Hex hex) {
    return std::ranges::find(hexes, hex) != hexes.end();
  }

  /// A hex's lists from `first` to before `end`.
  [[nodiscard]] std::span<const Hex> links(Hex hex, std::size_t first, std::size_t end) const {
    const std::size_t at = 2 * static_cast<std::size_t>(hex.index);
    const std::vector<unsigned>& starts = shared_->starts;
    return std::span(shared_->links)
        .subspan(starts[at + first], starts[at + end] - starts[at + first]);
  }

  std::shared_ptr<const detail::Geography> shared_;
  std::size_t first_landing_ = 1;  // The first of a hex's two lists that does not hold neighbours.
  std::shared_ptr<const Map> with_open_sea_;
};

inline bool is_town_or_city(const Map& map, Hex hex) {
  return map.terrain(hex) == Terrain::town || map.terrain(hex) == Terrain::city;
}

}  // namespace hexmarch
