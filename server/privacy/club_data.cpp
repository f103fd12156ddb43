#include "privacy/club_data.hpp"

#include "store/clan_matches.hpp"
#include "store/clans.hpp"
#include "store/library.hpp"
#include "store/pairing.hpp"
#include "store/tournaments.hpp"

namespace hexmarch::server {

ClubData load_club_data(Db& db, const User& user, Instant now) {
  constexpr int all = std::numeric_limits<int>::max();
  ClubData data{.membership = store::find_membership(db, user.id),
                .applications = store::list_applications_of(db, user.id),
                .matches = store::list_matches_played_by(db, user.id, now),
                .pairing = store::find_pairing_request(db, user.id, now),
                .published = store::list_library_maps(db, {.author = user.id, .limit = all})};
  for (const Tournament& one :
       store::list_tournaments(db, {.viewer = user, .user = user.id, .limit = all})) {
    if (one.organiser.id == user.id) data.organised.push_back(one);
    if (const auto entry = store::find_entry(db, one, user.id))
      data.entries.emplace_back(one, *entry);
  }
  return data;
}

}  // namespace hexmarch::server
