#pragma once

#include <array>
#include <vector>

#include "base/catalogue.hpp"
#include "model/game.hpp"

namespace hexmarch::server {

struct AuditEntry {
  Instant at;
  User admin;
  std::string act;  ///< For programs, such as `ban`.
  std::optional<GameId> game;
  std::string detail;
  std::int64_t number = 0;  ///< Set by the store, like the next.
  std::optional<std::string> game_name;
};

/// What a game's players are told of something done to it from outside.
struct Announcement {
  Instant at;
  Turn turn;
  Translations texts;  ///< English is always among them.
};

enum class SignUp : std::uint8_t { open, invitation, closed };

inline constexpr std::array<std::string_view, 3> sign_up_names{"open", "invitation", "closed"};

struct Site {
  SignUp sign_up = SignUp::open;
  std::string notice;
  int notice_number = 0;  ///< Rises with each that is posted.
};

/// Accounts in one game that have played from one address.
struct SharedAddress {
  GameId game;
  std::string game_name;
  std::string address;
  std::vector<User> users;
};

}  // namespace hexmarch::server
