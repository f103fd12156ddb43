#include "maps/tiled.hpp"

namespace hexmarch::server::maps {
namespace {

TiledTile read_tsx_tile(pugi::xml_node element) {
  // Tiled 1.9 alone wrote `class` for `type`.
  TiledTile tile{.type = element.attribute("type").as_string(element.attribute("class").value()),
                 .image = element.child("image").attribute("source").value()};
  for (const pugi::xml_node property : element.child("properties").children("property")) {
    tile.properties[property.attribute("name").value()] =
        property.attribute("value").as_string(property.child_value());
  }
  return tile;
}

/// `data` says how the cells are written, and `cells` holds them.
void fill_tmx_chunk(Chunk& chunk, pugi::xml_node data, pugi::xml_node cells) {
  const std::string_view encoding = data.attribute("encoding").value();
  if (encoding.empty()) {
    for (const pugi::xml_node tile : cells.children("tile")) {
      add_gid(chunk, tile.attribute("gid").as_string("0"));
    }
  } else {
    decode_chunk(chunk, text_inside(cells), encoding, data.attribute("compression").value());
  }
  check_full(chunk);
}

void read_tmx_layer(pugi::xml_node layer, TiledMap& map) {
  const auto add_chunk = [&](pugi::xml_node element) -> Chunk& {
    return map.add_chunk(whole_attribute(element, "x", 0), whole_attribute(element, "y", 0),
                         whole_attribute(element, "width"), whole_attribute(element, "height"));
  };
  const pugi::xml_node data = layer.child("data");
  if (!data.child("chunk").empty()) {
    for (const pugi::xml_node chunk : data.children("chunk")) {
      fill_tmx_chunk(add_chunk(chunk), data, chunk);
    }
  } else if (map.grid || !data.first_child().empty()) {
    fill_tmx_chunk(add_chunk(layer), data, data);
  }
}

// NOLINTBEGIN(misc-no-recursion): the depth is checked.
void read_tmx_layers(pugi::xml_node group, const std::string& path, int depth, TiledMap& map) {
  check_group_depth(depth);
  for (const pugi::xml_node child : group.children()) {
    const std::string_view tag = child.name();
    if (tag != "group" && tag != "layer") continue;
    const std::string name = path + printable(child.attribute("name").value());
    if (tag == "group") {
      read_tmx_layers(child, name + '/', depth + 1, map);
    } else {
      map.add_layer(name);
      blaming(Text("server.maps.layerNamed", {{"name", in_quotes(name)}}),
              [&] { read_tmx_layer(child, map); });
    }
  }
}
// NOLINTEND(misc-no-recursion)

}  // namespace

Tileset read_tsx(pugi::xml_node tileset) {
  Tileset set{.first_gid = static_cast<Gid>(whole_attribute(tileset, "firstgid", 1)),
              .source = tileset.attribute("source").value(),
              .name = tileset.attribute("name").value(),
              .image = tileset.child("image").attribute("source").value(),
              .tile_count = whole_attribute(tileset, "tilecount", 0)};
  for (const pugi::xml_node tile : tileset.children("tile")) {
    set.tiles[static_cast<Gid>(whole_attribute(tile, "id"))] = read_tsx_tile(tile);
  }
  return set;
}

TiledMap read_tmx(pugi::xml_node map) {
  TiledMap tiled(map.attribute("orientation").value(), map.attribute("staggeraxis").as_string("y"),
                 map.attribute("staggerindex").as_string("odd"));
  if (!map.attribute("infinite").as_bool()) {
    tiled.grid =
        checked_grid(tiled.layout, whole_attribute(map, "width"), whole_attribute(map, "height"));
  }
  for (const pugi::xml_node tileset : map.children("tileset")) tiled.add_tileset(read_tsx(tileset));
  read_tmx_layers(map, "", 0, tiled);
  return tiled;
}

}  // namespace hexmarch::server::maps
