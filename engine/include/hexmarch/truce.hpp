#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/view.hpp"

// A truce binds nobody and is no part of a position. This only says what breaks one.
namespace hexmarch {

inline constexpr int shortest_truce = 2;
inline constexpr int longest_truce = 20;

/// Armies or a strike, sent at a hex that a partner in a truce owns when the turn opens; or
/// shots at its ship.
struct Breach {
  Hex hex;
  Seat victim;
  bool operator==(const Breach&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("seat", it.victim);
  }
};

namespace detail {

inline std::map<Hex, int> shots_of(Seat seat, const Effects& effects) {
  std::map<Hex, int> shots;
  for (const Effect& effect : effects.all()) {
    if (effect.kind != EffectKind::strike || !effect.serves(seat)) continue;
    for (const Hex hex : effect.hexes) shots[hex] += effect.amount;
  }
  return shots;
}

/// A strike that lasts from an earlier turn is not the list's doing.
inline std::set<Hex> hexes_attacked(const Situation& at, std::span<const Order> list) {
  std::set<Hex> hexes;
  for (const Order& order : list) {
    if (const auto hex = destination_of(at.map.grid(), order)) hexes.insert(*hex);
  }
  if (at.rules.expansions.empty()) return hexes;
  std::map<Hex, int> earlier = shots_of(at.seat, at.view.effects);
  for (const auto& [hex, shots] : shots_of(at.seat, effects_with(at, list))) {
    if (shots > earlier[hex]) hexes.insert(hex);
  }
  return hexes;
}

}  // namespace detail

/// A list's breaches of the situation's truces, by index. `owners` are the true ones.
inline std::vector<Breach> find_breaches(const Situation& at, std::span<const Order> list,
                                         const ByHex<Seat>& owners) {
  std::vector<Breach> breaches;
  if (at.truces.empty()) return breaches;
  for (const Hex hex : detail::hexes_attacked(at, list)) {
    if (at.has_truce_with(owners[hex])) breaches.push_back({hex, owners[hex]});
  }
  for (const auto& [hex, seat] : targets_of_expansions(at, list)) {
    if (at.has_truce_with(seat)) breaches.push_back({hex, seat});
  }
  std::ranges::stable_sort(breaches, {}, &Breach::hex);
  return breaches;
}

/// The same, as far as the seat can tell: under fog, by who owned each hex when it was last seen.
inline std::vector<Breach> find_breaches(const Situation& at, std::span<const Order> list) {
  if (at.truces.empty()) return {};
  ByHex<Seat> owners = at.view.owners;
  for (const Sighting& seen : at.view.remembered) owners[seen.hex] = seen.owner;
  return find_breaches(at, list, owners);
}

}  // namespace hexmarch
