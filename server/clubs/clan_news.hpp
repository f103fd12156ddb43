#pragma once

#include "clubs/shared_by_clubs.hpp"
#include "model/clan.hpp"

namespace hexmarch::server {

// Telling a clan's members. Each runs in a transaction.

enum class ClanNews : std::uint8_t {
  request,
  admitted,
  removed,
  leader,
  disbanded,
  challenged,
  accepted,
  called_off
};

/// Has its members' pages, and those of `also`, fetch it again.
void announce_clan(const SharedByClubs& shared, Db& db, const ClanId& clan, Callbacks& once_stored,
                   const std::optional<UserId>& also = std::nullopt);

/// It names nobody else, so that no ban or deletion has to find it.
void send_clan_news(const SharedByClubs& shared, Db& db, const Clan& clan, const User& reader,
                    ClanNews news, Instant now, Callbacks& once_stored);

}  // namespace hexmarch::server
