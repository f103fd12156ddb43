#pragma once

#include <span>
#include <string_view>

#include "maps/import.hpp"

// A server reads strangers' files beside running games, so it allows less than `import_map` does.
namespace hexmarch::server {

/// Throws InvalidInput before any tree is built. The limits are for map and tilesets together.
void check_upload(std::string_view bytes, std::span<const TilesetFile> tilesets);

}  // namespace hexmarch::server
