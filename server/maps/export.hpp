#pragma once

#include <string>

#include "hexmarch/json/map.hpp"

namespace hexmarch::server {

/// A TMX file with its tileset and pictures inside it, which `import_map` reads back the same.
/// Throws InvalidInput if the start does not fit the map.
std::string export_tiled(const MapFile& file);

}  // namespace hexmarch::server
