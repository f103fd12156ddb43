#include "maps/saved_maps.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "maps/review.hpp"
#include "store/codec.hpp"
#include "store/maps.hpp"
#include "store/request_keys.hpp"

namespace hexmarch::server {
namespace {

void require_room_for_map(Db& db, const UserId& user, std::optional<int> quota) {
  if (!quota || store::count_own_maps(db, user) < *quota) return;
  throw Refusal(HttpStatus::conflict, "too_many_maps",
                Text("server.maps.tooManyMaps", {{"quota", *quota}}));
}

}  // namespace

Task<std::vector<OwnMap>> SavedMaps::list(const UserId& user) {
  co_return co_await store_.read([&](Db& db) { return store::list_own_maps(db, user); });
}

Task<PackedMap> SavedMaps::load(const UserId& user, const std::string& id) {
  co_return co_await store_.read([&](Db& db) {
    OwnMap entry = store::require_own_map(db, user, id);
    StoredMap content = store::load_own_map(db, entry);
    return PackedMap{std::move(entry), std::move(content.terrain), std::move(content.start)};
  });
}

Task<OwnMap> SavedMaps::add(const UserId& user, PackedMap map,
                            const std::optional<IdempotencyKey>& key, std::optional<int> quota) {
  map.entry.id = random_id();
  co_return co_await store_.write([&](Db& db) {
    const auto earlier = store::claim_request_key(db, key, map.entry.id, map.entry.updated_at);
    if (earlier) return store::require_own_map(db, user, *earlier);
    require_room_for_map(db, user, quota);
    store::save_own_map(db, user, map.entry, {map.terrain, map.start});
    return map.entry;
  });
}

Task<OwnMap> SavedMaps::replace(const UserId& user, const std::string& id, PackedMap map,
                                std::optional<Revision> replaces) {
  co_return co_await store_.write([&](Db& db) {
    const OwnMap before = store::require_own_map(db, user, id);
    if (replaces.value_or(before.revision) != before.revision) {
      throw Refusal(HttpStatus::stale, "stale_revision", Text("server.maps.staleMap"));
    }
    map.entry.id = before.id;
    map.entry.revision = before.revision + 1;
    map.entry.credits = before.credits;
    store::save_own_map(db, user, map.entry, {map.terrain, map.start});
    return map.entry;
  });
}

Task<> SavedMaps::remove(const UserId& user, const std::string& id) {
  co_return co_await store_.write([&](Db& db) { store::delete_own_map(db, user, id); });
}

PackedMap pack_own_map(std::string name, const MapFile& file, Instant now) {
  const Grid& grid = file.map.grid();
  const std::vector<Holding> start = file.holdings.value_or(std::vector<Holding>{});
  return {{.name = std::move(name),
           .width = grid.width,
           .height = grid.height,
           .seats = maps::seats_of_start(start),
           .updated_at = now},
          pack(StoredTerrain::of(file.map)),
          pack(start)};
}

UnpackedMap unpack_own_map(const PackedMap& map) {
  auto terrain = unpack<StoredTerrain>(map.terrain);
  return {terrain.layout, std::move(terrain.rows), unpack<std::vector<Holding>>(map.start),
          std::move(terrain.roads)};
}

}  // namespace hexmarch::server
