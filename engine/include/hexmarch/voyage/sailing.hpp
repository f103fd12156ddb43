#pragma once

#include "hexmarch/voyage/numbers.hpp"
#include "hexmarch/voyage/sea.hpp"

// What each turn does to a ship by itself. The turn and the forecast both use it.
namespace hexmarch::voyage {

inline constexpr int leaks_below = 50;
inline constexpr int patched_part = 10;

inline bool is_home(const Sea& sea, const Ruleset& rules, const ByHex<Seat>& owners, Seat seat,
                    Hex hex) {
  return std::ranges::any_of(sea.berths_on(hex), [&](const Sea::Berth& berth) {
    return rules.allied(seat, owners[berth.second]);
  });
}

inline bool has_called_at(const Ship& ship, Coord port) {
  return std::ranges::count(ship.calls, port) > 0;
}

/// Water or food, whichever it has less of, in tenths.
inline int least_store(const Ship& ship) {
  return std::min(ship.cargo[Cargo::water], ship.cargo[Cargo::food]);
}

inline bool is_disabled(const Ship& ship) {
  return ship.parts[Part::rigging] == 0 ||
         (ship.parts[Part::port_sweeps] == 0 && ship.parts[Part::starboard_sweeps] == 0);
}

/// In this turn, at a pace.
inline int most_hexes(const Content& content, const Ship& ship, Pace pace) {
  if (is_disabled(ship)) return 0;
  int hexes = content.of(pace).hexes;
  if (ship.parts[Part::port_sweeps] == 0 || ship.parts[Part::starboard_sweeps] == 0)
    hexes = 2 * hexes / 3;
  return ship.is_in_want ? std::min(hexes, content.upkeep.hexes_in_want) : hexes;
}

/// Gives the hexes that it sails of the `left` on its way. A disabled ship is patched instead.
inline int sail_or_patch(const Content& content, Ship& ship, int left) {
  if (!is_disabled(ship))
    return ship.dialogue ? 0 : std::min(left, most_hexes(content, ship, ship.pace));
  if (ship.parts[Part::port_sweeps] == 0 && ship.parts[Part::starboard_sweeps] == 0)
    ship.parts[Part::port_sweeps] = ship.parts[Part::starboard_sweeps] = patched_part;
  if (ship.parts[Part::rigging] == 0) ship.parts[Part::rigging] = patched_part;
  return 0;
}

inline bool leaks(const Ship& ship) {
  return std::min(ship.parts[Part::bow], ship.parts[Part::stern]) < leaks_below;
}

inline void take_in_water(const Content& content, Ship& ship) {
  if (ship.mans(Station::pumps)) return;
  for (const Part end : {Part::bow, Part::stern}) {
    if (ship.parts[end] < leaks_below) add_to_part(ship, end, -content.upkeep.leak);
  }
}

inline int energy_gain(const Content& content, const Ship& ship, bool is_at_home) {
  const UpkeepNumbers& upkeep = content.upkeep;
  return (is_at_home ? upkeep.rest_at_home : upkeep.rest) -
         (upkeep.per_station * static_cast<int>(ship.stations.size()));
}

inline void refit(const Content& content, Ship& ship) {
  ship.cargo[Cargo::water] = ship.cargo[Cargo::food] = most_tenths;
  int& cannon = ship.barrages[Weapon::cannon];
  cannon = std::max(cannon, content.of(Weapon::cannon).barrages.value_or(0));
  for (int& part : ship.parts.values) part = std::min(sound_part, part + content.upkeep.repair);
}

/// Steps 4 and 5 of the ship's turn.
inline void keep_up(const Content& content, Ship& ship, bool has_moved, bool is_at_home) {
  const int eats = content.of(has_moved ? ship.pace : Pace::steady).eats;
  for (const Cargo store : {Cargo::water, Cargo::food})
    add_tenths(ship.cargo[store], ship.mans(Station::galley) ? -eats / 2 : -eats);
  add_to_crews(ship, Trait::energy, energy_gain(content, ship, is_at_home));
  if (has_moved && ship.pace == Pace::press && !ship.mans(Station::lifelines))
    add_to_crews(ship, Trait::health, -content.upkeep.strain);
  if (is_at_home) refit(content, ship);

  ship.is_in_want = rounded(least_store(ship)) == 0;
  if (!ship.is_in_want) return;
  add_to_crews(ship, Trait::health, -content.upkeep.want);
  add_to_crews(ship, Trait::faith, -content.upkeep.want);
}

inline int shot_chance(const Content& content, const Ship& ship) {
  const int stations = static_cast<int>(ship.stations.size());
  return (content.guns.chance - (content.guns.per_station * stations)) *
         ship.parts[Part::gun_deck] / sound_part;
}

}  // namespace hexmarch::voyage
