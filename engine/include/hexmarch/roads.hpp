#pragma once

#include <optional>
#include <set>
#include <vector>

#include "hexmarch/map.hpp"

namespace hexmarch {

/// Why creeps cannot walk a road.
struct RoadFault {
  Hex hex;
  Text message;
};

namespace detail {

inline std::optional<RoadFault> find_road_fault(const Map& map, const Road& road, int number) {
  const auto place = [&](Hex hex) { return to_string(map.grid().coord(hex)); };
  std::set<Hex> passed;
  for (std::size_t step = 0; step < road.size(); ++step) {
    const Hex hex = road[step];
    if (!map.passable(hex)) {
      return RoadFault{
          hex,
          Text("server.roads.impassable",
               {{"road", number}, {"hex", place(hex)}, {"terrain", name_of(map.terrain(hex))}})};
    }
    if (!passed.insert(hex).second)
      return RoadFault{hex, Text("server.roads.loops", {{"road", number}, {"hex", place(hex)}})};
    if (step > 0 && map.grid().distance(road[step - 1], hex) != 1) {
      return RoadFault{
          hex, Text("server.roads.gap",
                    {{"road", number}, {"from", place(road[step - 1])}, {"to", place(hex)}})};
    }
  }
  if (road.size() < 2)
    return RoadFault{road.front(), Text("server.roads.tooShort", {{"road", number}})};
  const Hex keep = map.roads().front().back();
  if (road.back() == keep) return std::nullopt;
  return RoadFault{road.back(),
                   Text("server.roads.missesKeep",
                        {{"road", number}, {"hex", place(road.back())}, {"keep", place(keep)}})};
}

}  // namespace detail

/// The first fault of each road that has one. The keep is where the first road ends.
inline std::vector<RoadFault> find_road_faults(const Map& map) {
  std::vector<RoadFault> faults;
  for (int number = 1; const Road& road : map.roads()) {
    if (auto fault = detail::find_road_fault(map, road, number++))
      faults.push_back(std::move(*fault));
  }
  return faults;
}

}  // namespace hexmarch
