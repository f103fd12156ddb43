#include "store/pairing.hpp"

#include "model/rating.hpp"
#include "store/rows.hpp"

#define SELECT_PAIRING_REQUESTS                                          \
  "SELECT " USER_COLUMNS                                                 \
  ", preset, zone, since, expires_at, game, mu FROM pairing_requests p " \
  "JOIN users u ON u.id = p.user LEFT JOIN ratings r ON r.user = p.user WHERE expires_at > ? "

namespace hexmarch::server::store {
namespace {

PairingRequest read_pairing_request(Row& row) {
  PairingRequest request{read_user(row)};
  request.preset = *read_named<Preset>(row, preset_names);
  row.read(request.zone, request.since, request.expires_at, request.game);
  request.skill = row.next<std::optional<double>>().value_or(Rating{}.mu);
  return request;
}

}  // namespace

void save_pairing_request(Db& db, const PairingRequest& request) {
  db.run("REPLACE INTO pairing_requests VALUES (?, ?, ?, ?, ?, ?)", request.user.id,
         name_in(preset_names, request.preset), request.zone, request.since, request.expires_at,
         request.game);
}

void delete_pairing_request(Db& db, const UserId& user) {
  db.run("DELETE FROM pairing_requests WHERE user = ?", user);
}

void drop_expired_pairing_requests(Db& db, Instant now) {
  db.run("DELETE FROM pairing_requests WHERE expires_at <= ?", now);
}

std::optional<PairingRequest> find_pairing_request(Db& db, const UserId& user, Instant now) {
  return db.first(read_pairing_request, SELECT_PAIRING_REQUESTS "AND p.user = ?", now, user);
}

std::vector<PairingRequest> list_waiting_requests(Db& db, Instant now, int limit) {
  return db.all(read_pairing_request,
                SELECT_PAIRING_REQUESTS "AND game IS NULL ORDER BY since LIMIT ?", now, limit);
}

}  // namespace hexmarch::server::store
