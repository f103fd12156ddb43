#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "hexmarch/fog.hpp"

namespace hexmarch::detail {

/// A view with the fog filled in: by what the seat remembers, and then by letting rivals' land grow
/// into the hexes that may have changed since. Hidden hexes get no armies, which makes no block
/// weaker, as it has that many more reinforcements.
inline View guess_behind_fog(const Situation& at) {
  View guess{.turn = at.view.turn,
             .owners = at.view.owners,
             .armies = at.view.armies,
             .starved = at.view.starved,
             .added_supply = at.view.added_supply,
             .effects = at.view.effects};
  ByHex<char> is_known = *at.view.sight;
  for (const Sighting& seen : at.view.remembered) {
    const bool was_rivals = seen.owner != nobody && !at.rules.allied(at.seat, seen.owner);
    if (was_rivals) guess.owners[seen.hex] = seen.owner;
    if (was_rivals || seen.turn == at.view.turn) is_known[seen.hex] = 1;
  }

  BySeat<int> hexes;
  std::vector<Hex> edge;
  for (const Hex hex : at.map.land()) {
    ++hexes[guess.owners[hex]];
    if (guess.owners[hex] != nobody && !at.rules.allied(at.seat, guess.owners[hex]))
      edge.push_back(hex);
  }
  // A rival is taken to have grown as the seat has, by a hex a turn.
  for (int depth = 0; depth < at.view.turn.number && !edge.empty(); ++depth) {
    for (const Hex hex : std::exchange(edge, {})) {
      const Seat owner = guess.owners[hex];
      for (const Hex next : at.map.neighbours(hex)) {
        if (is_known[next] != 0 || hexes[owner] >= hexes[at.seat]) continue;
        is_known[next] = 1;
        guess.owners[next] = owner;
        ++hexes[owner];
        edge.push_back(next);
      }
    }
  }
  guess.blocks =
      Blocks(at.map, at.rules, guess.owners, guess.armies, at.map.land(), guess.added_supply);
  guess.blocks.mark_starved(at.view.starved);
  return guess;
}

/// What a rival would see through its own fog, if the guess were true.
inline View guess_view_of_rival(const Situation& guess, Seat rival) {
  const Position position{.turn = guess.view.turn,
                          .owners = guess.view.owners,
                          .armies = guess.view.armies,
                          .starved = guess.view.starved,
                          .careers = {{.seat = rival}},
                          .added_supply = guess.view.added_supply};
  Ruleset classic = guess.rules;
  classic.expansions.clear();
  return view_for(guess.map, classic, position, rival, {});
}

}  // namespace hexmarch::detail
