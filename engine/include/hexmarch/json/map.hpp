#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hexmarch/json/values.hpp"
#include "hexmarch/position.hpp"

namespace hexmarch {

inline constexpr std::array<std::string_view, 4> layout_names{"odd-r", "even-r", "odd-q", "even-q"};

/// A map, and its start if it has one.
struct MapFile {
  Map map;
  std::optional<std::vector<Holding>> holdings;
};

inline std::vector<Holding> read_holdings(const Reader& from, const Grid& grid) {
  std::vector<Holding> holdings;
  for (const Reader& item : from.items(static_cast<std::size_t>(grid.size()))) {
    item.allow_only({"hex", "owner", "armies"});
    holdings.push_back({read_hex(item["hex"], grid), Seat{item["owner"].integer(0, max_seats)},
                        item["armies"].integer(0, Ruleset::max_cap)});
  }
  return holdings;
}

inline std::vector<Road> read_roads(const Reader& from, const Grid& grid) {
  std::vector<Road> roads;
  for (const Reader& item : from.items(max_roads)) {
    Road& road = roads.emplace_back();
    for (const Reader& hex : item.items(max_road_hexes)) road.push_back(read_hex(hex, grid));
    if (road.empty()) item.fail(Text("server.roads.tooShort", {{"road", roads.size()}}));
  }
  return roads;
}

inline MapFile read_map_file(const Reader& from) {
  from.allow_only({"layout", "terrain", "holdings", "roads"});
  const auto layout = from.find("layout");
  const Reader terrain = from["terrain"];
  std::vector<std::string> rows;
  for (const Reader& row : terrain.items(Grid::max_side)) rows.push_back(row.text());

  const auto shape = layout ? static_cast<Layout>(layout->choice(layout_names)) : Layout::odd_r;
  MapFile file{terrain.blame([&] { return Map(shape, rows); }), std::nullopt};
  if (const auto roads = from.find("roads"))
    file.map = file.map.with_roads(read_roads(*roads, file.map.grid()));
  if (const auto holdings = from.find("holdings")) {
    file.holdings = read_holdings(*holdings, file.map.grid());
  }
  return file;
}

inline Json write_map(const Map& map) {
  Json json{{"layout", layout_names.at(static_cast<std::size_t>(map.grid().layout))},
            {"terrain", map.rows()}};
  if (!map.roads().empty()) json["roads"] = write_value(map.roads(), map.grid());
  return json;
}

inline Json write_map_file(const MapFile& file) {
  Json json = write_map(file.map);
  if (file.holdings) json["holdings"] = write_value(*file.holdings, file.map.grid());
  return json;
}

}  // namespace hexmarch
