#include "store/request_keys.hpp"

#include "base/refusal.hpp"
#include "store/sqlite.hpp"

namespace hexmarch::server::store {

std::optional<std::string> claim_request_key(Db& db,
                                             const std::optional<IdempotencyKey>& request_key,
                                             const std::string& made, Instant now) {
  if (!request_key) return std::nullopt;
  db.run("DELETE FROM receipts WHERE created_at < ?", Instant(now - std::chrono::days(1)));
  if (db.run("INSERT OR IGNORE INTO receipts VALUES (?, ?, ?, ?)", request_key->key_hash,
             request_key->request_hash, made, now) == 1) {
    return std::nullopt;
  }
  auto earlier =
      db.value<std::string>("SELECT made FROM receipts WHERE key_hash = ? AND request_hash = ?",
                            request_key->key_hash, request_key->request_hash);
  if (earlier) return earlier;
  throw Refusal(HttpStatus::unusable, "key_reused", Text("server.accounts.keyReused"));
}

}  // namespace hexmarch::server::store
