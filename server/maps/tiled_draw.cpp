#include <set>

#include "maps/tilesets.hpp"

namespace hexmarch::server::maps {
namespace {

/// The top four bits flip and turn a tile's picture.
constexpr Gid gid_mask = 0x0FFF'FFFF;

/// Calls `visit(x, y, gid)` for each cell that has a tile.
template <class Visit>
void for_each_painted(const TiledLayer& layer, Visit visit) {
  for (const Chunk& chunk : layer.chunks) {
    for (std::int64_t at = 0; const Gid flagged : chunk.gids) {
      if (const Gid gid = flagged & gid_mask; gid != 0) {
        visit(chunk.x + (at % chunk.width), chunk.y + (at / chunk.width), gid);
      }
      ++at;
    }
  }
}

/// The smallest rectangle around all tiles, and the tiles that occur.
struct Painted {
  std::int64_t left = std::numeric_limits<std::int64_t>::max();
  std::int64_t top = left;
  std::int64_t right = -left;
  std::int64_t bottom = -left;
  std::set<Gid> gids;
};

Painted survey_layers(const TiledMap& map) {
  Painted painted;
  for (const TiledLayer& layer : map.layers) {
    for_each_painted(layer, [&](std::int64_t x, std::int64_t y, Gid gid) {
      painted.left = std::min(painted.left, x);
      painted.top = std::min(painted.top, y);
      painted.right = std::max(painted.right, x);
      painted.bottom = std::max(painted.bottom, y);
      painted.gids.insert(gid);
      check_kind_count(painted.gids.size());
    });
  }
  return painted;
}

/// If the first line kept is an odd one, odd and even swap, so that neighbours stay neighbours.
Grid cropped_grid(Layout layout, const Painted& painted) {
  using enum Layout;
  if (painted.gids.empty()) throw InvalidInput(Text("server.maps.infiniteMapEmpty"));
  if ((painted.top & 1) != 0 && (layout == odd_r || layout == even_r)) {
    layout = layout == odd_r ? even_r : odd_r;
  } else if ((painted.left & 1) != 0 && (layout == odd_q || layout == even_q)) {
    layout = layout == odd_q ? even_q : odd_q;
  }
  return checked_grid(layout, painted.right - painted.left + 1, painted.bottom - painted.top + 1);
}

bool lies_within(const Painted& painted, const Grid& grid) {
  return painted.left >= 0 && painted.top >= 0 && painted.right < grid.width &&
         painted.bottom < grid.height;
}

}  // namespace

Drawing draw_tiled(TiledMap map, std::span<const TilesetFile> files) {
  if (map.layers.empty()) throw InvalidInput(Text("server.maps.noTileLayer"));
  const Painted painted = survey_layers(map);
  if (map.grid && !lies_within(painted, *map.grid)) {
    throw InvalidInput(Text("server.maps.tilesOutsideMap"));
  }
  Drawing drawing;
  drawing.format = MapFormat::tiled;
  drawing.grid = map.grid ? *map.grid : cropped_grid(map.layout, painted);
  const std::int64_t left = map.grid ? 0 : painted.left;
  const std::int64_t top = map.grid ? 0 : painted.top;

  const Gid last_gid = painted.gids.empty() ? 0 : *painted.gids.rbegin();
  const Tilesets tilesets(std::move(map.tilesets), files, last_gid, drawing);
  std::map<Gid, KindIndex> kinds;
  std::map<Gid, Holding> marks;
  for (const Gid gid : painted.gids) {
    const TileFacts facts = tilesets.describe(gid);
    if (facts.holding) {
      marks[gid] = *facts.holding;
    } else {
      kinds[gid] = drawing.kind(std::to_string(gid), facts.label, facts.meaning);
    }
  }

  for (TiledLayer& from : map.layers) {
    DrawnLayer& layer = drawing.add_layer(from.name);
    for_each_painted(from, [&](std::int64_t x, std::int64_t y, Gid gid) {
      const Hex hex = drawing.grid.at({static_cast<int>(x - left), static_cast<int>(y - top)});
      if (const auto mark = marks.find(gid); mark != marks.end()) {
        layer.start.push_back({hex, mark->second.owner, mark->second.armies});
      } else {
        layer.tiles[hex] = kinds.at(gid);
      }
    });
    from.chunks.clear();
  }
  return drawing;
}

}  // namespace hexmarch::server::maps
