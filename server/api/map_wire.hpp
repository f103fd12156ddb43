#pragma once

#include "api/call.hpp"
#include "hexmarch/json/map.hpp"
#include "store/maps.hpp"

// Maps, as schema/maps.yaml describes them. All but `write_own_map` are for a worker.
namespace hexmarch::server {

/// Each takes a request's body, and gives the reply's.
Json answer_generate(const Reader& body);
Json answer_inspect(const Reader& body);
Json answer_import(const Reader& body);
Json answer_export(const Reader& body);

/// Also refuses a start that does not fit the map.
MapFile read_sound_map(const Reader& from);

Json write_own_map(const OwnMap& map);
Json write_own_map(const OwnMap& map, const StoredMap& content);

/// All of a user's maps in full, for the export of an account.
Json export_maps_of(Db& db, const UserId& user);

}  // namespace hexmarch::server
