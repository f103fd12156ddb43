#pragma once

#include "maps/drawing.hpp"
#include "maps/review.hpp"

namespace hexmarch::server::maps {

/// By TileMeaning, all but `clear`.
inline constexpr std::array<Terrain, 5> terrain_of_meaning{
    Terrain::sea, Terrain::open, Terrain::mountain, Terrain::town, Terrain::city};

/// Applies the user's choices, and makes the map if they leave no question open.
MapImport assemble(Drawing drawing, const ImportChoices& choices);

}  // namespace hexmarch::server::maps
