// Written by scripts/embed-content.mjs from content-*.json. Edit those.
// clang-format off
#pragma once

#include "hexmarch/economy/content_types.hpp"
#include "hexmarch/expansions/content_node.hpp"

namespace hexmarch::economy {

inline constexpr int newest_content = 1;

inline constexpr auto content_1 = std::to_array<ContentNode>({
  {"", 7},{"stores", 6},{"cash", 150},{"food", 100},{"minerals", 100},{"income", 10},{"cap", 500},{"cap_per_silo", 100},{"people", 5},{"town", 100},{"town_most", 200},{"city", 300},{"city_most", 600},{"least", 50},{"land", 5},{"soil", 3},{"soil_by_sea", 4},{"ore", 2},{"ore_by_mountain", 3},{"village_supply", 2},{"rates", 7},{"work", 2},{"eaters", 10},{"taxpayers", 20},{"growth", 40},{"unit_food", 5},{"scout_fuel", 10},{"hire", 3},{"limits", 6},{"queue", 5},{"units", 6},{"unit_range", 4},{"lots", 10},{"lot", 10},{"delivery_turns", 2},{"things", 6},
  {"", 4},{"id", 0, "silo"},{"role", 0, "silo"},{"work", 60},{"supply", 1},
  {"", 3},{"id", 0, "bank"},{"role", 0, "bank"},{"work", 100},
  {"", 5},{"id", 0, "cannon"},{"role", 0, "fighter"},{"work", 80},{"attack", 25},{"fuel", 2},
  {"", 6},{"id", 0, "pikes"},{"role", 0, "fighter"},{"work", 80},{"defence", 15},{"toll", 1},{"fuel", 2},
  {"", 6},{"id", 0, "riders"},{"role", 0, "fighter"},{"work", 80},{"attack", 15},{"defence", 15},{"fuel", 1},
  {"", 4},{"id", 0, "settlers"},{"role", 0, "settlers"},{"work", 100},{"fuel", 5},{"goods", 6},
  {"", 3},{"id", 0, "food"},{"floor", 3},{"ceiling", 10},
  {"", 3},{"id", 0, "minerals"},{"floor", 7},{"ceiling", 14},
  {"", 3},{"id", 0, "cannon"},{"floor", 60},{"ceiling", 120},
  {"", 3},{"id", 0, "pikes"},{"floor", 60},{"ceiling", 120},
  {"", 3},{"id", 0, "riders"},{"floor", 60},{"ceiling", 120},
  {"", 3},{"id", 0, "settlers"},{"floor", 75},{"ceiling", 150},
});

inline std::vector<Content> make_all_content() {
  return {ContentReader(content_1).read<Content>()};
}

}  // namespace hexmarch::economy
