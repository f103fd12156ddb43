#include "maps/export.hpp"

#include <zlib.h>

#include <cmath>
#include <numbers>
#include <sstream>

#include "base/compress.hpp"
#include "base/crypto.hpp"
#include "maps/assemble.hpp"
#include "maps/tiled.hpp"

namespace hexmarch::server {
namespace maps {
namespace {

// A hex's size in pixels.
constexpr int corner_to_corner = 32;
constexpr int side_to_side = 28;
constexpr int hex_side = 16;

/// Red, green, blue and opacity, from the top byte down.
using Rgba = std::uint32_t;
constexpr std::array<Rgba, 5> colour_of_meaning{0x7FB2D6FF, 0xBCD18CFF, 0x7D7468FF, 0xE0B060FF,
                                                0xB5563CFF};

std::string big_endian(std::uint32_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
          static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return big_endian(static_cast<std::uint32_t>(data.size())) + body +
         big_endian(static_cast<std::uint32_t>(sum));
}

/// Neighbouring seats are far apart on the colour wheel. Natives are grey.
Rgba colour_of_seat(Seat seat) {
  if (seat == nobody) return 0x404040FF;
  Rgba colour = 0;
  for (const double third : {0, 1, 2}) {
    const double angle = (2.4 * (seat.number - 1)) - (third * 2 * std::numbers::pi / 3);
    colour = (colour | static_cast<Rgba>(std::lround(128 + (120 * std::cos(angle))))) << 8U;
  }
  return colour | 0xFFU;
}

class TmxWriter {
 public:
  explicit TmxWriter(const Grid& grid)
      : grid_(grid),
        pointy_(grid.layout == Layout::odd_r || grid.layout == Layout::even_r),
        width_(pointy_ ? side_to_side : corner_to_corner),
        height_(pointy_ ? corner_to_corner : side_to_side),
        map_(document_.append_child("map")),
        tileset_(map_.append_child("tileset")) {
    const bool odd = grid.layout == Layout::odd_r || grid.layout == Layout::odd_q;
    set(map_, "version", "1.8");
    set(map_, "orientation", "hexagonal");
    set(map_, "renderorder", "right-down");
    set(map_, "width", grid.width);
    set(map_, "height", grid.height);
    set(map_, "hexsidelength", hex_side);
    set(map_, "staggeraxis", pointy_ ? "y" : "x");
    set(map_, "staggerindex", odd ? "odd" : "even");
    set(tileset_, "firstgid", 1);
    set(tileset_, "name", "Hexmarch");
    set(tileset_, "columns", 0);
    for (const pugi::xml_node element : {map_, tileset_}) {
      set(element, "tilewidth", width_);
      set(element, "tileheight", height_);
    }
  }

  /// A tile whose picture is a hex, filling `scale` of the cell.
  Gid add_tile(const std::string& type, Rgba colour, double scale,
               const std::map<std::string, int>& properties = {}) {
    pugi::xml_node tile = tileset_.append_child("tile");
    set(tile, "id", tiles_);
    set(tile, "type", type.c_str());
    pugi::xml_node list = properties.empty() ? tile : tile.append_child("properties");
    for (const auto& [name, value] : properties) {
      const pugi::xml_node property = list.append_child("property");
      set(property, "name", name.c_str());
      set(property, "type", "int");
      set(property, "value", value);
    }
    pugi::xml_node image = tile.append_child("image");
    set(image, "format", "png");
    set(image, "width", width_);
    set(image, "height", height_);
    add_data(image, "base64", to_base64(draw_hex(colour, scale)));
    return ++tiles_;
  }

  void add_layer(const char* name, const ByHex<Gid>& gids) {
    const pugi::xml_node layer = map_.append_child("layer");
    set(layer, "id", ++layers_);
    set(layer, "name", name);
    set(layer, "width", grid_.width);
    set(layer, "height", grid_.height);
    std::string csv;
    for (int index = 0; const Gid gid : gids) {
      if (index++ % grid_.width == 0) csv += '\n';
      csv += std::to_string(gid) + ',';
    }
    csv.back() = '\n';
    add_data(layer, "csv", csv);
  }

