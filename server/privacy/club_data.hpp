#pragma once

#include <optional>
#include <vector>

#include "model/pairing_request.hpp"
#include "model/saved_map.hpp"
#include "model/tournament.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// What tournaments, clans, quick pairing and the library keep of one account.
struct ClubData {
  std::optional<ClanMember> membership;
  std::vector<Applicant> applications;
  std::vector<ClanMatch> matches;
  std::vector<Tournament> organised;
  std::vector<std::pair<Tournament, Entry>> entries;
  std::optional<PairingRequest> pairing;
  std::vector<LibraryMap> published;
};

ClubData load_club_data(Db& db, const User& user, Instant now);

}  // namespace hexmarch::server
