#pragma once

#include "base/fair_workers.hpp"
#include "hexmarch/json/map.hpp"
#include "model/saved_map.hpp"
#include "store/blob.hpp"

namespace hexmarch::server {

class Store;

inline constexpr int max_maps_per_user = 50;

struct PackedMap {
  OwnMap entry;
  Blob terrain;
  Blob start;
};

struct UnpackedMap {
  Layout layout = Layout::odd_r;
  std::vector<std::string> rows;
  std::vector<Holding> start;
  std::vector<Road> roads;
};

/// Both are for a worker.
PackedMap pack_own_map(std::string name, const MapFile& file, Instant now);
UnpackedMap unpack_own_map(const PackedMap& map);

/// The maps that users keep.
class SavedMaps {
 public:
  explicit SavedMaps(Store& store) : store_(store) {}

  Task<std::vector<OwnMap>> list(const UserId& user);
  /// Refuses a map that is gone, or another's.
  Task<PackedMap> load(const UserId& user, const std::string& id);
  Task<OwnMap> add(const UserId& user, PackedMap map, const std::optional<IdempotencyKey>& key,
                   std::optional<int> quota);
  Task<OwnMap> replace(const UserId& user, const std::string& id, PackedMap map,
                       std::optional<Revision> replaces);
  Task<> remove(const UserId& user, const std::string& id);

 private:
  Store& store_;
};

}  // namespace hexmarch::server
