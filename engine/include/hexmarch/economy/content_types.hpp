#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hexmarch/detail/vectors.hpp"
#include "hexmarch/members.hpp"

// What a content file holds. docs/players/economy.md has the rules.
namespace hexmarch::economy {

/// The first three are what a seat starts with.
struct StoreNumbers {
  int cash = 0;
  int food = 0;
  int minerals = 0;
  int income = 0;  ///< Cash in each turn, beside tax.
  int cap = 0;
  int cap_per_silo = 0;

  static void members(auto& it, auto each) {
    each("cash", it.cash);
    each("food", it.food);
    each("minerals", it.minerals);
    each("income", it.income);
    each("cap", it.cap);
    each("cap_per_silo", it.cap_per_silo);
  }
};

struct PeopleNumbers {
  int town = 0;  ///< And a village.
  int town_most = 0;
  int city = 0;
  int city_most = 0;
  int least = 0;

  static void members(auto& it, auto each) {
    each("town", it.town);
    each("town_most", it.town_most);
    each("city", it.city);
    each("city_most", it.city_most);
    each("least", it.least);
  }
};

struct LandNumbers {
  int soil = 0;
  int soil_by_sea = 0;
  int ore = 0;
  int ore_by_mountain = 0;
  int village_supply = 0;

  static void members(auto& it, auto each) {
    each("soil", it.soil);
    each("soil_by_sea", it.soil_by_sea);
    each("ore", it.ore);
    each("ore_by_mountain", it.ore_by_mountain);
    each("village_supply", it.village_supply);
  }
};

struct Rates {
  int work = 0;       ///< As soil is to food.
  int eaters = 0;     ///< The people who eat one food.
  int taxpayers = 0;  ///< The people who pay one cash.
  int growth = 0;     ///< The people who gain one more for each tenth that grows.
  int unit_food = 0;
  int scout_fuel = 0;
  int hire = 0;  ///< The cash for one work.

  static void members(auto& it, auto each) {
    each("work", it.work);
    each("eaters", it.eaters);
    each("taxpayers", it.taxpayers);
    each("growth", it.growth);
    each("unit_food", it.unit_food);
    each("scout_fuel", it.scout_fuel);
    each("hire", it.hire);
  }
};

struct Limits {
  int queue = 0;
  int units = 0;
  int unit_range = 0;
  int lots = 0;  ///< Of one good, for one seat in one turn.
  int lot = 0;   ///< Of food or minerals.
  int delivery_turns = 0;

  static void members(auto& it, auto each) {
    each("queue", it.queue);
    each("units", it.units);
    each("unit_range", it.unit_range);
    each("lots", it.lots);
    each("lot", it.lot);
    each("delivery_turns", it.delivery_turns);
  }
};

enum class Role : std::uint8_t { silo, bank, fighter, settlers };
inline constexpr std::array<std::string_view, 4> role_names{"silo", "bank", "fighter", "settlers"};
constexpr const auto& names_of(Role /*any*/) { return role_names; }

/// A building or a unit.
struct Thing {
  std::string id;
  Role role = Role::fighter;
  int work = 0;
  int supply = 0;
  int attack = 0;
  int defence = 0;
  int toll = 0;
  int fuel = 0;  ///< For each hex that it marches.

  [[nodiscard]] bool is_unit() const { return role == Role::fighter || role == Role::settlers; }

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("role", it.role);
    each("work", it.work);
    each("supply", it.supply);
    each("attack", it.attack);
    each("defence", it.defence);
    each("toll", it.toll);
    each("fuel", it.fuel);
  }
};

struct Good {
  std::string id;  ///< `food`, `minerals` or a unit's.
  int floor = 0;
  int ceiling = 0;

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("floor", it.floor);
    each("ceiling", it.ceiling);
  }
};

struct Content {
  StoreNumbers stores;
  PeopleNumbers people;
  LandNumbers land;
  Rates rates;
  Limits limits;
  std::vector<Thing> things;
  std::vector<Good> goods;

  /// Both give null for an unknown id.
  [[nodiscard]] const Thing* thing(std::string_view id) const {
    return hexmarch::detail::find_by_id(things, id);
  }
  [[nodiscard]] const Good* good(std::string_view id) const {
    return hexmarch::detail::find_by_id(goods, id);
  }

  static void members(auto& it, auto each) {
    each("stores", it.stores);
    each("people", it.people);
    each("land", it.land);
    each("rates", it.rates);
    each("limits", it.limits);
    each("things", it.things);
    each("goods", it.goods);
  }
};

}  // namespace hexmarch::economy
