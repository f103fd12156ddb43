#pragma once

#include "api/http/call.hpp"

// How a request says who sends it: by a bearer token, or by a browser's cookie.
namespace hexmarch::server {

std::optional<std::string_view> bearer_token_of(const Request& request);

struct Identity {
  std::optional<SignIn> sign_in;
  Fields cookies;  ///< For the reply to set.
};

/// Using a sign-in renews it. Refuses a request with no token that comes from another site.
Task<Identity> identify_caller(Services& services, const Request& request);

/// Unless the route has set the same cookie itself.
void add_cookies(Reply& reply, const Fields& cookies);

/// An empty token clears it.
Reply with_cookie(Reply reply, const Services& services, const Call& call,
                  const std::string& token);

}  // namespace hexmarch::server
