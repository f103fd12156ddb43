#pragma once

#include <optional>
#include <vector>

#include "model/pairing_request.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// Replaces the user's last.
void save_pairing_request(Db& db, const PairingRequest& request);
void delete_pairing_request(Db& db, const UserId& user);
void drop_expired_pairing_requests(Db& db, Instant now);

/// Neither sees one that has expired. The list has those that are not paired, the oldest first.
std::optional<PairingRequest> find_pairing_request(Db& db, const UserId& user, Instant now);
std::vector<PairingRequest> list_waiting_requests(Db& db, Instant now, int limit);

}  // namespace hexmarch::server::store
