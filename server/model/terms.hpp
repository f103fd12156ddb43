#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace hexmarch::server {

enum class Talk : std::uint8_t { all, signals, none };
inline constexpr std::array<std::string_view, 3> talk_names{"all", "signals", "none"};

/// Since midnight, by the clock on the wall.
using TimeOfDay = std::chrono::minutes;

/// When a game's clock stands still.
struct Quiet {
  std::string zone;
  TimeOfDay from{};  ///< The same as `to` if no hours are quiet.
  TimeOfDay to{};
  std::bitset<7> days;  ///< Whole days, from Sunday.
};

/// The time of day at which every turn ends.
struct Daily {
  std::string zone;
  TimeOfDay at{};
};

/// How people play a game together, as against the rules of play.
struct Terms {
  bool is_private = false;
  bool anonymous = false;
  Talk talk = Talk::all;
  std::optional<bool> rated;  ///< Unless set, it follows from who plays.
  int min_reliability = 0;
  bool early = true;  ///< A turn resolves as soon as all are ready.
  std::optional<Quiet> quiet;
  std::optional<Daily> daily;
  std::optional<Instant> starts_at;
  bool roll_call = false;
  bool suggest = true;             ///< Players may have the computer draft their whole turn.
  std::optional<int> least_stake;  ///< Set if players may stake: what a stake must be worth.
};

}  // namespace hexmarch::server
