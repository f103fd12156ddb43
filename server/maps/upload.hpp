#pragma once

#include <span>
#include <string_view>

#include "maps/import.hpp"

// A server reads strangers' files beside running games, so it allows less than `import_map` does.
// Both functions throw InvalidInput before any tree is built.
namespace hexmarch::server {

/// The limits are for the map and its tilesets together.
void check_upload(std::string_view bytes, std::span<const TilesetFile> tilesets);

/// For a request's own JSON. It leaves room for a start of 50,000 hexes.
void check_json_size(std::string_view text);

}  // namespace hexmarch::server
