#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "hexmarch/position.hpp"

// Who sees which hex under fog. A test holds the two functions to each other.
namespace hexmarch {

inline bool is_still_in(const Position& position, Seat seat) {
  const auto career = std::ranges::find(position.careers, seat, &Career::seat);
  return career != position.careers.end() && !career->out_on;
}

/// Calls `visit` for a hex, its neighbours and its landings. It works both ways: these are the
/// hexes that its owner sees, and those whose owners see it.
template <class Visit>
void for_each_in_sight_of(const Map& map, Hex hex, Visit visit) {
  visit(hex);
  for (const Hex next : map.neighbours(hex)) visit(next);
  if (map.is_inland(hex)) return;
  // Sea and mountains are not among the map's neighbours.
  for (int direction = 0; direction < Grid::direction_count; ++direction) {
    if (const auto next = map.grid().step(hex, direction)) visit(*next);
  }
  for (const Hex next : map.landings(hex)) visit(next);
}

/// What a seat's team sees. Onlookers and those out see nothing.
inline ByHex<char> sight_of(const Map& map, const Ruleset& rules, const Position& position,
                            Seat seat) {
  ByHex<char> sight(map.size());
  if (!is_still_in(position, seat)) return sight;
  BySeat<bool> allied;
  for (const Career& career : position.careers) {
    allied[career.seat] = rules.allied(seat, career.seat);
  }
  for (const Hex hex : map.land()) {
    if (allied[position.owners[hex]])
      for_each_in_sight_of(map, hex, [&](Hex one) { sight[one] = 1; });
  }
  for (const RevealedHex& shown : position.revealed) {
    if (allied[shown.seat]) sight[shown.hex] = 1;
  }
  return sight;
}

/// The teams that see any of some hexes, each by its first seat.
inline std::vector<Seat> teams_that_see(const Map& map, const Ruleset& rules,
                                        const Position& position, std::span<const Hex> hexes) {
  BySeat<bool> sees;
  for (const Hex hex : hexes) {
    for_each_in_sight_of(map, hex, [&](Hex one) { sees[position.owners[one]] = true; });
    for (const RevealedHex& shown :
         std::ranges::equal_range(position.revealed, hex, {}, &RevealedHex::hex))
      sees[shown.seat] = true;
  }
  std::vector<Seat> teams;
  for (const Career& career : position.careers) {
    if (!sees[career.seat]) continue;
    const Seat team = rules.team_of(career.seat);
    if (std::ranges::count(teams, team) == 0) teams.push_back(team);
  }
  return teams;
}

}  // namespace hexmarch
