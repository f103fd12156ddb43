#pragma once

#include "maps/markup.hpp"

// TMX and JSON hold the same things, so both are read into these types and then drawn alike.
namespace hexmarch::server::maps {

/// A tile with these properties marks a hex of the start.
inline constexpr const char* owner_property = "hexmarch.owner";
inline constexpr const char* armies_property = "hexmarch.armies";

/// A tile's number across all tilesets, from 1.
using Gid = std::uint32_t;

struct TiledTile {
  std::string type;
  std::string image;
  std::map<std::string, std::string> properties;
};

struct Tileset {
  Gid first_gid = 1;
  std::string source;  ///< The file that holds the rest, if the map does not.
  std::string name;
  std::string image;
  int tile_count = 0;              ///< 0 if the file does not say.
  std::map<Gid, TiledTile> tiles;  ///< By id, which is the gid less `first_gid`.
};

/// A rectangle of a layer, row by row. A layer of a finite map is one chunk.
struct Chunk {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  std::vector<Gid> gids;  ///< Flags included.
};

struct TiledLayer {
  std::string name;
  std::vector<Chunk> chunks;
};

/// Checks each limit before the memory is spent.
class TiledMap {
 public:
  TiledMap(std::string_view orientation, std::string_view stagger_axis,
           std::string_view stagger_index);

  Layout layout = Layout::odd_r;
  std::optional<Grid> grid;  ///< None for an infinite map.
  std::vector<Tileset> tilesets;
  std::vector<TiledLayer> layers;

  void add_tileset(Tileset tileset);
  void add_layer(std::string name);

  /// Adds a chunk to the last layer, for the caller to fill.
  Chunk& add_chunk(int x, int y, int width, int height);

 private:
  std::int64_t cells_ = 0;
};

void check_group_depth(int depth);

/// These fill a chunk, and refuse more or fewer tiles than its size calls for.
void push_gid(Chunk& chunk, Gid gid);
void add_gid(Chunk& chunk, std::string_view number);
void decode_chunk(Chunk& chunk, std::string_view text, std::string_view encoding,
                  std::string_view compression);
void check_full(const Chunk& chunk);

TiledMap read_tmx(pugi::xml_node map);
Tileset read_tsx(pugi::xml_node tileset);
TiledMap read_tiled_json(const Reader& map);
Tileset read_tileset_json(const Reader& tileset);

Drawing draw_tiled(TiledMap map, std::span<const TilesetFile> files);

}  // namespace hexmarch::server::maps
