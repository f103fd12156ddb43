#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "model/link.hpp"
#include "model/user.hpp"
#include "store/store.hpp"

// One-time links. The token goes after the `#` of /link, so that no log or Referer ever holds it.
namespace hexmarch::server {

/// Returns the token, of which only the hash is kept. It replaces the user's earlier link.
std::string grant_link(Db& db, const std::optional<UserId>& user, LinkPurpose purpose, Instant now);

/// Refuses a token that is unknown, used or expired.
Link require_link(Db& db, const std::string& token, Instant now);

/// Refuses a new account that the site does not take.
void require_sign_up_open(Db& db, bool invited);

/// The account that a link which is not tied to one makes, or else `known`, which it promotes.
User account_for_link(Db& db, const Link& link, const std::optional<std::string>& name,
                      const std::optional<User>& known, Instant now);

inline std::string url_of_link(const std::string& public_url, const std::string& token) {
  return public_url + "/link#" + token;
}

}  // namespace hexmarch::server
