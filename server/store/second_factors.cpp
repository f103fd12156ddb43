#include "store/second_factors.hpp"

#include "store/sqlite.hpp"

namespace hexmarch::server::store {

std::optional<SecondFactor> find_second_factor(Db& db, const UserId& user) {
  const auto read = [](Row& row) {
    SecondFactor factor{.secret = row.next<Blob>().bytes};
    row.read(factor.added_at, factor.last_step, factor.failures, factor.next_try_at);
    return factor;
  };
  return db.first(read,
                  "SELECT secret, added_at, last_step, failures, next_try_at FROM second_factors "
                  "WHERE user = ?",
                  user);
}

SecondFactorStatus load_second_factor_status(Db& db, const UserId& user) {
  const auto factor = find_second_factor(db, user);
  return {factor ? factor->added_at : std::nullopt,
          db.value<int>("SELECT count(*) FROM recovery_codes WHERE user = ?", user).value()};
}

void save_second_factor(Db& db, const UserId& user, const SecondFactor& factor) {
  db.run(
      "INSERT INTO second_factors (user, secret, added_at, last_step, failures, next_try_at) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET secret = ?2, added_at = ?3, "
      "last_step = ?4, failures = ?5, next_try_at = ?6",
      user, Blob{factor.secret}, factor.added_at, factor.last_step, factor.failures,
      factor.next_try_at);
}

void delete_second_factor(Db& db, const UserId& user) {
  db.run("DELETE FROM second_factors WHERE user = ?", user);
}

void replace_recovery_codes(Db& db, const UserId& user, const std::vector<std::string>& hashes) {
  db.run("DELETE FROM recovery_codes WHERE user = ?", user);
  for (const std::string& hash : hashes)
    db.run("INSERT INTO recovery_codes (user, hash) VALUES (?, ?)", user, hash);
}

bool delete_recovery_code(Db& db, const UserId& user, const std::string& hash) {
  return db.run("DELETE FROM recovery_codes WHERE user = ? AND hash = ?", user, hash) > 0;
}

}  // namespace hexmarch::server::store
