#include "clubs/clan_guards.hpp"

#include "base/refusal.hpp"
#include "store/clans.hpp"
#include "store/talk.hpp"

namespace hexmarch::server {

bool leads(Db& db, const ClanId& clan, const User& user) {
  const auto member = store::find_membership(db, user.id);
  return member && member->clan == clan && member->leads();
}

ClanMember require_leader(Db& db, const ClanId& clan, const User& user) {
  store::require_clan(db, clan);
  if (leads(db, clan, user)) return *store::find_membership(db, user.id);
  throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.clans.leadersOnly"));
}

void require_welcome_in(Db& db, const ClanId& clan, const User& user) {
  for (const ClanMember& member : store::list_members(db, clan)) {
    if (member.leads() && store::has_blocked(db, member.user.id, user.id))
      throw Refusal(HttpStatus::forbidden, "not_welcome", Text("server.clans.blocked"));
  }
}

}  // namespace hexmarch::server
