#include "maps/import.hpp"

#include "maps/assemble.hpp"
#include "maps/formats.hpp"
#include "maps/tiled.hpp"

namespace hexmarch::server {
namespace maps {
namespace {

[[noreturn]] void refuse_format(const Text& cause) {
  throw InvalidInput(Text("server.maps.knownFormats", {{"cause", cause}}));
}

[[noreturn]] void refuse_tileset() { throw InvalidInput(Text("server.maps.tilesetIsNoMap")); }

Drawing read_xml_map(std::string_view text, std::span<const TilesetFile> tilesets) {
  const pugi::xml_document document = parse_map_xml(text);
  if (!document.child("tileset").empty()) refuse_tileset();
  const pugi::xml_node map = document.child("map");
  if (!map.attribute("hexOrientation").empty()) return read_worldographer(map);
  if (!map.attribute("orientation").empty()) return draw_tiled(read_tmx(map), tilesets);
  refuse_format(Text("server.maps.unknownXml"));
}

Drawing read_json_map(std::string_view text, std::span<const TilesetFile> tilesets) {
  const Json document = parse_map_json(text);
  const Reader root(document);
  if (document.contains("layers")) return draw_tiled(read_tiled_json(root), tilesets);
  if (document.contains("terrain") || document.contains("layout")) return read_hexmarch(root);
  if (document.contains("tilewidth")) refuse_tileset();
  refuse_format(Text("server.maps.unknownJson"));
}

Drawing read_any_map(std::string_view bytes, std::optional<Layout> layout,
                     std::span<const TilesetFile> tilesets) {
  const std::string text = unpack_text(bytes);
  const std::string_view content = trimmed(text);
  if (content.empty()) throw InvalidInput(Text("server.maps.fileEmpty"));
  if (content.find('\0') != std::string_view::npos) {
    refuse_format(Text("server.maps.notText"));
  }
  if (content.starts_with('<')) return read_xml_map(text, tilesets);
  if (content.starts_with('{')) return read_json_map(text, tilesets);
  if ((content.starts_with("//") || content.starts_with("/*")) && content.ends_with('}')) {
    throw InvalidInput(Text("server.maps.jsonWithComments"));
  }
  if (looks_like_wesnoth(text)) return read_wesnoth(text);
  if (looks_like_rows(text)) return read_rows(text, layout);
  refuse_format(Text("server.maps.unknownFormat"));
}

}  // namespace
}  // namespace maps

MapImport import_map(std::string_view bytes, const ImportChoices& choices,
                     std::span<const TilesetFile> tilesets) {
  maps::Drawing drawing = maps::read_any_map(bytes, choices.layout, tilesets);
  if (!tilesets.empty() && drawing.format != MapFormat::tiled) {
    throw InvalidInput(Text("server.maps.tilesetWithoutTiled"));
  }
  if (choices.layout && choices.layout != drawing.grid.layout) {
    const auto own = layout_names.at(static_cast<std::size_t>(drawing.grid.layout));
    throw InvalidInput(Text("server.maps.layoutIsFixed", {{"layout", std::string(own)}}));
  }
  return maps::assemble(std::move(drawing), choices);
}

}  // namespace hexmarch::server
