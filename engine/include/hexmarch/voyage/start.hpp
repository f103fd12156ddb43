#pragma once

#include <set>

#include "hexmarch/voyage/numbers.hpp"
#include "hexmarch/voyage/signals.hpp"

// Checking what a game is started from, and launching ships.
namespace hexmarch::voyage {

inline void validate(Voyage, const Voyage::Rules& /*rules*/) {}
inline void validate(Voyage, const Voyage::Rules& /*rules*/, const Voyage::Setup& /*setup*/) {}

inline void validate_map(Voyage, const Map& map) {
  if (map.derived<Sea>().hexes().empty()) throw InvalidInput(Text("server.voyage.noSea"));
}

/// A scenario's state, against the map and the content.
class StateCheck {
 public:
  StateCheck(const Map& map, const Content& content) : map_(map), content_(content) {}

  void run(const Position& position, const Voyage::State& state) const {
    std::vector<Seat> seats;
    seats.reserve(state.ships.size());
    for (const Ship& ship : state.ships) seats.push_back(ship.seat);
    require(seats == seats_still_in(position), "ships");
    for (const Ship& ship : state.ships) {
      check_numbers(ship);
      check_stories(ship);
      require(is_sea(ship.hex), "hex");
      require(is_sea(ship.course.value_or(ship.hex)), "course");
      require(
          std::ranges::adjacent_find(ship.stations, std::greater_equal{}) == ship.stations.end(),
          "stations");
    }
    require(std::ssize(state.signals) <= content_.meetings.signal_turns, "signals");
    for (const Signal& signal : state.signals) {
      const Meeting* const event = find_by_id(content_.events, signal.event);
      require(event != nullptr && event->signal && is_sea(signal.hex), "signals");
    }
    for (const Coord place : state.charters)
      require(is_town_or_city(map_, map_.grid().at(place)), "charters");
  }

 private:
  static void require(bool holds, const char* member) {
    if (!holds) throw InvalidInput(Text("server.voyage.badState", {{"member", member}}));
  }

  [[nodiscard]] bool is_sea(Coord place) const {
    return map_.derived<Sea>().has(map_.grid().at(place));
  }

  template <class Key>
  static void require_up_to(const ByName<Key>& numbers, int most) {
    ByName<Key>::members(numbers, [&](const char* name, int value) {
      hexmarch::detail::require_between(name, value, 0, most);
    });
  }

  static void check_numbers(const Ship& ship) {
    for (const ByName<Trait>& crew : ship.crews.values) require_up_to(crew, most_tenths);
    require_up_to(ship.cargo, most_tenths);
    require_up_to(ship.parts, sound_part);
    require_up_to(ship.barrages, most_barrages);
  }

  void check_stories(const Ship& ship) const {
    require(ship.log.size() <= longest_log, "log");
    if (!ship.dialogue) return;
    const Meeting* const event = find_by_id(content_.events, ship.dialogue->event);
    require(ship.is_afloat() && event != nullptr &&
                find_by_id(event->scenes, ship.dialogue->scene) != nullptr,
            "dialogue");
  }

  const Map& map_;
  const Content& content_;
};

inline void validate(Voyage, const Map& map, const Position& position, const Voyage::Rules& rules,
                     const Voyage::State& state) {
  StateCheck(map, content_of(rules.version)).run(position, state);
}

inline bool adopt_style(Voyage, const Voyage::Rules& /*rules*/, std::string_view style,
                        Voyage::Setup& setup) {
  const std::optional<Style> found = named<Style>(style);
  setup.style = found.value_or(setup.style);
  return found.has_value();
}

/// As the crow flies, for a seat that has land. Of several, that of the lowest index.
inline Hex sea_nearest_to(const Map& map, const ByHex<Seat>& owners, Seat seat) {
  const Sea& sea = map.derived<Sea>();
  ByHex<char> is_reached(map.size());
  std::vector<Hex> ring;
  std::ranges::copy_if(map.land(), std::back_inserter(ring),
                       [&](Hex hex) { return owners[hex] == seat; });
  while (!ring.empty()) {
    std::vector<Hex> outer;
    for (const Hex hex : ring) {
      for (int way = 0; way < Grid::direction_count; ++way) {
        const std::optional<Hex> next = map.grid().step(hex, way);
        if (next && std::exchange(is_reached[*next], 1) == 0) outer.push_back(*next);
      }
    }
    std::ranges::sort(outer);
    const auto found = std::ranges::find_if(outer, [&](Hex hex) { return sea.has(hex); });
    if (found != outer.end()) return *found;
    ring = std::move(outer);
  }
  return sea.hexes().front();
}

inline Ship new_ship(const Map& map, const Content& content, const ByHex<Seat>& owners, Seat seat) {
  constexpr int first_tenths = 50;
  constexpr int first_faith = 70;
  Ship ship{.seat = seat, .hex = map.grid().coord(sea_nearest_to(map, owners, seat))};
  for (ByName<Trait>& crew : ship.crews.values) {
    crew.values.fill(first_tenths);
    crew[Trait::faith] = first_faith;
  }
  ship.cargo.values.fill(first_tenths);
  ship.parts.values.fill(sound_part);
  for (const WeaponNumbers& weapon : content.weapons)
    ship.barrages[weapon.id] = weapon.barrages.value_or(0);
  return ship;
}

/// The officers, and what they remember, go on to the next ship.
inline Ship next_ship(const Map& map, const Content& content, const ByHex<Seat>& owners,
                      Ship sunk) {
  Ship ship = new_ship(map, content, owners, sunk.seat);
  for (std::size_t crew = 0; crew < crew_names.size(); ++crew)
    ship.crews.values.at(crew)[Trait::faith] = sunk.crews.values.at(crew)[Trait::faith];
  ship.flags = std::move(sunk.flags);
  ship.calls = std::move(sunk.calls);
  ship.log = std::move(sunk.log);
  ship.met = std::move(sunk.met);
  ship.style = sunk.style;
  return ship;
}

inline Voyage::State start(Voyage, const Starting<Voyage>& game) {
  validate_map(Voyage{}, game.map);
  const Content& content = content_of(game.rules.version);
  Voyage::State state;
  for (const Seat seat : seats_still_in(game.position)) {
    state.ships.push_back(new_ship(game.map, content, game.position.owners, seat));
    state.ships.back().style = game.setup_of(seat).style;
  }
  update_signals(game.map, game.classic_rules.fog, content, game.position.turn,
                 game.secret_dice(nobody), state);
  return state;
}

}  // namespace hexmarch::voyage
