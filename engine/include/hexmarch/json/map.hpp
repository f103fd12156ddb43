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

inline MapFile read_map_file(const Reader& from) {
  from.allow_only({"layout", "terrain", "holdings"});
  const auto layout = from.find("layout");
  const Reader terrain = from["terrain"];
  std::vector<std::string> rows;
  for (const Reader& row : terrain.items(Grid::max_side)) rows.push_back(row.text());

  const auto shape = layout ? static_cast<Layout>(layout->choice(layout_names)) : Layout::odd_r;
  MapFile file{terrain.blame([&] { return Map(shape, rows); }), std::nullopt};
  if (const auto holdings = from.find("holdings")) {
    file.holdings = read_holdings(*holdings, file.map.grid());
  }
  return file;
}

inline Json write_map(const Map& map) {
  return {{"layout", layout_names.at(static_cast<std::size_t>(map.grid().layout))},
          {"terrain", map.rows()}};
}

inline Json write_map_file(const MapFile& file) {
  Json json = write_map(file.map);
  if (file.holdings) json["holdings"] = write_value(*file.holdings, file.map.grid());
  return json;
}

}  // namespace hexmarch
