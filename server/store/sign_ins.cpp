#include "store/sign_ins.hpp"

#include "store/rows.hpp"

namespace hexmarch::server::store {

std::string load_instance_id(Db& db) { return *db.value<std::string>("SELECT id FROM instance"); }

void add_sign_in(Db& db, const SignIn& sign_in, const Device& device, Instant now) {
  db.run("DELETE FROM sign_ins WHERE user = ? AND expires_at <= ?", sign_in.user.id, now);
  db.run(
      "INSERT INTO sign_ins (token_hash, user, created_at, expires_at, address, agent) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      sign_in.token_hash, sign_in.user.id, now, sign_in.expires_at, device.address, device.agent);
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

std::vector<ListedSignIn> list_sign_ins(Db& db, const UserId& user, Instant now) {
  const auto read = [](Row& row) {
    ListedSignIn listed;
    row.read(listed.token_hash, listed.created_at, listed.device.address, listed.device.agent);
    return listed;
  };
  return db.all(
      read,
      "SELECT token_hash, created_at, address, agent FROM sign_ins "
      "WHERE user = ? AND (expires_at IS NULL OR expires_at > ?) ORDER BY created_at DESC",
      user, now);
}

void renew_sign_in(Db& db, const std::string& token_hash, Instant expires_at) {
  db.run("UPDATE sign_ins SET expires_at = ? WHERE token_hash = ?", expires_at, token_hash);
}

void end_sign_in(Db& db, const std::string& token_hash) {
  db.run("DELETE FROM sign_ins WHERE token_hash = ?", token_hash);
}

void end_sign_ins_of(Db& db, const UserId& user) {
  db.run("DELETE FROM sign_ins WHERE user = ?", user);
  end_link_of(db, user);
}

void end_link_of(Db& db, const UserId& user) { db.run("DELETE FROM links WHERE user = ?", user); }

void add_link(Db& db, const std::string& token_hash, const Link& link, Instant now) {
  db.run("DELETE FROM links WHERE expires_at <= ? OR user = ?", now, link.user);
  db.run("INSERT INTO links (token_hash, purpose, user, expires_at) VALUES (?, ?, ?, ?)",
         token_hash, name_in(link_purpose_names, link.purpose), link.user, link.expires_at);
}

std::optional<Link> find_link(Db& db, const std::string& token_hash) {
  const auto read = [](Row& row) {
    Link link{.purpose = enum_named<LinkPurpose>(link_purpose_names, row.next<std::string>())};
    row.read(link.user, link.expires_at);
    return link;
  };
  return db.first(read, "SELECT purpose, user, expires_at FROM links WHERE token_hash = ?",
                  token_hash);
}

void end_link(Db& db, const std::string& token_hash) {
  db.run("DELETE FROM links WHERE token_hash = ?", token_hash);
}

void end_links_for(Db& db, LinkPurpose purpose) {
  db.run("DELETE FROM links WHERE purpose = ?", name_in(link_purpose_names, purpose));
}

void note_address(Db& db, const UserId& user, const std::string& address, Instant now) {
  db.run("INSERT OR REPLACE INTO addresses (user, address, seen_at) VALUES (?, ?, ?)", user,
         address, now);
}

void drop_addresses_before(Db& db, Instant oldest) {
  db.run("DELETE FROM addresses WHERE seen_at < ?", oldest);
}

void drop_expired_sign_ins(Db& db, Instant now) {
  db.run("DELETE FROM sign_ins WHERE expires_at <= ?", now);
}

std::vector<std::string> load_addresses(Db& db, const UserId& user) {
  return db.column<std::string>("SELECT address FROM addresses WHERE user = ?", user);
}

}  // namespace hexmarch::server::store
