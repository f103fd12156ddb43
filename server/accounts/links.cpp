#include "accounts/links.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "store/sign_ins.hpp"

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
  throw Refusal(Why::not_found, "bad_link",
                "This link has been used, or has expired. Ask for a new one.");
}

}  // namespace hexmarch::server
