#include "store/preferences.hpp"

#include "store/sqlite.hpp"

namespace hexmarch::server::store {

std::string load_settings(Db& db, const UserId& user) {
  return db.value<std::string>("SELECT settings FROM users WHERE id = ?", user).value_or("{}");
}

std::string merge_settings(Db& db, const UserId& user, const std::string& changes) {
  db.run("UPDATE users SET settings = json_patch(settings, ?) WHERE id = ?", changes, user);
  return load_settings(db, user);
}

std::vector<Program> load_programs(Db& db, const UserId& user) {
  const auto read = [](Row& row) {
    return Program{row.next<std::string>(), row.next<std::string>()};
  };
  return db.all(read, "SELECT name, source FROM programs WHERE user = ? ORDER BY name", user);
}

int count_programs(Db& db, const UserId& user) {
  return *db.value<int>("SELECT count(*) FROM programs WHERE user = ?", user);
}

void save_program(Db& db, const UserId& user, const Program& program) {
  db.run("INSERT OR REPLACE INTO programs (user, name, source) VALUES (?, ?, ?)", user,
         program.name, program.source);
}

void delete_program(Db& db, const UserId& user, const std::string& name) {
  db.run("DELETE FROM programs WHERE user = ? AND name = ?", user, name);
}

}  // namespace hexmarch::server::store
