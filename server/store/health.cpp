#include "store/health.hpp"

#include "store/migrations.hpp"
#include "store/sqlite.hpp"

namespace hexmarch::server::store {

void touch(Db& db) { db.run_script("PRAGMA user_version = " + std::to_string(format_of(db))); }

void take_trial_room(Db& db) { db.run("INSERT INTO trial VALUES (zeroblob(512 * 1024))"); }

void free_trial_room(Db& db) { db.run("DELETE FROM trial"); }

int count_overdue_games(Db& db, Instant before) {
  return *db.value<int>("SELECT count(*) FROM games WHERE status = 'running' AND deadline < ?",
                        before);
}

int count_faulted_games(Db& db) {
  return *db.value<int>(
      "SELECT count(*) FROM games WHERE status = 'paused' AND pause_cause = 'fault'");
}

void require_soundness(Db& db) {
  const std::string verdict = db.value<std::string>("PRAGMA integrity_check(1)").value_or("");
  if (verdict != "ok") throw std::runtime_error("the database is damaged: " + verdict);
}

std::unique_ptr<Db> open_to_inspect(const Path& file) {
  const bool has_log = std::filesystem::exists(file.string() + "-wal");
  return std::make_unique<Db>(file, has_log ? Db::Access::read : Db::Access::at_rest);
}

Inspection inspect(const Path& file) {
  const auto db = open_to_inspect(file);
  check_format(*db);
  require_soundness(*db);
  if (const auto table = db->value<std::string>("PRAGMA foreign_key_check")) {
    throw std::runtime_error("the database is damaged: " + *table + " refers to a missing row");
  }
  Inspection found{format_of(*db), needs_migration(*db)};
  if (found.format > 0) found.faulted_games = count_faulted_games(*db);
  return found;
}

}  // namespace hexmarch::server::store
