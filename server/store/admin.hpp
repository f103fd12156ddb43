#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/game.hpp"
#include "store/store.hpp"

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
  std::string text;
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

namespace store {

void audit(Db& db, const AuditEntry& entry);

/// The newest first.
std::vector<AuditEntry> load_audit(Db& db, std::optional<std::int64_t> before, int limit);

void announce(Db& db, GameNumber game, const Announcement& announcement);

/// The oldest first.
std::vector<Announcement> load_announcements(Db& db, GameNumber game);

Site load_site(Db& db);
void save_site(Db& db, const Site& site);

/// In games that are not over, the newest first.
std::vector<SharedAddress> find_shared_addresses(Db& db, int limit);

}  // namespace store
}  // namespace hexmarch::server
