#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/game_settings.hpp"
#include "model/rating.hpp"

namespace hexmarch::server {

using ClanId = std::string;

inline constexpr auto banner_colours = std::to_array<std::string_view>(
    {"red", "orange", "gold", "green", "teal", "blue", "purple", "black", "white"});
inline constexpr auto banner_patterns = std::to_array<std::string_view>(
    {"plain", "halves", "stripe", "cross", "saltire", "chevron", "quarters", "waves"});
inline constexpr auto banner_emblems = std::to_array<std::string_view>(
    {"none", "tower", "crown", "star", "hex", "anchor", "swords", "tree", "moon", "flame"});

struct Banner {
  std::string field = "blue";
  std::string pattern = "plain";
  std::string trim = "gold";
  std::string emblem = "tower";

  static void members(auto& it, auto each) {
    each("field", it.field);
    each("pattern", it.pattern);
    each("trim", it.trim);
    each("emblem", it.emblem);
  }
};

/// What a clan's leaders choose.
struct ClanDetails {
  std::string name;
  std::string tag;
  std::string about;
  Banner banner;
  bool by_request = false;
};

struct Clan : ClanDetails {
  ClanId id;
  Instant created_at;
  bool disbanded = false;
  int members = 0;
  Rating rating;
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

/// Of its notices, each of which replaces the last.
inline std::string thread_of_clan(const ClanId& id) { return "clan/" + id; }

struct ClanMember {
  User user;
  ClanId clan;
  Instant joined_at;
  std::optional<int> leader_number;  ///< Set if it leads. Later leaders have higher numbers.

  [[nodiscard]] bool leads() const { return leader_number.has_value(); }
};

/// One who has asked to join a clan, or was removed from it.
struct Applicant {
  User user;
  ClanId clan;
  std::optional<Instant> asked_at;
  bool removed = false;
};

enum class MatchState : std::uint8_t { proposed, accepted, playing, finished, cancelled };
inline constexpr auto match_state_names =
    std::to_array<std::string_view>({"proposed", "accepted", "playing", "finished", "cancelled"});

struct MatchSide {
  Clan clan;
  std::vector<User> players;
};

/// How long a challenge has to be accepted and to find its players.
inline constexpr std::chrono::days longest_match_wait{7};

struct ClanMatch {
  std::string id;
  Instant created_at;
  int side_size = 0;
  GameSettings settings;
  MatchState state = MatchState::proposed;
  std::array<MatchSide, 2> sides;  ///< The challenger's comes first.
  std::optional<GameId> game;
  std::optional<ClanId> winner;

  [[nodiscard]] bool is_ready() const {
    const auto is_full = [&](const MatchSide& side) {
      return std::ssize(side.players) == side_size;
    };
    return state == MatchState::accepted && std::ranges::all_of(sides, is_full);
  }
};

}  // namespace hexmarch::server
