#include "store/users.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "store/rows.hpp"

namespace hexmarch::server::store {

User read_user(Row& row) {
  User user;
  std::optional<std::string> kind;
  row.read(user.id, user.name, kind, user.admin, user.owner);
  if (kind) user.kind = enum_named<UserKind>(user_kind_names, *kind);
  return user;
}

std::optional<User> find_user(Db& db, const UserId& id) {
  return db.first(read_user, "SELECT " USER_COLUMNS " FROM users u WHERE id = ?", id);
}

std::optional<User> find_user_named(Db& db, const std::string& name) {
  return db.first(read_user, "SELECT " USER_COLUMNS " FROM users u WHERE folded_name = ?",
                  fold_case(name));
}

std::optional<std::string> find_password_hash(Db& db, const UserId& id) {
  return db.value<std::string>(
      "SELECT password_hash FROM users WHERE id = ? AND password_hash IS NOT NULL", id);
}

std::vector<User> find_bots_of(Db& db, const UserId& owner) {
  return db.all(read_user,
                "SELECT " USER_COLUMNS " FROM users u WHERE owner = ? ORDER BY folded_name", owner);
}

void add_user(Db& db, const User& user, Instant now) {
  db.run(
      "INSERT INTO users (id, name, folded_name, kind, admin, owner, created_at) "
      "VALUES (?, ?, ?, ?, ?, ?, ?)",
      user.id, user.name, fold_case(user.name), name_in(user_kind_names, user.kind), user.admin,
      user.owner, now);
}

void update_user(Db& db, const User& user) {
  db.run("UPDATE users SET name = ?, folded_name = ?, kind = ?, admin = ? WHERE id = ?", user.name,
         fold_case(user.name), name_in(user_kind_names, user.kind), user.admin, user.id);
}

void set_password_hash(Db& db, const UserId& id, const std::string& hash) {
  db.run("UPDATE users SET password_hash = ? WHERE id = ?", hash, id);
}

void add_sign_in(Db& db, const SignIn& sign_in, Instant now) {
  db.run("DELETE FROM sign_ins WHERE user = ? AND expires_at <= ?", sign_in.user.id, now);
  db.run("INSERT INTO sign_ins (token_hash, user, created_at, expires_at) VALUES (?, ?, ?, ?)",
         sign_in.token_hash, sign_in.user.id, now, sign_in.expires_at);
}

std::optional<SignIn> find_sign_in(Db& db, const std::string& token_hash) {
  const auto read = [&](Row& row) {
    return SignIn{read_user(row), token_hash, row.next<std::optional<Instant>>()};
  };
  return db.first(read,
                  "SELECT " USER_COLUMNS
                  ", expires_at FROM sign_ins JOIN users u ON u.id = user WHERE token_hash = ?",
                  token_hash);
}

void end_sign_in(Db& db, const std::string& token_hash) {
  db.run("DELETE FROM sign_ins WHERE token_hash = ?", token_hash);
}

void end_sign_ins_of(Db& db, const UserId& user) {
  db.run("DELETE FROM sign_ins WHERE user = ?", user);
}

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

std::optional<std::string> claim_receipt(Db& db, const std::optional<Receipt>& receipt,
                                         const std::string& made, Instant now) {
  if (!receipt) return std::nullopt;
  db.run("DELETE FROM receipts WHERE created_at < ?", Instant(now - std::chrono::days(1)));
  if (db.run("INSERT OR IGNORE INTO receipts VALUES (?, ?, ?, ?)", receipt->key_hash,
             receipt->request_hash, made, now) == 1) {
    return std::nullopt;
  }
  auto earlier =
      db.value<std::string>("SELECT made FROM receipts WHERE key_hash = ? AND request_hash = ?",
                            receipt->key_hash, receipt->request_hash);
  if (earlier) return earlier;
  throw Refusal(Why::unusable, "key_reused", "This Idempotency-Key came with another request.");
}

}  // namespace hexmarch::server::store
