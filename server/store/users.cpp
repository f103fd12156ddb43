#include "store/users.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "store/clans.hpp"
#include "store/rows.hpp"

namespace hexmarch::server::store {

User read_user(Row& row) {
  User user;
  row.read(user.id, user.name, user.admin, user.owner, user.away_until);
  user.kind = read_named<UserKind>(row, user_kind_names).value_or(user.kind);
  user.on_miss = read_named<OnMiss>(row, on_miss_names).value_or(user.on_miss);
  user.deactivated = read_named<Deactivation>(row, deactivation_names);
  user.chosen_language = language_tagged(row.next<std::string>());
  user.browser_language = language_tagged(row.next<std::string>()).value_or(english);
  row.read(user.tag);
  return user;
}

std::optional<User> find_user(Db& db, const UserId& id) {
  return db.first(read_user, "SELECT " USER_COLUMNS " FROM users u WHERE id = ?", id);
}

std::optional<User> find_user_named(Db& db, const std::string& name) {
  return db.first(read_user,
                  "SELECT " USER_COLUMNS " FROM users u WHERE folded_name = ? AND id != ?",
                  fold_case(name), server_user_id);
}

std::optional<User> find_user_by_id_or_name(Db& db, const std::string& id_or_name) {
  auto user = find_user(db, id_or_name);
  return user ? user : find_user_named(db, id_or_name);
}

User require_user(Db& db, const UserId& id) {
  const std::optional<User> user = find_user(db, id);
  if (user && user->deactivated != Deactivation::deleted) return *user;
  throw Refusal(HttpStatus::not_found, "no_such_user", Text("server.accounts.noSuchUser"));
}

std::optional<std::string> find_password_hash(Db& db, const UserId& id) {
  return db.value<std::string>(
      "SELECT password_hash FROM users WHERE id = ? AND password_hash IS NOT NULL", id);
}

std::vector<User> find_bots_of(Db& db, const UserId& owner) {
  return db.all(read_user,
                "SELECT " USER_COLUMNS
                " FROM users u WHERE owner = ? AND barred IS NOT 'deleted' ORDER BY folded_name",
                owner);
}

std::vector<User> list_users(Db& db, const std::string& part, const std::string& after, int limit) {
  return db.all(read_user,
                "SELECT " USER_COLUMNS
                " FROM users u WHERE folded_name > ? AND instr(folded_name, ?) "
                "AND barred IS NOT 'deleted' ORDER BY folded_name LIMIT ?",
                fold_case(after), fold_case(part), limit);
}

bool has_lookalike(Db& db, const std::string& name, const UserId& but) {
  return db.exists("SELECT 1 FROM users WHERE (outline = ? OR folded_outline = ?) AND id != ?",
                   lookalike_key_of(name), lookalike_key_of(fold_case(name)), but);
}

bool has_admin(Db& db) {
  return db.exists("SELECT 1 FROM users WHERE admin AND kind = 'person' AND barred IS NULL");
}

void add_user(Db& db, const User& user, Instant now) {
  db.run(
      "INSERT INTO users (id, name, folded_name, kind, owner, created_at) VALUES (?, ?, ?, ?, ?, "
      "?)",
      user.id, user.name, fold_case(user.name), name_in(user_kind_names, user.kind), user.owner,
      now);
  update_user(db, user);
}

void update_user(Db& db, const User& user) {
  const std::string folded = fold_case(user.name);
  db.run(
      "UPDATE users SET name = ?, folded_name = ?, outline = ?, folded_outline = ?, kind = ?, "
      "admin = ?, on_miss = ?, away_until = ?, barred = ?, language = ?, browser_language = ? "
      "WHERE id = ?",
      user.name, folded, lookalike_key_of(user.name), lookalike_key_of(folded),
      name_in(user_kind_names, user.kind), user.admin, name_in(on_miss_names, user.on_miss),
      user.away_until, name_in(deactivation_names, user.deactivated),
      user.chosen_language ? std::optional(user.chosen_language->tag()) : std::nullopt,
      user.browser_language.tag(), user.id);
}

void mark_made_by_admin(Db& db, const UserId& id) {
  db.run("UPDATE users SET made_by_admin = TRUE WHERE id = ?", id);
}

void refresh_lookalike_keys(Db& db) {
  const std::string version = lookalike_key_version();
  if (db.run("UPDATE instance SET outline_version = ?1 WHERE outline_version != ?1", version) == 0)
    return;
  refresh_clan_lookalike_keys(db);
  for (const User& user :
       db.all(read_user, "SELECT " USER_COLUMNS " FROM users u WHERE id != ?", server_user_id)) {
    const std::string folded = fold_case(user.name);
    db.run("UPDATE users SET outline = ?, folded_outline = ? WHERE id = ?",
           lookalike_key_of(user.name), lookalike_key_of(folded), user.id);
    // Should two names now fold alike, the first keeps the folded one.
    db.run("UPDATE OR IGNORE users SET folded_name = ? WHERE id = ?", folded, user.id);
  }
}

void set_password_hash(Db& db, const UserId& id, const std::string& hash) {
  db.run("UPDATE users SET password_hash = ? WHERE id = ?", hash, id);
}

}  // namespace hexmarch::server::store
