#pragma once

#include "maps/tiled.hpp"

namespace hexmarch::server::maps {

/// What a map's tilesets say of one tile.
struct TileFacts {
  std::string label;
  std::optional<TileMeaning> meaning;
  std::optional<Holding> holding;  ///< If it marks the start. The hex is not set.
};

/// A map's tilesets, with those that were handed in standing in for the files that it names.
class Tilesets {
 public:
  /// `last_gid` is the greatest that the map uses. Notes in the drawing what is missing.
  Tilesets(std::vector<Tileset> listed, std::span<const TilesetFile> files, Gid last_gid,
           Drawing& drawing);

  [[nodiscard]] TileFacts describe(Gid gid) const;

 private:
  void hand_in(const TilesetFile& file, Drawing& drawing);
  [[nodiscard]] bool spans_one_gid(std::size_t place) const;

  std::vector<Tileset> listed_;  ///< By first gid. Only those still missing have a `source`.
  Gid last_gid_;
};

}  // namespace hexmarch::server::maps
