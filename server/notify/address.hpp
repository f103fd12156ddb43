#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hexmarch::server {

/// Whether an IPv4 or IPv6 address, in network order, is one of the open Internet's.
bool is_public_address(std::span<const std::uint8_t> bytes);

/// The same for an address written out. Nothing if it is a name.
std::optional<bool> is_public_host(const std::string& host);

/// A URL as libcurl reads it, so that what is checked is what would be called.
struct UrlParts {
  std::string scheme;
  std::string host;    ///< In lower case; IPv4 in its usual form, however it was written.
  std::string origin;  ///< With no port if it is the scheme's own.
  bool has_credentials = false;
  bool has_path = false;
};

std::optional<UrlParts> split_url(const std::string& url);

/// Adds `name=value` to a valid URL's query.
std::string with_query(const std::string& url, const std::string& pair);

/// A plain `name@host` in ASCII, which is safe in a header and in an SMTP command.
bool is_mail_address(std::string_view text);

}  // namespace hexmarch::server
