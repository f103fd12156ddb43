#pragma once

#include "api/http/call.hpp"
#include "base/language.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/world.hpp"
#include "maps/saved_maps.hpp"

// Maps, as schema/maps.yaml describes them. Most of these are for a worker.
namespace hexmarch::server {

Json write_generated(World world, std::uint64_t seed);

/// Each takes a request's body, and gives the reply's.
Json answer_inspect(const Reader& body, Language language);
Json answer_import(const Reader& body, Language language);
Json answer_export(const Reader& body, Language language);

/// Also refuses a start that does not fit the map.
MapFile read_playable_map(const Reader& from);

Json write_own_map(const OwnMap& map);

/// Adds it in full to the object that is open.
void write_own_map(JsonWriter& out, const PackedMap& packed);

/// Adds only its member `map`.
void write_map_content(JsonWriter& out, const PackedMap& packed);

Json write_library_map(const LibraryMap& map, Language language);

}  // namespace hexmarch::server
