#pragma once

#include <utility>
//
#include <boost/asio/ip/address.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "net/message.hpp"

namespace hexmarch::server {

/// IPv4 is held as the IPv6 address that it maps to, so that there is one case.
using Address = boost::asio::ip::address_v6;

Address widen(const boost::asio::ip::address& address);

/// Such as `10.0.0.0/8`, or a single address.
class AddressRange {
 public:
  static std::optional<AddressRange> parse(std::string_view text);
  [[nodiscard]] bool contains(const Address& address) const;

 private:
  Address base_;
  unsigned bits_ = 0;
};

bool is_among(const Address& address, std::span<const AddressRange> ranges);

/// Whom a proxy speaks for. X-Forwarded-For is read from the right for as long as a trusted proxy
/// wrote it, since a client can put anything on the left.
Address find_client(Address peer, const Fields& headers, std::span<const AddressRange> proxies);

/// What limits are counted against. An IPv6 client holds a whole /64, so it is named by that.
std::string name_client(const Address& address);

}  // namespace hexmarch::server
