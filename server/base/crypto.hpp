#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "hexmarch/dice.hpp"

// All cryptography, by libsodium. Randomness is the operating system's.
namespace hexmarch::server {

/// As lower-case hex digits.
std::string sha256_of_bytes(std::span<const std::uint8_t> bytes);
std::string sha256(std::string_view text);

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

/// Ignores white space. Nothing unless the text is standard Base64.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace hexmarch::server
