#pragma once

#include "hexmarch/voyage/sea.hpp"
#include "hexmarch/voyage/types.hpp"

// Where and when the neutral factions signal.
namespace hexmarch::voyage {

/// The hexes that lie equally far, within 1, from the two nearest ships, and at least 3 from both.
/// By index.
inline std::vector<Hex> fair_hexes(const Map& map, const std::vector<Ship>& ships) {
  constexpr int least_distance = 3;
  struct Visit {
    Hex hex;
    Seat from;
    int distance = 0;
  };
  struct Nearest {
    Seat first;
    int distance = 0;
    bool has_second = false;
    bool is_fair = false;
  };
  // All ships spread out together, and each hex takes the first two that come.
  ByHex<Nearest> nearest(map.size());
  const Sea& sea = map.derived<Sea>();
  std::vector<Visit> queue;
  queue.reserve(2 * sea.hexes().size());
  const auto arrive = [&](const Visit& visit) {
    Nearest& known = nearest[visit.hex];
    if (known.has_second || known.first == visit.from) return;
    if (known.first == nobody) {
      known = {visit.from, visit.distance};
    } else {
      known.has_second = true;
      known.is_fair = known.distance >= least_distance && visit.distance <= known.distance + 1;
    }
    queue.push_back(visit);
  };
  for (const Ship& ship : ships) {
    if (ship.is_afloat()) arrive({map.grid().at(ship.hex), ship.seat});
  }
  for (std::size_t at = 0; at < queue.size(); ++at) {  // NOLINT(modernize-loop-convert): it grows.
    const Visit visit = queue[at];
    sea.for_each_next_to(visit.hex,
                         [&](Hex next) { arrive({next, visit.from, visit.distance + 1}); });
  }

  std::vector<Hex> fair;
  std::ranges::copy_if(sea.hexes(), std::back_inserter(fair),
                       [&](Hex hex) { return nearest[hex].is_fair; });
  return fair;
}

/// As a turn opens. Under fog a fair hex would give ships away, so any will do.
inline void update_signals(const Map& map, bool has_fog, const Content& content, Turn turn,
                           Dice dice, Voyage::State& state) {
  std::erase_if(state.signals, [&](const Signal& signal) { return signal.last_turn < turn; });
  if ((turn.number - 1) % content.meetings.signal_every != 0) return;
  const std::vector<Hex> hexes =
      has_fog ? map.derived<Sea>().hexes() : fair_hexes(map, state.ships);
  if (hexes.empty()) return;

  std::vector<const Meeting*> events;
  for (const Meeting& event : content.events) {
    if (event.where == Where::signal) events.push_back(&event);
  }
  const Hex hex = hexes[dice.next() % hexes.size()];
  state.signals.push_back({events[dice.next() % events.size()]->id, map.grid().coord(hex),
                           Turn{turn.number + content.meetings.signal_turns - 1}});
}

}  // namespace hexmarch::voyage
