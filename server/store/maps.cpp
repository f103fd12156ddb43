#include "store/maps.hpp"

#include "base/refusal.hpp"
#include "store/library.hpp"
#include "store/sqlite.hpp"

#define OWN_MAP_COLUMNS "id, name, width, height, seats, revision, updated_at, based_on"

namespace hexmarch::server::store {
namespace {

auto own_map_reader(Db& db) {
  return [&db](Row& row) {
    OwnMap map;
    row.read(map.id, map.name, map.width, map.height, map.seats, map.revision, map.updated_at);
    map.credits = load_credits(db, row.next<std::optional<std::string>>());
    return map;
  };
}

}  // namespace

std::vector<OwnMap> list_own_maps(Db& db, const UserId& user) {
  return db.all(own_map_reader(db),
                "SELECT " OWN_MAP_COLUMNS
                " FROM own_maps WHERE user = ? ORDER BY updated_at DESC, rowid DESC",
                user);
}

int count_own_maps(Db& db, const UserId& user) {
  return db.value<int>("SELECT count(*) FROM own_maps WHERE user = ?", user).value_or(0);
}

OwnMap require_own_map(Db& db, const UserId& user, const std::string& id) {
  auto map =
      db.first(own_map_reader(db),
               "SELECT " OWN_MAP_COLUMNS " FROM own_maps WHERE user = ? AND id = ?", user, id);
  if (!map) throw Refusal(HttpStatus::not_found, "no_such_map", Text("server.maps.noSuchMap"));
  return std::move(*map);
}

StoredMap load_own_map(Db& db, const OwnMap& map) {
  const auto read = [](Row& row) {
    StoredMap content;
    row.read(content.terrain, content.start);
    return content;
  };
  return db.all(read, "SELECT terrain, start FROM own_maps WHERE id = ?", map.id).at(0);
}

void save_own_map(Db& db, const UserId& user, const OwnMap& map, const StoredMap& content) {
  db.run("REPLACE INTO own_maps (" OWN_MAP_COLUMNS
         ", user, terrain, start) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
         map.id, map.name, map.width, map.height, map.seats, map.revision, map.updated_at,
         map.credits.empty() ? std::nullopt : std::optional(map.credits.front().id), user,
         content.terrain, content.start);
}

void delete_own_map(Db& db, const UserId& user, const std::string& id) {
  db.run("DELETE FROM own_maps WHERE user = ? AND id = ?", user, id);
}

}  // namespace hexmarch::server::store
