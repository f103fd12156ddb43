#include "maps/tiled.hpp"

namespace hexmarch::server::maps {
namespace {

std::string text_or(const Reader& object, const char* name, const std::string& fallback = "") {
  const auto member = object.find(name);
  return member ? member->text() : fallback;
}

int integer_or(const Reader& object, const char* name, int fallback) {
  const auto member = object.find(name);
  return member ? member->integer() : fallback;
}

std::vector<Reader> items_if_any(const Reader& object, const char* name) {
  const auto member = object.find(name);
  return member ? member->items() : std::vector<Reader>{};
}

/// Before Tiled 1.2 they were an object, and now they are an array.
void read_json_properties(const Reader& properties, TiledTile& tile) {
  const auto add = [&](const std::string& name, const Json& value) {
    if (value.is_structured()) return;
    tile.properties[name] = value.is_string() ? value.get<std::string>() : value.dump();
  };
  if (properties.json().is_object()) {
    for (const auto& [name, value] : properties.members()) add(name, value.json());
    return;
  }
  for (const Reader& property : properties.items()) {
    if (const auto value = property.find("value")) add(property["name"].text(), value->json());
  }
}

void read_json_tile(const Reader& from, TiledTile& tile) {
  tile.type = text_or(from, "type", text_or(from, "class"));
  tile.image = text_or(from, "image");
  if (const auto properties = from.find("properties")) read_json_properties(*properties, tile);
}

/// Tiles too were once an object, with their ids for names.
void read_tiles_by_id(const Reader& tiles, Tileset& set, void (*read)(const Reader&, TiledTile&)) {
  for (const auto& [name, tile] : tiles.members()) {
    const auto id = parse_number<Gid>(name);
    if (!id) tile.fail(Text("server.maps.badTileId"));
    read(tile, set.tiles[*id]);
  }
}

void read_json_chunk(const Reader& layer, const Reader& from, TiledMap& map) {
  Chunk& chunk = map.add_chunk(integer_or(from, "x", 0), integer_or(from, "y", 0),
                               from["width"].integer(), from["height"].integer());
  const Reader data = from["data"];
  if (data.json().is_array()) {
    for (const Json& gid : data.json()) {
      const bool plain = gid.is_number() && gid >= 0 && gid <= std::numeric_limits<Gid>::max() &&
                         gid == gid.get<Gid>();
      if (plain) {
        push_gid(chunk, gid.get<Gid>());
      } else {
        add_gid(chunk, gid.is_structured() ? gid.type_name() : gid.dump());
      }
    }
  } else {
    decode_chunk(chunk, data.text(), text_or(layer, "encoding", "base64"),
                 text_or(layer, "compression"));
  }
  check_full(chunk);
}

void read_json_layer(const Reader& layer, TiledMap& map) {
  for (const Reader& chunk : items_if_any(layer, "chunks")) read_json_chunk(layer, chunk, map);
  if (!layer.find("chunks") && (map.grid || layer.find("data"))) read_json_chunk(layer, layer, map);
}

// NOLINTBEGIN(misc-no-recursion): the depth is checked.
void read_json_layers(const Reader& group, const std::string& path, int depth, TiledMap& map) {
  check_group_depth(depth);
  for (const Reader& child : items_if_any(group, "layers")) {
    const std::string name = path + printable(text_or(child, "name"));
    if (child.find("layers")) {
      read_json_layers(child, name + '/', depth + 1, map);
    } else if (child.find("data") || child.find("chunks") ||
               text_or(child, "type") == "tilelayer") {
      map.add_layer(name);
      blaming(Text("server.maps.layerNamed", {{"name", in_quotes(name)}}),
              [&] { read_json_layer(child, map); });
    }
  }
}
// NOLINTEND(misc-no-recursion)

}  // namespace

Tileset read_tileset_json(const Reader& tileset) {
  Tileset set{.first_gid = static_cast<Gid>(integer_or(tileset, "firstgid", 1)),
              .source = text_or(tileset, "source"),
              .name = text_or(tileset, "name"),
              .image = text_or(tileset, "image"),
              .tile_count = integer_or(tileset, "tilecount", 0)};
  if (const auto tiles = tileset.find("tiles"); tiles && tiles->json().is_object()) {
    read_tiles_by_id(*tiles, set, read_json_tile);
  } else {
    for (const Reader& tile : items_if_any(tileset, "tiles")) {
      read_json_tile(tile, set.tiles[static_cast<Gid>(tile["id"].integer())]);
    }
  }
  if (const auto properties = tileset.find("tileproperties")) {
    read_tiles_by_id(*properties, set, read_json_properties);
  }
  return set;
}

TiledMap read_tiled_json(const Reader& map) {
  TiledMap tiled(map["orientation"].text(), text_or(map, "staggeraxis", "y"),
                 text_or(map, "staggerindex", "odd"));
  if (!map.flag("infinite")) {
    tiled.grid = checked_grid(tiled.layout, map["width"].integer(), map["height"].integer());
  }
  for (const Reader& set : items_if_any(map, "tilesets")) tiled.add_tileset(read_tileset_json(set));
  read_json_layers(map, "", 0, tiled);
  return tiled;
}

}  // namespace hexmarch::server::maps
