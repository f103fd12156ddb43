#pragma once

#include <array>
#include <optional>
#include <string>

#include "model/game.hpp"

namespace hexmarch::server {

enum class Preset : std::uint8_t { blitz, classic, daily };
inline constexpr auto preset_names = std::to_array<std::string_view>({"blitz", "classic", "daily"});

/// A wish to be found a rival.
struct PairingRequest {
  User user;
  Preset preset = Preset::blitz;
  std::string zone;
  Instant since;
  Instant expires_at;
  std::optional<GameId> game;  ///< Set once it is paired.
  double skill = 0;            ///< The mean of the user's rating.
};

}  // namespace hexmarch::server
