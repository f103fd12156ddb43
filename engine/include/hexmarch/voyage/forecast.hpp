#pragma once

#include "hexmarch/voyage/orders.hpp"

// What a seat can tell of its list before the turn.
namespace hexmarch::voyage {

/// With the list's course and rig. Nothing while the seat has none afloat.
inline std::optional<Ship> ship_as_drafted(const Drafting<Voyage>& draft) {
  std::optional<Ship> ship = draft.seen.ship;
  if (!ship || !ship->is_afloat()) return std::nullopt;
  take_standing_orders(*ship, draft.orders);
  return ship;
}

inline std::vector<Effect> foresee(Voyage, const Drafting<Voyage>& draft) {
  const Map& map = draft.at.map;
  const auto* const fire = order_in<Voyage::Fire>(draft.orders);
  if (fire == nullptr || !is_on_land(map, map.grid().at(fire->at))) return {};
  const std::optional<Ship> ship = ship_as_drafted(draft);
  if (!ship) return {};
  return {strike_of(map, content_of(draft.rules.version), *ship, *fire)};
}

/// The ships in sight that the list fires at.
inline std::vector<Target> targets_of(Voyage, const Drafting<Voyage>& draft) {
  std::vector<Target> targets;
  const auto* const fire = order_in<Voyage::Fire>(draft.orders);
  for (const auto& [seat, hex] : draft.seen.ships) {
    if (fire != nullptr && hex == fire->at) targets.push_back({draft.at.map.grid().at(hex), seat});
  }
  return targets;
}

namespace detail {

/// Sails the course turn by turn, and then lies there for as long as any stores could last.
inline void forecast_passage(const Situation& at, const Content& content, Ship ship,
                             Voyage::Forecast& result) {
  constexpr int longest_wait = most_tenths;
  const Sea& sea = at.map.derived<Sea>();
  const auto length = static_cast<int>(result.course.size());
  for (int turn = 0, sailed = 0, waited = 0; waited < longest_wait; ++turn) {
    const bool is_under_way = sailed < length;
    const int hexes = sail_or_patch(content, ship, length - sailed);
    sailed += hexes;
    if (hexes > 0) ship.hex = result.course.at(static_cast<std::size_t>(sailed - 1));
    const bool home = is_home(sea, at.rules, at.view.owners, at.seat, at.map.grid().at(ship.hex));
    ship.dialogue.reset();
    keep_up(content, ship, hexes > 0, home);

    if (turn == 0) result.energy = energy_gain(content, ship, home);
    if (is_under_way)
      result.stops.push_back(ship.hex);
    else
      ++waited;
    if (is_under_way || turn == 0) {
      result.water = ship.cargo[Cargo::water];
      result.food = ship.cargo[Cargo::food];
    }
    if (ship.is_in_want && !result.runs_out_on) result.runs_out_on = {at.view.turn.number + turn};
  }
}

}  // namespace detail

inline Voyage::Forecast forecast(Voyage, const Drafting<Voyage>& draft) {
  std::optional<Ship> drafted = ship_as_drafted(draft);
  if (!drafted) return {};
  Ship& ship = *drafted;
  const Content& content = content_of(draft.rules.version);
  const Grid& grid = draft.at.map.grid();
  Voyage::Forecast result{.shot_chance = shot_chance(content, ship),
                          .leaks = leaks(ship) && !ship.mans(Station::pumps),
                          .choices = prospects_of(content, ship)};
  if (ship.course) {
    const Sea& sea = draft.at.map.derived<Sea>();
    for (const Hex hex : sea.route(grid.at(ship.hex), grid.at(*ship.course)))
      result.course.push_back(grid.coord(hex));
  }
  if (ship.dialogue) {
    const Choice& choice = choice_in(scene_of(content, *ship.dialogue), draft.orders);
    pay(ship, choice);
    if (!choice.outcome.next) ship.dialogue.reset();
  }
  detail::forecast_passage(draft.at, content, std::move(ship), result);
  return result;
}

}  // namespace hexmarch::voyage
