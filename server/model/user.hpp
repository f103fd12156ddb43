#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/language.hpp"
#include "base/time.hpp"

namespace hexmarch::server {

using UserId = std::string;

enum class UserKind : std::uint8_t { person, guest, bot };
inline constexpr std::array<std::string_view, 3> user_kind_names{"person", "guest", "bot"};

/// What is played for a seat that hands in no list.
enum class OnMiss : std::uint8_t { nothing, defend, bot, plans };
inline constexpr std::array<std::string_view, 4> on_miss_names{"nothing", "defend", "bot", "plans"};

/// Why an account can no longer be used.
enum class Deactivation : std::uint8_t { banned, deleted };
inline constexpr std::array<std::string_view, 2> deactivation_names{"banned", "deleted"};

/// An enum's value as it is stored and sent.
template <class Names, class Enum>
std::string_view name_in(const Names& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

template <class Names, class Enum>
std::optional<std::string_view> name_in(const Names& names, std::optional<Enum> value) {
  return value ? std::optional(name_in(names, *value)) : std::nullopt;
}

struct User {
  UserId id;
  std::string name;
  UserKind kind = UserKind::person;
  bool admin = false;
  std::optional<UserId> owner;  ///< Of a bot account.
  OnMiss on_miss = OnMiss::plans;
  std::optional<Instant> away_until;
  std::optional<Deactivation> deactivated;
  std::optional<std::string> tag;  ///< Its clan's.
  std::optional<Language> chosen_language;
  Language browser_language;  ///< Of the browser that it last used.

  /// For what it is told without asking.
  [[nodiscard]] Language language() const { return chosen_language.value_or(browser_language); }

  /// A person and their bot accounts are one party.
  [[nodiscard]] const UserId& party() const { return owner ? *owner : id; }
  bool operator==(const User&) const = default;
};

/// The creator of the games that the server arranges, and the author of the maps that it ships.
inline constexpr std::string_view server_user_id = "the-account-of-the-server-itself";

/// Where a request comes from.
struct Device {
  std::string address;
  std::string agent;
};

struct SignIn {
  User user;
  std::string token_hash;
  std::optional<Instant> expires_at;
};

/// Lets a request that makes something be sent again.
struct IdempotencyKey {
  std::string key_hash;
  std::string request_hash;
};

}  // namespace hexmarch::server
