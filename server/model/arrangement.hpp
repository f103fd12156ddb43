#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "model/user.hpp"

namespace hexmarch::server {

enum class Occasion : std::uint8_t { tournament, clan_match, pairing };
inline constexpr auto occasion_names =
    std::to_array<std::string_view>({"tournament", "clan_match", "pairing"});
constexpr const auto& names_of(Occasion /*any*/) { return occasion_names; }

/// Why the server made a game itself.
struct Arrangement {
  Occasion occasion = Occasion::pairing;
  std::string id;  ///< Of the tournament or of the challenging clan. Empty for quick pairing.
  int round = 0;
  std::optional<UserId> playing_organiser;  ///< Has no power over the game, even as an admin.

  static void members(auto& it, auto each) {
    each("occasion", it.occasion);
    each("id", it.id);
    each("round", it.round);
    each("playing_organiser", it.playing_organiser);
  }
};

}  // namespace hexmarch::server