  std::string finish() {
    set(tileset_, "tilecount", tiles_);
    set(map_, "nextlayerid", layers_ + 1);
    std::ostringstream text;
    document_.save(text, " ");
    return std::move(text).str();
  }

 private:
  template <class Value>
  static void set(pugi::xml_node element, const char* name, Value value) {
    element.append_attribute(name).set_value(value);
  }

  static void add_data(pugi::xml_node parent, const char* encoding, const std::string& text) {
    const pugi::xml_node data = parent.append_child("data");
    set(data, "encoding", encoding);
    data.text().set(text.c_str());
  }

  [[nodiscard]] bool is_inside(int x, int y, double scale) const {
    const double from_x = std::abs(x + 0.5 - (width_ / 2.0)) / scale;
    const double from_y = std::abs(y + 0.5 - (height_ / 2.0)) / scale;
    const double to_side = pointy_ ? from_x : from_y;
    const double to_corner = pointy_ ? from_y : from_x;
    return to_side <= side_to_side / 2.0 &&
           to_corner <= (corner_to_corner / 2.0) - (to_side * hex_side / side_to_side);
  }

  /// As a PNG with 8 bits for each of four channels, and no row filtered.
  [[nodiscard]] std::string draw_hex(Rgba colour, double scale) const {
    std::string pixels;
    for (int y = 0; y < height_; ++y) {
      pixels += '\0';
      for (int x = 0; x < width_; ++x) pixels += big_endian(is_inside(x, y, scale) ? colour : 0);
    }
    const std::string header = big_endian(static_cast<std::uint32_t>(width_)) +
                               big_endian(static_cast<std::uint32_t>(height_)) +
                               std::string{8, 6, 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) +
           png_chunk("IDAT", deflate_bytes(pixels)) + png_chunk("IEND", "");
  }

  Grid grid_;
  bool pointy_;
  int width_;
  int height_;
  pugi::xml_document document_;
  pugi::xml_node map_;
  pugi::xml_node tileset_;
  Gid tiles_ = 0;
  int layers_ = 0;
};

void write_tmx_terrain(const Map& map, TmxWriter& writer) {
  std::map<Terrain, Gid> tiles;
  for (std::size_t at = 0; at < terrain_of_meaning.size(); ++at) {
    tiles[terrain_of_meaning.at(at)] =
        writer.add_tile(std::string(tile_meaning_names.at(at)), colour_of_meaning.at(at), 1);
  }
  ByHex<Gid> gids(map.size());
  for (Hex hex; hex.index < map.size(); ++hex.index) gids[hex] = tiles.at(map.terrain(hex));
  writer.add_layer("terrain", gids);
}

/// Tiles rather than objects, so that the start stays on its hexes when the map is edited.
void write_tmx_start(const Map& map, std::span<const Holding> start, TmxWriter& writer) {
  std::map<std::pair<Seat, int>, Gid> tiles;
  for (const Holding& held : start) tiles[{held.owner, held.armies}] = 0;
  for (auto& [mark, gid] : tiles) {
    const auto [owner, armies] = mark;
    gid = writer.add_tile("start", colour_of_seat(owner), armies > 0 ? 0.6 : 0.35,
                          {{owner_property, owner.number}, {armies_property, armies}});
  }
  ByHex<Gid> gids(map.size());
  for (const Holding& held : start) gids[held.hex] = tiles.at({held.owner, held.armies});
  writer.add_layer("start", gids);
}

}  // namespace
}  // namespace maps

std::string export_tiled(const MapFile& file) {
  maps::TmxWriter writer(file.map.grid());
  maps::write_tmx_terrain(file.map, writer);
  if (file.holdings) {
    maps::check_start(file.map, *file.holdings);
    maps::write_tmx_start(file.map, *file.holdings, writer);
  }
  return writer.finish();
}

}  // namespace hexmarch::server
