#include "store/migrations.hpp"

#include <array>

#include "store/sqlite.hpp"

namespace hexmarch::server {
namespace {

constexpr auto migrations = std::to_array<const char*>({
#include "migrations.inc"
});

constexpr int application_id = 0x4845584D;  // "HEXM"

bool is_blank(Db& db) { return db.value<int>("SELECT count(*) FROM sqlite_schema") == 0; }

}  // namespace

std::size_t format_of(Db& db) { return *db.value<std::size_t>("PRAGMA user_version"); }

bool needs_migration(Db& db) { return format_of(db) < migrations.size() && !is_blank(db); }

void check_format(Db& db) {
  if (db.value<int>("PRAGMA application_id") != application_id && !is_blank(db)) {
    throw std::runtime_error("the database is not Hexmarch's");
  }
  if (format_of(db) > migrations.size()) {
    throw std::runtime_error("the database is from a newer Hexmarch (format " +
                             std::to_string(format_of(db)) + "; this one knows up to " +
                             std::to_string(migrations.size()) + "), so upgrade the program");
  }
}

void migrate(Db& db) {
  for (std::size_t done = format_of(db); done < migrations.size(); ++done) {
    db.run_script(std::string("BEGIN IMMEDIATE;") + migrations.at(done) +
                  "PRAGMA application_id = " + std::to_string(application_id) +
                  "; PRAGMA user_version = " + std::to_string(done + 1) + "; COMMIT");
  }
}

}  // namespace hexmarch::server
