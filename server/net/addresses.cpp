#include "net/addresses.hpp"

#include <algorithm>
#include <boost/asio/ip/network_v6.hpp>
#include <charconv>

namespace hexmarch::server {
namespace {

namespace ip = boost::asio::ip;

Address keep_bits(const Address& address, unsigned bits) {
  return ip::network_v6(address, static_cast<unsigned short>(bits)).network();
}

std::optional<Address> parse_address(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  const std::string trimmed(text.substr(0, text.find_last_not_of(" \t") + 1));
  boost::system::error_code error;
  const ip::address address = ip::make_address(trimmed, error);
  return error ? std::nullopt : std::optional(widen(address));
}

/// Some proxies write `203.0.113.9:4711`, or `[2001:db8::1]:4711`.
std::optional<Address> parse_hop(std::string_view text) {
  if (const std::size_t open = text.find('['); open != std::string_view::npos) {
    return parse_address(text.substr(open + 1, text.find(']') - open - 1));
  }
  return parse_address(std::ranges::count(text, ':') == 1 ? text.substr(0, text.find(':')) : text);
}

}  // namespace

Address widen(const ip::address& address) {
  return address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4())
                         : Address(address.to_v6().to_bytes());
}

std::optional<AddressRange> AddressRange::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto base = parse_address(text.substr(0, slash));
  if (!base) return std::nullopt;

  const unsigned width = text.find(':') == std::string_view::npos ? 32 : 128;
  unsigned bits = width;
  if (slash != std::string_view::npos) {
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + slash + 1, end, bits);
    if (error != std::errc{} || stop != end || bits > width) return std::nullopt;
  }
  AddressRange range;
  range.bits_ = 128 - width + bits;
  range.base_ = keep_bits(*base, range.bits_);
  return range;
}

bool AddressRange::contains(const Address& address) const {
  return keep_bits(address, bits_) == base_;
}

bool is_among(const Address& address, std::span<const AddressRange> ranges) {
  return std::ranges::any_of(ranges, [&](const auto& range) { return range.contains(address); });
}

Address find_client(Address peer, const Fields& headers, std::span<const AddressRange> proxies) {
  std::string hops;
  for (const auto& [name, value] : headers) {
    if (name == "x-forwarded-for") (hops += ',') += value;
  }
  while (!hops.empty() && is_among(peer, proxies)) {
    const std::size_t comma = hops.rfind(',');
    const auto before = parse_hop(std::string_view(hops).substr(comma + 1));
    if (!before) break;
    peer = *before;
    hops.resize(comma);
  }
  return peer;
}

std::string name_client(const Address& address) {
  if (address.is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address).to_string();
  return address.is_loopback() ? address.to_string() : keep_bits(address, 64).to_string() + "/64";
}

}  // namespace hexmarch::server
