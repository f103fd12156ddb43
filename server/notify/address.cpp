#include "notify/address.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <memory>

namespace hexmarch::server {
namespace {

struct AddressRange {
  std::array<std::uint8_t, 16> start;
  std::size_t bits;

  [[nodiscard]] bool holds(std::span<const std::uint8_t> address) const {
    for (std::size_t bit = 0; bit < bits; ++bit) {
      if (((address[bit / 8] ^ start.at(bit / 8)) & (0x80 >> (bit % 8))) != 0) return false;
    }
    return true;
  }
};

constexpr auto closed_ipv4 = std::to_array<AddressRange>({
    {{0}, 8},
    {{10}, 8},
    {{100, 64}, 10},  // Carriers' NAT.
    {{127}, 8},
    {{169, 254}, 16},  // Link-local, where clouds keep their credentials.
    {{172, 16}, 12},
    {{192, 0, 0}, 24},
    {{192, 0, 2}, 24},
    {{192, 88, 99}, 24},
    {{192, 168}, 16},
    {{198, 18}, 15},
    {{198, 51, 100}, 24},
    {{203, 0, 113}, 24},
    {{224}, 3},  // Multicast, reserved and broadcast.
});

constexpr AddressRange global_ipv6{{0x20}, 3};
constexpr auto closed_ipv6 = std::to_array<AddressRange>({
    {{0x20, 0x01}, 23},  // Teredo, and other protocols' own.
    {{0x20, 0x01, 0x0D, 0xB8}, 32},
    {{0x20, 0x02}, 16},  // 6to4.
    {{0x3F, 0xFF}, 20},
});

/// Those that end in an IPv4 address: mapped, and NAT64.
constexpr auto ipv4_in_ipv6 = std::to_array<AddressRange>({
    {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96},
    {{0x00, 0x64, 0xFF, 0x9B}, 96},
});

bool is_in_any(std::span<const AddressRange> ranges, std::span<const std::uint8_t> address) {
  return std::ranges::any_of(ranges, [&](const auto& range) { return range.holds(address); });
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

bool is_public_address(std::span<const std::uint8_t> address) {
  if (address.size() == 16 && is_in_any(ipv4_in_ipv6, address)) address = address.last(4);
  if (address.size() == 4) return !is_in_any(closed_ipv4, address);
  return address.size() == 16 && global_ipv6.holds(address) && !is_in_any(closed_ipv6, address);
}

std::optional<bool> is_public_host(const std::string& host) {
  std::array<std::uint8_t, 16> address{};
  if (inet_pton(AF_INET, host.c_str(), address.data()) == 1) {
    return is_public_address(std::span(address).first(4));
  }
  const std::string bare = host.starts_with('[') ? host.substr(1, host.size() - 2) : host;
  if (inet_pton(AF_INET6, bare.c_str(), address.data()) == 1) return is_public_address(address);
  return std::nullopt;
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
