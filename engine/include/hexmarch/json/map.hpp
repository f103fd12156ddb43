#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hexmarch/json/reader.hpp"
#include "hexmarch/position.hpp"

namespace hexmarch {

inline constexpr std::array<std::string_view, 4> layout_names{"odd-r", "even-r", "odd-q", "even-q"};

/// A map, and its start if it has one.
struct MapFile {
  Map map;
  std::optional<std::vector<Holding>> holdings;
};

inline Coord read_coord(const Reader& from) {
  const Json& pair = from.json();
  if (!pair.is_array() || pair.size() != 2) from.fail(Text("server.input.notAHex"));
  const auto parts = from.items();
  return {parts[0].integer(), parts[1].integer()};
}

inline Hex read_hex(const Reader& from, const Grid& grid) {
  return from.blame([&] { return grid.at(read_coord(from)); });
}

inline Seat read_seat(const Reader& from) { return {from.integer(1, max_seats)}; }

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

inline Json write_coord(Coord at) { return Json::array({at.column, at.row}); }
inline Json write_hex(const Grid& grid, Hex hex) { return write_coord(grid.coord(hex)); }

/// An array of what `write` makes of each item.
template <class Items, class Write>
Json write_each(const Items& items, Write write) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(write(item));
  return array;
}

inline Json write_hexes(const Grid& grid, std::span<const Hex> hexes) {
  return write_each(hexes, [&](Hex hex) { return write_hex(grid, hex); });
}

template <class Seats>
Json write_seats(const Seats& seats) {
  return write_each(seats, [](Seat seat) { return seat.number; });
}

inline Json write_holdings(const Grid& grid, std::span<const Holding> holdings) {
  return write_each(holdings, [&](const Holding& held) {
    return Json{
        {"hex", write_hex(grid, held.hex)}, {"owner", held.owner.number}, {"armies", held.armies}};
  });
}

inline Json write_map(const Map& map) {
  return {{"layout", layout_names.at(static_cast<std::size_t>(map.grid().layout))},
          {"terrain", map.rows()}};
}

inline Json write_map_file(const MapFile& file) {
  Json json = write_map(file.map);
  if (file.holdings) json["holdings"] = write_holdings(file.map.grid(), *file.holdings);
  return json;
}

}  // namespace hexmarch
