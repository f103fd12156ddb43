#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "hexmarch/dice.hpp"

// Cryptography, by libsodium. Randomness is the operating system's. Raw bytes are kept in strings.
namespace hexmarch::server {

inline const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
inline unsigned char* room_of(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

/// As lower-case hex digits.
std::string sha256_of_bytes(std::span<const std::uint8_t> bytes);
std::string sha256(std::string_view text);
/// As raw bytes.
std::string hmac_sha256(std::string_view key, std::string_view text);

/// In a time that says nothing of either.
inline bool are_same_secret(std::string_view one, std::string_view other) {
  return sha256(one) == sha256(other);
}

std::string random_bytes(std::size_t count);
Seed random_seed();

/// 53 bits, so that JavaScript and jq hold it exactly.
std::uint64_t random_seed_number();

/// Twelve letters and digits, none easily mistaken for another.
std::string random_id();

/// 256 bits, as text that is safe in headers, cookies and URLs.
std::string random_token();

/// Argon2id, which is slow on purpose: keep both off the network thread.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

std::string to_base64(std::string_view bytes);
/// With no padding.
std::string to_base64url(std::string_view bytes);
/// Ignores white space. Nothing unless the text is standard Base64.
std::optional<std::string> from_base64(std::string_view text);
/// Ignores padding.
std::optional<std::string> from_base64url(std::string_view text);

}  // namespace hexmarch::server
