#pragma once

#include "accounts/accounts.hpp"
#include "api/http/call.hpp"

// How a request says who sends it: by a bearer token, or by a browser's cookie.
namespace hexmarch::server {

std::optional<std::string_view> bearer_token_of(const Request& request);

struct Identity {
  std::optional<SignIn> sign_in;
  Fields cookies;  ///< For the reply to set.
};

/// Unless the route has set the same cookie itself.
void add_cookies(Reply& reply, const Fields& cookies);

class Credentials {
 public:
  Credentials(Accounts& accounts, std::string public_url)
      : accounts_(accounts), public_url_(std::move(public_url)) {}

  /// Using a sign-in renews it. Refuses a request with no token that comes from another site.
  Task<Identity> identify(const Request& request);
  /// An empty token clears it.
  [[nodiscard]] Reply with_cookie(Reply reply, const Call& call, const std::string& token) const;

 private:
  Accounts& accounts_;
  std::string public_url_;
};

}  // namespace hexmarch::server
