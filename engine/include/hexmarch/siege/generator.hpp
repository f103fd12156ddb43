#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <vector>

#include "hexmarch/siege/field.hpp"
#include "hexmarch/siege/types.hpp"

namespace hexmarch::siege {

namespace detail {

/// Draws a hexagon of land in the sea, with the keep in its middle.
class FieldMaker {
 public:
  FieldMaker(const FieldNumbers& numbers, int roads, Dice& dice)
      : numbers_(numbers),
        roads_(roads),
        radius_(numbers.radius_by_roads.at(static_cast<std::size_t>(roads - 1))),
        grid_{Layout::odd_r, (2 * radius_) + 3, (2 * radius_) + 3},
        keep_(grid_.at({radius_ + 1, radius_ + 1})),
        dice_(dice),
        first_direction_(dice.roll(Grid::direction_count)),
        terrain_(grid_.size(), Terrain::sea),
        on_road_(grid_.size()) {}

  /// Nothing if a road was not found, or is too good or too poor to defend.
  std::optional<Map> make() {
    const std::vector<Hex> land = grid_.within(keep_, radius_);
    for (const Hex hex : land)
      terrain_[hex] =
          dice_.roll(100) < numbers_.mountain_percent ? Terrain::mountain : Terrain::open;
    on_road_[keep_] = 1;

    std::vector<Road> roads;
    while (std::ssize(roads) < roads_) {
      std::optional<Road> road = find_road(static_cast<int>(roads.size()));
      if (!road) return std::nullopt;
      for (const Hex hex : *road) terrain_[hex] = Terrain::open;
      roads.push_back(std::move(*road));
    }
    if (!std::ranges::all_of(roads, [&](const Road& road) { return has_fair_cover(road, land); }))
      return std::nullopt;
    return Map(grid_, terrain_, std::move(roads));
  }

 private:
  static constexpr int walks_for_each_road = 20;
  static constexpr int steps_for_each_walk = 300;
  static constexpr std::size_t best_sites = 10;

  std::optional<Road> find_road(int sector) {
    for (int attempt = 0; attempt < walks_for_each_road; ++attempt) {
      Road road = walk(sector);
      if (std::ssize(road) == numbers_.road_hexes) {
        std::ranges::reverse(road);
        if (has_fair_cover(road, grid_.within(keep_, radius_))) return road;
      }
      for (const Hex hex : road) on_road_[hex] = static_cast<char>(hex == keep_);
    }
    return std::nullopt;
  }

  /// From the keep outwards, going back from dead ends. It may give up short of the rim.
  Road walk(int sector) {
    Road road{keep_};
    std::vector<std::vector<Hex>> untried{next_steps(road, sector)};
    for (int step = 0; step < steps_for_each_walk && std::ssize(road) < numbers_.road_hexes;
         ++step) {
      if (!untried.back().empty()) {
        road.push_back(untried.back().back());
        untried.back().pop_back();
        on_road_[road.back()] = 1;
        untried.push_back(next_steps(road, sector));
      } else if (road.size() > 1) {
        on_road_[road.back()] = 0;
        road.pop_back();
        untried.pop_back();
      }
    }
    return road;
  }

  std::vector<Hex> next_steps(const Road& road, int sector) {
    const auto steps_left = numbers_.road_hexes - std::ssize(road) - 1;
    std::vector<Hex> steps;
    for (int direction = 0; direction < Grid::direction_count; ++direction) {
      const Hex hex = *grid_.step(road.back(), direction);
      const int to_rim = radius_ - grid_.distance(keep_, hex);
      if (to_rim >= 0 && to_rim <= steps_left && on_road_[hex] == 0 && roads_beside(hex) == 1 &&
          is_in_sector(hex, sector))
        steps.push_back(hex);
    }
    dice_.shuffle(steps);
    return steps;
  }

  [[nodiscard]] int roads_beside(Hex hex) const {
    int count = 0;
    for (int direction = 0; direction < Grid::direction_count; ++direction)
      count += on_road_[*grid_.step(hex, direction)];
    return count;
  }

  [[nodiscard]] bool is_in_sector(Hex hex, int sector) const {
    const auto axial = [&](Hex one) {
      return hexmarch::detail::to_axial(grid_.layout, grid_.coord(one));
    };
    const auto nearness = [&](int to) {
      const int direction =
          (first_direction_ + (to * Grid::direction_count / roads_)) % Grid::direction_count;
      return dot(way(axial(keep_), axial(hex)),
                 hexmarch::detail::directions.at(static_cast<std::size_t>(direction)));
    };
    for (int other = 0; other < roads_; ++other) {
      if (nearness(other) > nearness(sector)) return false;
    }
    return true;
  }

  [[nodiscard]] bool has_fair_cover(const Road& road, const std::vector<Hex>& land) const {
    std::vector<int> covers(best_sites);
    for (const Hex site : land) {
      if (terrain_[site] != Terrain::open || on_road_[site] != 0) continue;
      const auto is_near = [&](Hex hex) { return grid_.distance(site, hex) <= 2; };
      covers.push_back(static_cast<int>(std::ranges::count_if(road, is_near)));
    }
    std::ranges::sort(covers, std::greater());
    const int cover = std::accumulate(covers.begin(), covers.begin() + best_sites, 0);
    return cover >= numbers_.least_cover && cover <= numbers_.most_cover;
  }

  const FieldNumbers& numbers_;
  int roads_;
  int radius_;
  Grid grid_;
  Hex keep_;
  Dice& dice_;
  int first_direction_;
  ByHex<Terrain> terrain_;
  ByHex<char> on_road_;
};

}  // namespace detail

/// The same seed gives the same map on every platform.
inline Map generate_map(Siege, const Siege::Rules& rules, int seats, std::uint64_t seed) {
  const Content& content = content_of(rules.version);
  const int roads = content.roads_by_seats.at(static_cast<std::size_t>(seats - 1));
  Dice dice(seed);
  for (int attempt = 0; attempt < 1000; ++attempt) {
    if (auto map = detail::FieldMaker(content.field, roads, dice).make()) return std::move(*map);
  }
  throw InvalidInput(Text("server.world.noFairWorld"));
}

}  // namespace hexmarch::siege
