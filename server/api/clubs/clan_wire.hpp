#pragma once

#include "api/http/call.hpp"
#include "clubs/clans.hpp"
#include "model/pairing_request.hpp"

namespace hexmarch::server {

// Clans and quick pairing, as schema/clans.yaml and schema/pairing.yaml describe them.

Json write_clan(const Clan& clan, Language language);
Json write_clan_page(const ClanPage& page, const User* viewer, Language language);
Json write_match(const ClanMatch& match, Language language);

/// Changes what the body names.
void read_clan_details(const Reader& body, ClanDetails& details);

Json write_pairing_request(const std::optional<PairingRequest>& request);

/// A ClubEvent.
SharedText write_club_event(std::string_view what,
                            const std::optional<std::string>& id = std::nullopt);

}  // namespace hexmarch::server
