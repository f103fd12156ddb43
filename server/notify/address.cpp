#include "notify/address.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <memory>

#include "net/addresses.hpp"

namespace hexmarch::server {
namespace {

std::vector<AddressRange> ranges_of(std::initializer_list<std::string_view> texts) {
  std::vector<AddressRange> ranges;
  for (const std::string_view text : texts) ranges.push_back(AddressRange::parse(text).value());
  return ranges;
}

bool is_public(Address address) {
  static const auto nat64 = ranges_of({"64:ff9b::/96"});
  static const auto global = ranges_of({"0.0.0.0/0", "2000::/3"});
  static const auto closed = ranges_of({
      "0.0.0.0/8",
      "10.0.0.0/8",
      "100.64.0.0/10",  // Carriers' NAT.
      "127.0.0.0/8",
      "169.254.0.0/16",  // Link-local, where clouds keep their credentials.
      "172.16.0.0/12",
      "192.0.0.0/24",
      "192.0.2.0/24",
      "192.88.99.0/24",
      "192.168.0.0/16",
      "198.18.0.0/15",
      "198.51.100.0/24",
      "203.0.113.0/24",
      "224.0.0.0/3",  // Multicast, reserved and broadcast.
      "2001::/23",    // Teredo, and other protocols' own.
      "2001:db8::/32",
      "2002::/16",  // 6to4.
      "3fff::/20",
  });
  if (is_among(address, nat64)) {
    const auto bytes = address.to_bytes();
    address = widen(boost::asio::ip::address_v4({bytes[12], bytes[13], bytes[14], bytes[15]}));
  }
  return is_among(address, global) && !is_among(address, closed);
}

class CurlUrl {
 public:
  bool set(CURLUPart part, const std::string& text, unsigned flags = 0) {
    return curl_url_set(url_.get(), part, text.c_str(), flags) == CURLUE_OK;
  }

  [[nodiscard]] std::optional<std::string> get(CURLUPart part, unsigned flags = 0) const {
    char* text = nullptr;
    if (curl_url_get(url_.get(), part, &text, flags) != CURLUE_OK) return std::nullopt;
    const std::unique_ptr<char, decltype(&curl_free)> owned(text, curl_free);
    return text;
  }

 private:
  std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url_{curl_url(), curl_url_cleanup};
};

/// Words joined by single dots, of letters, digits and `marks`.
bool is_dotted(std::string_view text, std::string_view marks) {
  const auto is_allowed = [&](unsigned char letter) {
    return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '.' ||
                             marks.find(static_cast<char>(letter)) != std::string_view::npos);
  };
  return !text.empty() && !text.starts_with('.') && !text.ends_with('.') &&
         text.find("..") == std::string_view::npos && std::ranges::all_of(text, is_allowed);
}

}  // namespace

bool is_public_address(std::span<const std::uint8_t> bytes) {
  if (bytes.size() == 4)
    return is_public(widen(boost::asio::ip::address_v4({bytes[0], bytes[1], bytes[2], bytes[3]})));
  Address::bytes_type whole{};
  if (bytes.size() != whole.size()) return false;
  std::ranges::copy(bytes, whole.begin());
  return is_public(Address(whole));
}

std::optional<bool> is_public_host(const std::string& host) {
  boost::system::error_code is_name;
  const auto address = boost::asio::ip::make_address(
      host.starts_with('[') ? host.substr(1, host.size() - 2) : host, is_name);
  return is_name ? std::nullopt : std::optional(is_public(widen(address)));
}

std::optional<UrlParts> split_url(const std::string& url) {
  const auto is_visible = [](unsigned char letter) { return letter > ' ' && letter < 0x7F; };
  CurlUrl parsed;
  if (!std::ranges::all_of(url, is_visible) || !parsed.set(CURLUPART_URL, url)) return std::nullopt;
  // libcurl decodes %31 in a host only after it has looked for a number, so it reads twice.
  if (!parsed.set(CURLUPART_URL, parsed.get(CURLUPART_URL).value_or(url))) return std::nullopt;
  const auto host = parsed.get(CURLUPART_HOST);
  if (!host) return std::nullopt;

  UrlParts parts{.scheme = parsed.get(CURLUPART_SCHEME).value_or(""),
                 .has_credentials = parsed.get(CURLUPART_USER).has_value(),
                 .has_path = parsed.get(CURLUPART_PATH).value_or("/") != "/"};
  for (const char letter : *host) {
    parts.host += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  const auto port = parsed.get(CURLUPART_PORT, CURLU_NO_DEFAULT_PORT);
  parts.origin = parts.scheme + "://" + parts.host + (port ? ":" + *port : "");
  return parts;
}

std::string with_query(const std::string& url, const std::string& pair) {
  CurlUrl parsed;
  parsed.set(CURLUPART_URL, url);
  parsed.set(CURLUPART_QUERY, pair, CURLU_APPENDQUERY);
  return parsed.get(CURLUPART_URL).value_or(url);
}

bool is_mail_address(std::string_view text) {
  const std::size_t at = text.find('@');
  return text.size() <= 254 && at <= 64 && is_dotted(text.substr(0, at), "#$&'*+-/=?^_`{|}~") &&
         is_dotted(text.substr(at + 1), "-");
}

}  // namespace hexmarch::server
