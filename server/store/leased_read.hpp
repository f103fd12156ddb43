#pragma once

#include "base/fair_workers.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// Reads on the store's threads for a lease's purpose, and counts that against its account.
template <Borrowing Work>
auto read_under(Store& store, const Lease& lease, Work work) {
  const bool is_for_turn = lease.purpose() == Purpose::turn;
  const auto for_request = lease.is_small() ? Store::ReadKind::usual : Store::ReadKind::lengthy;
  return store.read(lease.metered(work), is_for_turn ? Store::ReadKind::for_turn : for_request);
}

}  // namespace hexmarch::server
