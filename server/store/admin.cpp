#include "store/admin.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "store/rows.hpp"

namespace hexmarch::server::store {

void audit(Db& db, const AuditEntry& entry) {
  db.run("INSERT INTO audit (at, admin, act, game, detail) VALUES (?, ?, ?, ?, ?)", entry.at,
         entry.admin.id, entry.act, entry.game, entry.detail);
}

std::vector<AuditEntry> load_audit(Db& db, std::optional<std::int64_t> before, int limit) {
  const auto read = [](Row& row) {
    AuditEntry entry{.admin = read_user(row)};
    row.read(entry.number, entry.at, entry.act, entry.game, entry.detail, entry.game_name);
    return entry;
  };
  return db.all(read,
                "SELECT " USER_COLUMNS
                ", a.number, at, act, game, detail, g.name FROM audit a "
                "JOIN users u ON u.id = a.admin LEFT JOIN games g ON g.id = a.game "
                "WHERE a.number < ? ORDER BY a.number DESC LIMIT ?",
                before.value_or(std::numeric_limits<std::int64_t>::max()), limit);
}

void announce(Db& db, GameNumber game, const Announcement& announcement) {
  db.run("INSERT INTO announcements (game, at, turn, texts) VALUES (?, ?, ?, ?)", game,
         announcement.at, announcement.turn, nlohmann::json(announcement.texts).dump());
}

std::vector<Announcement> load_announcements(Db& db, GameNumber game) {
  const auto read = [](Row& row) {
    return Announcement{row.next<Instant>(), row.next<Turn>(),
                        nlohmann::json::parse(row.next<std::string>()).get<Translations>()};
  };
  return db.all(read, "SELECT at, turn, texts FROM announcements WHERE game = ? ORDER BY number",
                game);
}

Site load_site(Db& db) {
  const auto read = [](Row& row) {
    return Site{enum_named<SignUp>(sign_up_names, row.next<std::string>()), row.next<std::string>(),
                row.next<int>()};
  };
  return db.first(read, "SELECT sign_up, notice, notice_number FROM site").value_or(Site{});
}

void save_site(Db& db, const Site& site) {
  db.run("INSERT OR REPLACE INTO site (one, sign_up, notice, notice_number) VALUES (1, ?, ?, ?)",
         name_in(sign_up_names, site.sign_up), site.notice, site.notice_number);
}

// In an anonymous game only those who began it count. A name that came or went with a substitute
// would show whose seat it is.
#define COMPARED_PLAYERS                                                                    \
  "(SELECT number, id, name, user FROM games JOIN players ON game = number"                 \
  " WHERE status IN ('open', 'running', 'paused') AND NOT (anonymous AND substitute) UNION" \
  " SELECT number, id, name, user FROM games JOIN former_players ON game = number"          \
  " WHERE status IN ('running', 'paused') AND anonymous AND NOT substitute)"

std::vector<SharedAddress> find_shared_addresses(Db& db, int limit) {
  const auto read = [](Row& row) {
    return SharedAddress{row.next<GameId>(), row.next<std::string>(), row.next<std::string>(), {}};
  };
  std::vector<SharedAddress> shared =
      db.all(read,
             "SELECT id, name, address FROM " COMPARED_PLAYERS
             " JOIN addresses USING (user) "
             "GROUP BY number, address HAVING count(*) > 1 ORDER BY number DESC LIMIT ?",
             limit);
  // By name, so that the order gives away no seat.
  for (SharedAddress& one : shared) {
    one.users = db.all(read_user,
                       "SELECT " USER_COLUMNS " FROM " COMPARED_PLAYERS
                       " g JOIN addresses USING (user) "
                       "JOIN users u ON u.id = user WHERE g.id = ? AND address = ? "
                       "ORDER BY u.folded_name",
                       one.game, one.address);
  }
  return shared;
}

}  // namespace hexmarch::server::store
