#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/check.hpp"
#include "hexmarch/entry.hpp"
#include "hexmarch/odds.hpp"

namespace hexmarch {

/// A seat's armies entering a hex that it does not own, against those who stand there now.
struct Attack {
  Hex hex;
  int armies = 0;
  int toll = 0;
  int defenders = 0;
  Odds odds;
};

enum class Risk : std::uint8_t { toll_unpaid, starves };

/// A legal order that the player is unlikely to mean.
struct Warning {
  Risk risk = Risk::toll_unpaid;
  Hex hex;
  int send = 0;  ///< The number to send to the hex instead.
  Text message;
};

/// The fewest losses that would bring a calamity.
struct WorstCase {
  Hex hex;  ///< The first of them.
  int hexes_lost = 0;
  int perish = 0;
};

/// A block as it will be if every order succeeds with no loss in battle.
struct Forecast {
  Hex hex;  ///< Its first hex that the seat holds today; for a landing, its name.
  int size = 0;
  int supply = 0;
  int armies = 0;
  std::optional<WorstCase> worst_case;

  [[nodiscard]] bool starves() const { return armies > supply; }

  /// No single loss can starve land that is held today.
  [[nodiscard]] bool safe() const {
    return !starves() && (!worst_case || worst_case->hexes_lost > 1);
  }
};

struct Preview {
  std::vector<Problem> problems;
  std::vector<Attack> attacks;
  std::vector<Warning> warnings;
  std::vector<Forecast> blocks;
  ByExpansion expansions;
  std::vector<Crossing> crossings;  ///< Those that only the list's own effects allow.
};

/// What a list is likely to do, with every effect that the seat knows of. Where it has problems,
/// the rest describes its legal part.
HEXMARCH_ENTRY Preview preview(const Situation& situation, const OddsTable& odds,
                               std::span<const Order> orders);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/preview.hpp"
#endif
