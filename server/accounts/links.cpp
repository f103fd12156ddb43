#include "accounts/links.hpp"

#include "accounts/names.hpp"
#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "hexmarch/json/reader.hpp"
#include "store/admin.hpp"
#include "store/sign_ins.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

Duration lifetime_of(LinkPurpose purpose) {
  switch (purpose) {
    case LinkPurpose::admin: return std::chrono::minutes(15);
    case LinkPurpose::reset: return std::chrono::hours(1);
    default: return std::chrono::days(7);
  }
}

}  // namespace

std::string grant_link(Db& db, const std::optional<UserId>& user, LinkPurpose purpose,
                       Instant now) {
  std::string token = random_token();
  store::add_link(db, sha256(token), {purpose, user, now + lifetime_of(purpose)}, now);
  return token;
}

Link require_link(Db& db, const std::string& token, Instant now) {
  const std::optional<Link> link = store::find_link(db, sha256(token));
  if (link && link->expires_at > now) return *link;
  throw Refusal(HttpStatus::not_found, "bad_link", Text("server.accounts.badLink"));
}

void require_sign_up_open(Db& db, bool invited) {
  const SignUp sign_up = store::load_site(db).sign_up;
  if (sign_up == SignUp::open || (sign_up == SignUp::invitation && invited)) return;
  throw Refusal(HttpStatus::forbidden, "sign_up_closed",
                sign_up == SignUp::closed ? Text("server.accounts.signUpClosed")
                                          : Text("server.accounts.needsInvitation"));
}

User account_for_link(Db& db, const Link& link, const std::optional<std::string>& name,
                      const std::optional<User>& known, Instant now) {
  if (!name) throw InvalidJson("name", Text("server.input.required"));
  if (link.purpose == LinkPurpose::invitation) require_sign_up_open(db, true);
  User user = known.value_or(User{.id = random_id(), .name = *name});
  if (!known) {
    require_free_name(db, user);
    store::add_user(db, user, now);
  }
  if (link.purpose == LinkPurpose::admin) {
    user.admin = true;
    user.deactivated.reset();
    store::audit(db,
                 {now,
                  user,
                  "make_admin",
                  {},
                  format_text(Text("server.audit.adminByLink", {{"name", user.name}}), english)});
  }
  return user;
}

}  // namespace hexmarch::server
