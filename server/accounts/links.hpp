#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "accounts/user.hpp"
#include "store/store.hpp"

// One-time links. The token goes after the `#` of /link, so that no log or Referer ever holds it.
namespace hexmarch::server {

enum class LinkPurpose : std::uint8_t { admin, invitation, sign_in, reset };
inline constexpr std::array<std::string_view, 4> link_purpose_names{"admin", "invitation",
                                                                    "sign_in", "reset"};

struct Link {
  LinkPurpose purpose = LinkPurpose::sign_in;
  std::optional<UserId> user;  ///< Nothing if the link makes an account.
  Instant expires_at;
};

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
