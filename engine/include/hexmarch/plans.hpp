#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "hexmarch/grid.hpp"

namespace hexmarch {

/// An attack that goes on from turn to turn, along an arrow.
struct Push {
  Coord from;
  Coord to;
  Seat rival;  ///< Unless it is nobody, the push is at all of this seat's land that is in sight.
  bool operator==(const Push&) const = default;

  static void members(auto& it, auto each) {
    each("from", it.from);
    each("to", it.to);
    each("rival", it.rival);
  }
};

enum class Boldness : std::uint8_t { careful, steady, bold };
inline constexpr std::array<std::string_view, 3> boldness_names{"careful", "steady", "bold"};
constexpr const auto& names_of(Boldness /*any*/) { return boldness_names; }

/// What a player wants, for `follow_plans` to make orders of.
struct Plans {
  static constexpr std::size_t max_pushes = 12;
  static constexpr std::size_t max_held_hexes = 5000;

  std::vector<Push> pushes;
  std::vector<Coord> hold;
  Boldness boldness = Boldness::steady;

  /// Boldness alone is no plan.
  [[nodiscard]] bool empty() const { return pushes.empty() && hold.empty(); }
  bool operator==(const Plans&) const = default;

  static void members(auto& it, auto each) {
    each("pushes", it.pushes);
    each("hold", it.hold);
    each("boldness", it.boldness);
  }
};

}  // namespace hexmarch
