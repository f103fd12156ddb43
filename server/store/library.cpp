#include "store/library.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "store/rows.hpp"

#define LIBRARY_CONTENT \
  "name, folded_name, about, width, height, seats, spread, even, terrain, start"
#define SELECT_LIBRARY_MAPS                                                                   \
  "SELECT " USER_COLUMNS                                                                      \
  ", m.id, m.name, about, width, height, seats, spread, even, published_at, plays, based_on " \
  "FROM library_maps m JOIN users u ON u.id = author "                                        \
  "WHERE NOT withdrawn AND u.barred IS NOT 'banned' "
#define LIBRARY_FILTER                                                            \
  "AND (?1 IS NULL OR instr(m.folded_name, ?1)) AND (?2 IS NULL OR author = ?2) " \
  "AND (?3 IS NULL OR seats = ?3) AND (?4 IS NULL OR width * height >= ?4) "      \
  "AND (?5 IS NULL OR width * height <= ?5) AND (?6 IS NULL OR even = ?6) "
#define WITHDRAW_MAPS                                                                        \
  "UPDATE library_maps SET withdrawn = TRUE, about = '', folded_name = '', terrain = NULL, " \
  "start = NULL, name = "

namespace hexmarch::server::store {
namespace {

/// Reads a row of SELECT_LIBRARY_MAPS.
auto library_map_reader(Db& db) {
  return [&db](Row& row) {
    LibraryMap map{.author = read_user(row)};
    row.read(map.id, map.name, map.about, map.width, map.height, map.seats, map.spread_percent,
             map.even, map.published_at, map.plays);
    map.credits = load_credits(db, row.next<std::optional<std::string>>());
    return map;
  };
}

}  // namespace

void save_library_map(Db& db, const LibraryMap& map, const StoredMap& content) {
  db.run("INSERT INTO library_maps (id, author, published_at, based_on, " LIBRARY_CONTENT
         ") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14) "
         "ON CONFLICT (id) DO UPDATE SET (" LIBRARY_CONTENT
         ") = (?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14) WHERE NOT withdrawn",
         map.id, map.author.id, map.published_at,
         map.credits.empty() ? std::nullopt : std::optional(map.credits.front().id), map.name,
         fold_case(map.name), map.about, map.width, map.height, map.seats, map.spread_percent,
         map.even, content.terrain, content.start);
}

std::optional<LibraryMap> find_library_map(Db& db, const std::string& id) {
  return db.first(library_map_reader(db), SELECT_LIBRARY_MAPS "AND m.id = ?", id);
}

LibraryMap require_library_map(Db& db, const std::string& id) {
  if (auto map = find_library_map(db, id)) return std::move(*map);
  throw Refusal(HttpStatus::not_found, "no_such_map", Text("server.library.noSuchMap"));
}

std::vector<LibraryMap> list_library_maps(Db& db, const LibraryFilter& filter) {
  return db.all(
      library_map_reader(db),
      filter.newest_first
          ? SELECT_LIBRARY_MAPS LIBRARY_FILTER "ORDER BY number DESC LIMIT ?7 OFFSET ?8"
          : SELECT_LIBRARY_MAPS LIBRARY_FILTER "ORDER BY plays DESC, number LIMIT ?7 OFFSET ?8",
      filter.name ? std::optional(fold_case(*filter.name)) : std::nullopt, filter.author,
      filter.seats, filter.least_hexes, filter.most_hexes, filter.even, filter.limit, filter.skip);
}

StoredMap load_library_map(Db& db, const LibraryMap& map) {
  const auto read = [](Row& row) { return StoredMap{row.next<Blob>(), row.next<Blob>()}; };
  return db.first(read, "SELECT terrain, start FROM library_maps WHERE id = ?", map.id).value();
}

int count_library_maps(Db& db, const UserId& author) {
  return *db.value<int>("SELECT count(*) FROM library_maps WHERE author = ? AND NOT withdrawn",
                        author);
}

void count_plays(Db& db, const std::string& id, int more) {
  db.run("UPDATE library_maps SET plays = plays + ? WHERE id = ?", more, id);
}

void withdraw_library_map(Db& db, const std::string& id, bool keeps_name) {
  db.run(WITHDRAW_MAPS "iif(?, name, '') WHERE id = ?", keeps_name, id);
}

void withdraw_library_maps_of(Db& db, const UserId& author) {
  db.run(WITHDRAW_MAPS "'' WHERE author = ?", author);
}

std::vector<MapCredit> load_credits(Db& db, const std::optional<std::string>& id) {
  if (!id) return {};
  const auto read = [](Row& row) {
    MapCredit credit{.author = read_user(row)};
    row.read(credit.id, credit.name, credit.withdrawn);
    return credit;
  };
  // Of a long line of copies, it gives the nearest five and the original.
  return db.all(read,
                "WITH RECURSIVE line (id, depth) AS (SELECT ?, 1 UNION ALL "
                "SELECT based_on, depth + 1 FROM line JOIN library_maps USING (id) "
                "WHERE based_on IS NOT NULL) SELECT " USER_COLUMNS
                ", m.id, m.name, withdrawn OR u.barred IS 'banned' FROM line "
                "JOIN library_maps m USING (id) JOIN users u ON u.id = author "
                "WHERE depth <= 5 OR based_on IS NULL ORDER BY depth",
                id);
}

}  // namespace hexmarch::server::store
