#include "maps/library.hpp"

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "hexmarch/fairness.hpp"
#include "hexmarch/json/map.hpp"
#include "maps/review.hpp"
#include "store/admin.hpp"
#include "store/leased_read.hpp"
#include "store/library.hpp"
#include "store/request_keys.hpp"

namespace hexmarch::server {
namespace {

constexpr auto shipped_map_files = std::to_array<std::string_view>({
#include "library.inc"
});

PackedLibraryMap read_shipped_map(std::string_view file) {
  const Json json = Json::parse(file);
  const Reader from(json);
  const std::string& id = from["id"].text();
  const auto words = words_of_shipped_map(id, english);
  PackedLibraryMap map =
      prepare_for_library(pack_own_map(words.at("name"), read_map_file(from["map"]), {}),
                          {.id = std::string(server_user_id)}, words.at("about"));
  map.entry.id = id;
  return map;
}

void store_in_library(Db& db, PackedLibraryMap map, Instant now) {
  map.entry.published_at = now;
  store::save_library_map(db, map.entry, {map.content.terrain, map.content.start});
}

}  // namespace

std::map<std::string, std::string> words_of_shipped_map(const std::string& id, Language language) {
  return format_texts_under("server.library.shipped." + id + ".", language);
}

Task<> Library::start() {
  const Instant now = clock_.now();
  co_await store_.write([&](Db& db) {
    for (const std::string_view file : shipped_map_files)
      store_in_library(db, read_shipped_map(file), now);
  });
}

Task<std::vector<LibraryMap>> Library::list(const Lease& lease, const LibraryFilter& filter) {
  co_return co_await read_under(store_, lease,
                                [&](Db& db) { return store::list_library_maps(db, filter); });
}

Task<PackedLibraryMap> Library::load(const std::string& id) {
  co_return co_await store_.read([&](Db& db) {
    const LibraryMap map = store::require_library_map(db, id);
    StoredMap content = store::load_library_map(db, map);
    const OwnMap entry{
        .name = map.name, .width = map.width, .height = map.height, .seats = map.seats};
    return PackedLibraryMap{map, {entry, std::move(content.terrain), std::move(content.start)}};
  });
}

Task<LibraryMap> Library::publish(const PackedLibraryMap& map,
                                  const std::optional<IdempotencyKey>& key,
                                  std::optional<int> quota,
                                  const std::function<void(Db&)>& may_publish) {
  const Instant now = clock_.now();
  const LibraryMap& entry = map.entry;
  co_return co_await store_.write([&](Db& db) {
    if (const auto earlier = store::claim_request_key(db, key, entry.id, now))
      return store::require_library_map(db, *earlier);
    may_publish(db);
    if (quota && store::count_library_maps(db, entry.author.id) >= *quota) {
      throw Refusal(HttpStatus::conflict, "too_many_maps",
                    Text("server.library.tooMany", {{"most", *quota}}));
    }
    store_in_library(db, map, now);
    return store::require_library_map(db, entry.id);
  });
}

Task<> Library::withdraw(const User& user, const std::string& id) {
  const Instant now = clock_.now();
  co_await store_.write([&](Db& db) {
    const std::optional<LibraryMap> map = store::find_library_map(db, id);
    if (!map) return;
    const bool is_own = map->author.id == user.id;
    if (!is_own && !user.admin)
      throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.library.authorOnly"));
    store::withdraw_library_map(db, id, is_own);
    if (!is_own) store::audit(db, {now, user, "take_down_map", std::nullopt, map->name});
  });
}

PackedLibraryMap prepare_for_library(PackedMap map, const User& author, std::string about) {
  const OwnMap& own = map.entry;
  if (!own.seats)
    throw Refusal(HttpStatus::unusable, "unplayable_map", Text("server.library.needsStart"));
  const UnpackedMap unpacked = unpack_own_map(map);
  const Map terrain(unpacked.layout, unpacked.rows);
  if (const auto faults = maps::faults_of_land(terrain, find_unreachable_land(terrain));
      !faults.empty())
    throw Refusal(HttpStatus::unusable, "unplayable_map", faults.front());

  const Fairness fairness = judge_fairness(terrain, Ruleset{}, unpacked.start);
  LibraryMap entry{.id = random_id(),
                   .name = own.name,
                   .about = std::move(about),
                   .author = author,
                   .width = own.width,
                   .height = own.height,
                   .seats = *own.seats,
                   .spread_percent = fairness.spread_percent,
                   .even = maps::faults_of_start(terrain, unpacked.start, fairness).empty(),
                   .credits = own.credits};
  return {std::move(entry), std::move(map)};
}

PackedMap copy_of(PackedLibraryMap map, Instant now) {
  OwnMap& copy = map.content.entry;
  copy.updated_at = now;
  copy.credits = map.entry.credits;
  copy.credits.insert(copy.credits.begin(), {map.entry.id, map.entry.name, map.entry.author});
  return std::move(map.content);
}

}  // namespace hexmarch::server
