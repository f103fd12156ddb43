#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace hexmarch::server {

// Time-based codes (RFC 6238), as authenticator apps make them: SHA-1, six digits, 30 seconds.

std::string make_totp_secret();
/// As an app takes it when it is typed.
std::string to_base32(std::string_view secret);
/// What an app reads from a QR code.
std::string totp_uri(std::string_view secret, const std::string& account);
/// The number of the 30-second step whose code this is, if that is the present one or next to it.
std::optional<std::int64_t> step_of_code(std::string_view secret, const std::string& code,
                                         Instant now);

}  // namespace hexmarch::server
