#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace hexmarch::server {

using UserId = std::string;

enum class UserKind : std::uint8_t { person, guest, bot };
inline constexpr std::array<std::string_view, 3> user_kind_names{"person", "guest", "bot"};

/// An enum's value as it is stored and sent.
template <class Names, class Enum>
std::string_view name_in(const Names& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

struct User {
  UserId id;
  std::string name;
  UserKind kind = UserKind::person;
  bool admin = false;
  std::optional<UserId> owner;  ///< Of a bot account.
  bool operator==(const User&) const = default;
};

struct SignIn {
  User user;
  std::string token_hash;
  std::optional<Instant> expires_at;
};

/// Lets a request that makes something be sent again.
struct Receipt {
  std::string key_hash;
  std::string request_hash;
};

}  // namespace hexmarch::server
