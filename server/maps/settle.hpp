#pragma once

#include "maps/drawing.hpp"

namespace hexmarch::server::maps {

/// By TileMeaning, all but `clear`.
inline constexpr std::array<Terrain, 5> terrain_of_meaning{
    Terrain::sea, Terrain::open, Terrain::mountain, Terrain::town, Terrain::city};

/// Throws InvalidInput, naming the hex, unless some ruleset allows this start.
void check_start(const Map& map, std::span<const Holding> start);

/// Applies the user's choices, and makes the map if they leave no question open.
MapImport settle(Drawing drawing, const ImportChoices& choices);

}  // namespace hexmarch::server::maps
