#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hexmarch/members.hpp"

namespace hexmarch::voyage {

enum class Crew : std::uint8_t { marines, shipwrights, navigators, surgeons };
inline constexpr std::array<std::string_view, 4> crew_names{"marines", "shipwrights", "navigators",
                                                            "surgeons"};
constexpr const auto& names_of(Crew /*any*/) { return crew_names; }

/// Faith is that of the crew's officer.
enum class Trait : std::uint8_t { numbers, skill, energy, health, faith };
inline constexpr std::array<std::string_view, 5> trait_names{"numbers", "skill", "energy", "health",
                                                             "faith"};
constexpr const auto& names_of(Trait /*any*/) { return trait_names; }

enum class Cargo : std::uint8_t {
  water,
  food,
  medicine,
  timber,
  powder,
  metals,
  instruments,
  arms,
  luxuries,
  curios
};
inline constexpr std::array<std::string_view, 10> cargo_names{
    "water",  "food",        "medicine", "timber",   "powder",
    "metals", "instruments", "arms",     "luxuries", "curios"};
constexpr const auto& names_of(Cargo /*any*/) { return cargo_names; }

enum class Part : std::uint8_t { port_sweeps, starboard_sweeps, rigging, gun_deck, bow, stern };
inline constexpr std::array<std::string_view, 6> part_names{
    "port_sweeps", "starboard_sweeps", "rigging", "gun_deck", "bow", "stern"};
constexpr const auto& names_of(Part /*any*/) { return part_names; }

enum class Weapon : std::uint8_t { muskets, cannon, rockets, mortar };
inline constexpr std::array<std::string_view, 4> weapon_names{"muskets", "cannon", "rockets",
                                                              "mortar"};
constexpr const auto& names_of(Weapon /*any*/) { return weapon_names; }

enum class Pace : std::uint8_t { easy, steady, press };
inline constexpr std::array<std::string_view, 3> pace_names{"easy", "steady", "press"};
constexpr const auto& names_of(Pace /*any*/) { return pace_names; }

enum class Station : std::uint8_t { lookout, lamp, boats, galley, pumps, lifelines };
inline constexpr std::array<std::string_view, 6> station_names{"lookout", "lamp",  "boats",
                                                               "galley",  "pumps", "lifelines"};
constexpr const auto& names_of(Station /*any*/) { return station_names; }

/// One value for each of an enum's, under its name.
template <NamedEnum Key, class Value = int>
struct ByName {
  std::array<Value, std::tuple_size_v<std::remove_cvref_t<decltype(names_of(Key{}))>>> values{};

  Value& operator[](Key key) { return values.at(static_cast<std::size_t>(key)); }
  const Value& operator[](Key key) const { return values.at(static_cast<std::size_t>(key)); }

  static void members(auto& it, auto each) {
    for (std::size_t at = 0; at < it.values.size(); ++at) {
      // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): a literal ends in a zero.
      each(names_of(Key{}).at(at).data(), it.values.at(at));
    }
  }
};

template <NamedEnum Key>
std::string_view name_of(Key key) {
  return names_of(key).at(static_cast<std::size_t>(key));
}

}  // namespace hexmarch::voyage
