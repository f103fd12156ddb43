#pragma once

#include "model/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// What this request made within the last day, if anything. Otherwise notes that it makes `made`.
/// Refuses a key that came with another request.
std::optional<std::string> claim_request_key(Db& db,
                                             const std::optional<IdempotencyKey>& request_key,
                                             const std::string& made, Instant now);

}  // namespace hexmarch::server::store
