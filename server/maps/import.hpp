#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hexmarch/json/map.hpp"

namespace hexmarch::server {

/// For a map or tileset file, both as it comes and once unpacked.
inline constexpr std::size_t max_map_bytes = std::size_t{64} << 20U;

enum class MapFormat : std::uint8_t { hexmarch, rows, tiled, worldographer, wesnoth };
inline constexpr std::array<std::string_view, 5> map_format_names{"hexmarch", "rows", "tiled",
                                                                  "worldographer", "wesnoth"};

/// What a kind of tile becomes: a terrain, or `clear`, which shows what lies beneath it.
enum class TileMeaning : std::uint8_t { sea, land, mountain, town, city, clear };
inline constexpr std::array<std::string_view, 6> tile_meaning_names{"sea",  "land", "mountain",
                                                                    "town", "city", "clear"};

struct TileChoice {
  std::string kind;  ///< A kind's key, or else the label of one or more kinds.
  TileMeaning meaning = TileMeaning::land;
};

struct ImportChoices {
  std::vector<std::string> layers;     ///< Keys, or names of layers or groups. None means all.
  std::vector<TileChoice> tiles;       ///< These override what the file says.
  std::optional<TileMeaning> unknown;  ///< For each kind that is left, empty hexes included.
  std::optional<Layout> layout;        ///< Only for plain rows.
  bool keep_start = true;
};

/// A Tiled tileset. Its name is only compared with those in the map, and is never opened.
struct TilesetFile {
  std::string name;
  std::string bytes;
};

struct TileKind {
  std::string key;    ///< The same for the same file, whatever is chosen.
  std::string label;  ///< One short line of valid UTF-8.
  int count = 0;      ///< The hexes on which it is picked and not covered, so perhaps 0.
  std::optional<TileMeaning> meaning;
};

inline bool needs_meaning(const TileKind& kind) { return kind.count > 0 && !kind.meaning; }

struct MapLayer {
  std::string key;    ///< Its number, from 1 at the bottom.
  std::string label;  ///< Its name after those of its groups, as in `world/ground`.
  int count = 0;      ///< The hexes painted in it.
  bool picked = true;
};

struct MapImport {
  MapFormat format = MapFormat::hexmarch;
  Grid grid;
  std::vector<MapLayer> layers;
  std::vector<TileKind> kinds;  ///< The first is always `empty`, a hex with no tile.
  ByHex<std::uint16_t> shown;   ///< Each hex's topmost kind that is not clear, by place in `kinds`.
  std::vector<std::string> missing_tilesets;  ///< Named by the map, and not handed in.
  std::vector<Text> warnings;
  std::optional<MapFile> file;  ///< Set once every kind that shows has a meaning.
  std::vector<Hex> unreachable;
};

/// Reads a map in any known format, which it tells from the content. It opens no file and no
/// connection. Throws InvalidInput if the file, a tileset or a choice cannot be used.
MapImport import_map(std::string_view bytes, const ImportChoices& choices = {},
                     std::span<const TilesetFile> tilesets = {});

}  // namespace hexmarch::server
