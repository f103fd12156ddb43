#include <cmath>

#include "base/text.hpp"
#include "maps/formats.hpp"

namespace hexmarch::server::maps {
namespace {

/// Version 2 puts a set before each name, as in `Classic/Water Sea`.
std::string_view without_set(std::string_view name) {
  return trimmed(name.substr(name.rfind('/') + 1));
}

/// `Water Sea` is `water-sea`. The numbers of terrains would not do: they differ between files.
std::string key_of_name(std::string_view name) {
  std::string key = fold_case(printable(name));
  std::ranges::replace_if(key, [](char letter) { return letter == ' ' || letter == ','; }, '-');
  return key.empty() || key == "empty" ? key + '-' : key;
}

std::optional<TileMeaning> meaning_of_terrain_key(std::string_view key) {
  const std::string_view word = take_until(key, "-");
  if (word == "water") return TileMeaning::sea;
  if (word == "mountain" || word == "mountains") return TileMeaning::mountain;
  if (word == "flat" || word == "hills") return TileMeaning::land;
  return std::nullopt;
}

Layout layout_of_orientation(std::string_view orientation) {
  if (orientation == "COLUMNS") return Layout::odd_q;
  if (orientation == "ROWS") return Layout::odd_r;
  if (orientation == "SQUARE") {
    throw InvalidInput(Text("server.maps.squareTiles"));
  }
  throw InvalidInput(
      Text("server.maps.badHexOrientation", {{"orientation", in_quotes(orientation)}}));
}

std::map<int, std::string> read_terrain_names(pugi::xml_node map) {
  const std::string table = text_inside(map.child("terrainmap"));
  std::map<int, std::string> names;
  for (std::string_view rest = trimmed(table); !rest.empty();) {
    const std::string_view name = take_until(rest, "\t");
    const auto number = parse_number<int>(take_until(rest, "\t"));
    if (!number)
      throw InvalidInput(Text("server.maps.terrainWithoutNumber",
                              {{"tag", "<terrainmap>"}, {"name", in_quotes(name)}}));
    names[*number] = printable(without_set(name));
    check_kind_count(names.size());
  }
  return names;
}

void read_wxx_terrain(pugi::xml_node map, Drawing& drawing) {
  const std::map<int, std::string> names = read_terrain_names(map);
  std::map<int, KindIndex> kinds;
  const auto kind_of_line = [&](std::string_view line) {
    line = trimmed(line);
    const std::string_view field = take_until(line, "\t ");
    const auto number = parse_number<int>(field);
    if (!number || !names.contains(*number)) {
      throw InvalidInput(Text("server.maps.terrainNotListed",
                              {{"tag", "<terrainmap>"}, {"field", in_quotes(field)}}));
    }
    KindIndex& kind = kinds[*number];
    if (kind == no_tile) {
      const std::string key = key_of_name(names.at(*number));
      kind = drawing.kind(key, names.at(*number), meaning_of_terrain_key(key));
    }
    return kind;
  };

  const Grid& grid = drawing.grid;
  const auto columns = map.child("tiles").children("tilerow");
  if (const auto count = std::distance(columns.begin(), columns.end()); count != grid.width) {
    throw InvalidInput(Text("server.maps.wrongColumnCount",
                            {{"tag", "<tilerow>"}, {"width", grid.width}, {"count", count}}));
  }
  DrawnLayer& layer = drawing.add_layer("terrain");
  // Despite its name, each is a column.
  for (int column = 0; const pugi::xml_node element : columns) {
    const std::string text = text_inside(element);
    Lines lines(text);
    int row = 0;
    for (; const auto line = lines.next(); ++row) {
      if (const auto hex = grid.find({column, row})) layer.tiles[*hex] = kind_of_line(*line);
    }
    if (row != grid.height) {
      throw InvalidInput(Text("server.maps.unevenColumn",
                              {{"height", grid.height}, {"column", column}, {"hexes", row}}));
    }
    ++column;
  }
}

/// A hex is 300 units each way. Lines of hexes are 225 apart, and odd ones are pushed by 150.
std::optional<Hex> hex_at_location(const Grid& grid, pugi::xml_node location) {
  const auto x = parse_number<double>(location.attribute("x").value());
  const auto y = parse_number<double>(location.attribute("y").value());
  if (!x || !y || !(std::abs(*x) + std::abs(*y) < 1e9)) return std::nullopt;
  const bool in_columns = grid.layout == Layout::odd_q;
  const double across = (in_columns ? *x : *y) - 150;
  const double along = (in_columns ? *y : *x) - 150;

  const auto nearest_in_line = [&](int line) {
    const double pushed = along - (150 * (line & 1));
    const auto place = static_cast<int>(std::lround(pushed / 300));
    // A regular hex is shorter from side to side than from corner to corner.
    const double gap = std::hypot(across - (225.0 * line), (pushed - (300.0 * place)) * 0.866);
    return std::pair(gap, in_columns ? Coord{line, place} : Coord{place, line});
  };
  const auto line = static_cast<int>(std::floor(across / 225));
  return grid.find(std::min(nearest_in_line(line), nearest_in_line(line + 1)).second);
}

void read_wxx_settlements(pugi::xml_node map, Drawing& drawing) {
  const char* const level = map.child("tiles").attribute("viewLevel").value();
  DrawnLayer& layer = drawing.add_layer("settlements");
  int astray = 0;
  for (const pugi::xml_node feature : map.child("features").children("feature")) {
    const std::string_view name = without_set(feature.attribute("type").value());
    const std::string key = key_of_name(name);
    std::string_view words = key;
    if (take_until(words, "-") != "settlement") continue;
    const std::string_view size = take_until(words, "-");

    const auto hex = hex_at_location(
        drawing.grid, feature.find_child_by_attribute("location", "viewLevel", level));
    if (!hex) {
      ++astray;
    } else if (drawing.kinds[layer.tiles[*hex]].meaning != TileMeaning::city) {
      const bool is_city = size == "capital" || size == "city";
      layer.tiles[*hex] = drawing.kind(key, name, is_city ? TileMeaning::city : TileMeaning::town);
    }
  }
  if (astray == 0) return;
  drawing.warnings.push_back(Text("server.maps.settlementsLeftOut", {{"count", astray}}));
}

}  // namespace

Drawing read_worldographer(pugi::xml_node map) {
  const Layout layout = layout_of_orientation(map.attribute("hexOrientation").value());
  const pugi::xml_node tiles = map.child("tiles");
  if (tiles.empty()) throw InvalidInput(Text("server.maps.noTilesElement", {{"tag", "<tiles>"}}));

  Drawing drawing;
  drawing.format = MapFormat::worldographer;
  drawing.grid = checked_grid(layout, whole_attribute(tiles, "tilesWide"),
                              whole_attribute(tiles, "tilesHigh"));
  read_wxx_terrain(map, drawing);
  read_wxx_settlements(map, drawing);
  if (std::string_view(map.attribute("mapProjection").value()) == "ICOSAHEDRAL") {
    drawing.warnings.emplace_back(Text("server.maps.globePlayedFlat"));
  }
  return drawing;
}

}  // namespace hexmarch::server::maps
