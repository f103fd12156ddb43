#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "model/notice.hpp"

// The cryptography of Web Push, by OpenSSL. Keys are raw bytes.
namespace hexmarch::server {

/// What is left of the 4096 bytes that every push service takes.
inline constexpr std::size_t longest_push = 3993;

KeyPair make_key_pair();

/// Whether these are an uncompressed point of P-256.
bool is_public_key(std::string_view bytes);

struct PushReceiver {
  std::string public_key;
  std::string auth;
};

/// RFC 8291. Each message needs a new `sender` and 16 new bytes of `salt`.
std::string encrypt_push(std::string_view text, const PushReceiver& receiver, const KeyPair& sender,
                         std::string_view salt);

/// RFC 8292: tells a push service who sends.
class Vapid {
 public:
  Vapid(KeyPair key, std::optional<std::string> contact)
      : key_(std::move(key)), contact_(std::move(contact)) {}

  /// The value of `Authorization`. It is kept for an hour, as Apple asks.
  std::string authorization(const std::string& origin, Instant now);

 private:
  KeyPair key_;
  std::optional<std::string> contact_;
  std::map<std::string, std::string> kept_;
  Instant kept_since_;
};

}  // namespace hexmarch::server
