#pragma once

#include <set>

#include "hexmarch/sight.hpp"
#include "hexmarch/voyage/ship_turn.hpp"
#include "hexmarch/voyage/start.hpp"

// The turn of all ships together.
namespace hexmarch::voyage {

namespace detail {

inline const std::vector<Voyage::Order>& orders_of(const Resolving<Voyage>& turn, Seat seat) {
  static const std::vector<Voyage::Order> none;
  const auto found = turn.orders.find(seat);
  return found == turn.orders.end() ? none : found->second;
}

inline void rig_and_fire(Resolving<Voyage>& turn, const Content& content) {
  const Grid& grid = turn.map.grid();
  for (const auto& [seat, orders] : turn.orders) {
    Ship& ship = *ship_of(turn.state, seat);
    take_standing_orders(ship, orders);
    const auto* const fire = order_in<Voyage::Fire>(orders);
    if (fire == nullptr) continue;
    if (content.of(fire->weapon).barrages) --ship.barrages[fire->weapon];
    if (is_on_land(turn.map, grid.at(fire->at)))
      turn.add(strike_of(turn.map, content, ship, *fire));
    turn.tell(witnesses_near(turn, seat, {grid.at(ship.hex)}),
              {EventKind::fired, seat, {ship.hex, fire->at}, std::string(name_of(fire->weapon))});
  }
}

/// Before any ship has moved or changed.
inline void roll_shots_at_sea(Resolving<Voyage>& turn, const Content& content, const Ship& ship,
                              std::vector<ShipTurn>& afloat) {
  const auto* const fire = order_in<Voyage::Fire>(orders_of(turn, ship.seat));
  if (fire == nullptr) return;
  Dice dice = turn.dice(ship.seat.number);
  for (ShipTurn& target : afloat) {
    const Seat seat = target.ship().seat;
    if (target.ship().hex != fire->at || turn.classic_rules.allied(ship.seat, seat)) continue;
    for (int shot = 0; shot < content.of(fire->weapon).shots; ++shot) {
      if (dice.roll(100) >= shot_chance(content, ship)) continue;
      target.note_hit(ship.seat);
      turn.tell({.seats = {ship.seat}},
                {.kind = EventKind::scored, .seat = ship.seat, .hexes = {fire->at}, .other = seat});
    }
  }
}

inline void give_prizes(const Content& content, std::vector<ShipTurn>& ships) {
  for (const ShipTurn& sunk : ships) {
    if (sunk.ship().is_afloat()) continue;
    for (ShipTurn& one : ships) {
      if (std::ranges::count(sunk.hit_by(), one.ship().seat) > 0)
        one.gain_charters(content.ship.prize);
    }
  }
}

inline void play_ships(Resolving<Voyage>& turn, const Content& content) {
  std::vector<ShipTurn> ships;
  ships.reserve(turn.state.ships.size());
  for (Ship& ship : turn.state.ships) {
    if (ship.is_afloat()) ships.emplace_back(turn, content, ship);
  }
  for (const ShipTurn& one : ships) roll_shots_at_sea(turn, content, one.ship(), ships);
  for (ShipTurn& one : ships) {
    one.answer(orders_of(turn, one.ship().seat));
    one.sail();
    one.take_damage();
  }
  give_prizes(content, ships);

  std::set<Coord> taken;
  for (ShipTurn& one : ships) {
    if (!one.ship().is_afloat()) continue;
    one.keep_up();
    if (one.meet_something()) taken.insert(one.ship().hex);
  }
  for (const Coord hex : taken)
    turn.state.signals.erase(std::ranges::find(turn.state.signals, hex, &Signal::hex));
}

inline void open_turn(Resolving<Voyage>& turn, const Content& content) {
  const Grid& grid = turn.map.grid();
  const Turn now = turn.position.turn;
  std::erase_if(turn.state.ships,
                [&](const Ship& ship) { return !is_still_in(turn.position, ship.seat); });
  for (Ship& ship : turn.state.ships) {
    if (ship.returns_on && *ship.returns_on <= now) {
      ship = next_ship(turn.map, content, turn.position.owners, std::move(ship));
      turn.tell(witnesses_near(turn, ship.seat, {grid.at(ship.hex)}),
                {EventKind::launched, ship.seat, {ship.hex}});
    }
    if (!ship.is_afloat() || !turn.classic_rules.fog) continue;
    const int range = ship.mans(Station::lookout) ? content.ship.reach : 1;
    turn.add({EffectKind::sight, grid.within(grid.at(ship.hex), range), {ship.seat}});
  }
  update_signals(turn.map, turn.classic_rules.fog, content, now, turn.secret_dice(nobody),
                 turn.state);
}

}  // namespace detail

inline void step(Voyage, Phase phase, Resolving<Voyage>& turn) {
  const Content& content = content_of(turn.rules.version);
  if (phase == Phase::before_moves) detail::rig_and_fire(turn, content);
  if (phase == Phase::after_calamities) detail::play_ships(turn, content);
  if (phase == Phase::next_turn_opens) detail::open_turn(turn, content);
}

inline std::optional<News> news_of(Voyage, const Voyage::Event& event, Seat seat) {
  if (event.seat != seat) return std::nullopt;
  if (event.kind == EventKind::met && event.name)
    return News{Text("server.voyage.news.met", {{"title", story_text(*event.name + ".title")}})};
  if (event.kind != EventKind::sank) return std::nullopt;
  return News{Text("server.voyage.news.sank", {{"hex", to_string(event.hexes.at(0))}}),
              Text("server.voyage.news.sankTitle")};
}

}  // namespace hexmarch::voyage
