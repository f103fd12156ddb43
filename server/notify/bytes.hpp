#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Raw bytes are kept in strings.
namespace hexmarch::server {

inline const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
inline unsigned char* room_of(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

std::string random_bytes(std::size_t count);
std::string hmac_sha256(std::string_view key, std::string_view text);

std::string to_base64(std::string_view bytes);

/// With no padding.
std::string to_base64url(std::string_view bytes);

/// Padding is ignored.
std::optional<std::string> from_base64url(std::string_view text);

/// The most whole characters from the start of UTF-8 that fit in so many bytes.
std::string_view first_bytes(std::string_view text, std::size_t most);

}  // namespace hexmarch::server
