#pragma once

#include <optional>
#include <vector>

#include "model/saved_map.hpp"
#include "store/turns.hpp"

namespace hexmarch::server::store {

/// One that is there already keeps its plays and its date, and stays withdrawn if it is.
void save_library_map(Db& db, const LibraryMap& map, const StoredMap& content);

/// None of these sees a map that is withdrawn, or whose author is banned.
std::optional<LibraryMap> find_library_map(Db& db, const std::string& id);
LibraryMap require_library_map(Db& db, const std::string& id);
std::vector<LibraryMap> list_library_maps(Db& db, const LibraryFilter& filter);
StoredMap load_library_map(Db& db, const LibraryMap& map);

int count_library_maps(Db& db, const UserId& author);
void count_plays(Db& db, const std::string& id, int more);

/// Copies go on crediting its author; and its name, if that is kept.
void withdraw_library_map(Db& db, const std::string& id, bool keeps_name);
void withdraw_library_maps_of(Db& db, const UserId& author);

/// The map with this id, if any, then the one that it was copied from, and so on.
std::vector<MapCredit> load_credits(Db& db, const std::optional<std::string>& id);

}  // namespace hexmarch::server::store
