#pragma once

#include "model/clan.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

// Who may do what in a clan. Each `require` throws a Refusal.

bool leads(Db& db, const ClanId& clan, const User& user);
ClanMember require_leader(Db& db, const ClanId& clan, const User& user);

/// Refuses one whom any of the clan's leaders has blocked.
void require_welcome_in(Db& db, const ClanId& clan, const User& user);

}  // namespace hexmarch::server
