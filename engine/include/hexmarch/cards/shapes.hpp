#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "hexmarch/cards/content_types.hpp"
#include "hexmarch/view.hpp"

// Where a card may go, and what it covers. Distances run straight over sea, mountains and fog.
namespace hexmarch::cards {

inline constexpr int ray_length = 7;

inline int distance_of(Reach reach) {
  return std::array{0, 1, 5}.at(static_cast<std::size_t>(reach));
}

inline bool is_in_reach(const Situation& at, Reach reach, Hex hex) {
  const auto is_ours = [&](Hex one) { return at.owns(one) || at.teammate_owns(one); };
  return is_ours(hex) ||
         std::ranges::any_of(at.map.grid().within(hex, distance_of(reach)), is_ours);
}

/// Nothing unless `toward` is on the map and next to `hex`.
inline std::optional<int> direction_of(const Grid& grid, Hex hex, std::optional<Coord> toward) {
  const std::optional<Hex> next = toward ? grid.find(*toward) : std::nullopt;
  for (int direction = 0; next && direction < Grid::direction_count; ++direction) {
    if (grid.step(hex, direction) == next) return direction;
  }
  return std::nullopt;
}

/// By index. Only a ray has a direction. It ends at the map's edge.
inline std::vector<Hex> shape_at(const Grid& grid, Shape shape, Hex hex, int direction) {
  if (shape != Shape::ray) return grid.within(hex, 1 + static_cast<int>(shape));
  std::vector<Hex> line;
  for (std::optional<Hex> next = hex; next && std::ssize(line) < ray_length;) {
    line.push_back(*next);
    next = grid.step(*next, direction);
  }
  std::ranges::sort(line);
  return line;
}

}  // namespace hexmarch::cards
