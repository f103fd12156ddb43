#pragma once

#include <set>

#include "hexmarch/json/values.hpp"
#include "hexmarch/plans.hpp"

namespace hexmarch {

/// A missing member is as in no plans. Held hexes come back by index, each once.
inline Plans read_plans(const Reader& from, const Grid& grid, int seats) {
  from.allow_only(member_names<Plans>());
  Plans plans;
  if (const auto pushes = from.find("pushes")) {
    for (const Reader& item : pushes->items(Plans::max_pushes)) {
      item.allow_only(member_names<Push>());
      const auto rival = item.find("rival");
      plans.pushes.push_back({grid.coord(read_hex(item["from"], grid)),
                              grid.coord(read_hex(item["to"], grid)),
                              rival ? Seat{rival->integer(1, seats)} : nobody});
    }
  }
  if (const auto hold = from.find("hold")) {
    std::set<Hex> hexes;
    for (const Reader& item : hold->items(Plans::max_held_hexes))
      hexes.insert(read_hex(item, grid));
    for (const Hex hex : hexes) plans.hold.push_back(grid.coord(hex));
  }
  if (const auto boldness = from.find("boldness"))
    read_into(*boldness, plans.boldness, IfMissing::refuse);
  return plans;
}

inline Json write_plans(const Plans& plans) {
  Json json = write_value(plans);
  for (Json& push : json["pushes"]) {
    if (push["rival"] == nobody.number) push["rival"] = nullptr;
  }
  return json;
}

}  // namespace hexmarch
