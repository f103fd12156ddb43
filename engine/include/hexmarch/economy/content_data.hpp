// Written by scripts/embed-content.mjs from content-*.json. Edit those.
// clang-format off
#pragma once

#include "hexmarch/economy/content_types.hpp"
#include "hexmarch/expansions/word.hpp"

namespace hexmarch::economy {

inline constexpr int newest_content = 1;

inline std::vector<Content> make_all_content() {
  std::vector<Content> all;
  all.push_back({.stores = {.cash = 150, .food = 100, .minerals = 100, .income = 10, .cap = 500, .cap_per_silo = 100}, .people = {.town = 100, .town_most = 200, .city = 300, .city_most = 600, .least = 50}, .land = {.soil = 3, .soil_by_sea = 4, .ore = 2, .ore_by_mountain = 3, .village_supply = 2}, .rates = {.work = 2, .eaters = 10, .taxpayers = 20, .growth = 40, .unit_food = 5, .scout_fuel = 10, .hire = 3}, .limits = {.queue = 5, .units = 6, .unit_range = 4, .lots = 10, .lot = 10, .delivery_turns = 2}, .things = {
    {.id = Word{"silo"}, .role = Word{"silo"}, .work = 60, .supply = 1},
    {.id = Word{"bank"}, .role = Word{"bank"}, .work = 100},
    {.id = Word{"cannon"}, .role = Word{"fighter"}, .work = 80, .attack = 25, .fuel = 2},
    {.id = Word{"pikes"}, .role = Word{"fighter"}, .work = 80, .defence = 15, .toll = 1, .fuel = 2},
    {.id = Word{"riders"}, .role = Word{"fighter"}, .work = 80, .attack = 15, .defence = 15, .fuel = 1},
    {.id = Word{"settlers"}, .role = Word{"settlers"}, .work = 100, .fuel = 5},
  }, .goods = {
    {.id = Word{"food"}, .floor = 3, .ceiling = 10},
    {.id = Word{"minerals"}, .floor = 7, .ceiling = 14},
    {.id = Word{"cannon"}, .floor = 60, .ceiling = 120},
    {.id = Word{"pikes"}, .floor = 60, .ceiling = 120},
    {.id = Word{"riders"}, .floor = 60, .ceiling = 120},
    {.id = Word{"settlers"}, .floor = 75, .ceiling = 150},
  }});
  return all;
}

}  // namespace hexmarch::economy
