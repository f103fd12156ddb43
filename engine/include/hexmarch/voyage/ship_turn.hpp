#pragma once

#include "hexmarch/voyage/orders.hpp"
#include "hexmarch/voyage/view.hpp"

namespace hexmarch::voyage {

/// A seat's team, and under fog whoever sees a hex; without fog, everybody.
inline Witnesses witnesses_near(const Resolving<Voyage>& turn, Seat seat, std::vector<Hex> hexes) {
  Witnesses witnesses{.all = !turn.classic_rules.fog};
  for (const Ship& ship : turn.state.ships) {
    if (turn.classic_rules.allied(seat, ship.seat)) witnesses.seats.push_back(ship.seat);
  }
  if (!witnesses.all) witnesses.hexes = std::move(hexes);
  return witnesses;
}

/// One ship's part in the steps that follow the calamities.
class ShipTurn {
 public:
  ShipTurn(Resolving<Voyage>& turn, const Content& content, Ship& ship)
      : turn_(turn),
        content_(content),
        sea_(turn.map.derived<Sea>()),
        ship_(ship),
        dice_(turn.secret_dice(ship.seat)) {}

  [[nodiscard]] const Ship& ship() const { return ship_; }
  [[nodiscard]] const std::vector<Seat>& hit_by() const { return hit_by_; }

  void note_hit(Seat by) { hit_by_.push_back(by); }

  void answer(const std::vector<Voyage::Order>& orders) {
    if (!ship_.dialogue) return;
    const OpenScene open = *ship_.dialogue;
    ship_.dialogue.reset();
    const Choice& choice = choice_in(scene_of(content_, open), orders);
    const bool fails = choice.check && dice_.roll(100) >= chance_of(ship_, *choice.check);
    pay(ship_, choice);
    undergo(fails && choice.failure ? *choice.failure : choice.outcome,
            {turn_.position.turn, open.event, open.scene, choice.id, fails});
  }

  void sail() {
    const Grid& grid = turn_.map.grid();
    std::vector<Hex> way;
    if (ship_.course) way = sea_.route(hex(), grid.at(*ship_.course));
    way.resize(
        static_cast<std::size_t>(sail_or_patch(content_, ship_, static_cast<int>(way.size()))));
    has_moved_ = !way.empty();
    if (!has_moved_) return;

    Voyage::Event sailed{EventKind::sailed, ship_.seat, {ship_.hex}};
    sailed.hexes.reserve(way.size() + 1);
    for (const Hex passed : way) sailed.hexes.push_back(grid.coord(passed));
    ship_.hex = sailed.hexes.back();
    if (ship_.course == ship_.hex) ship_.course.reset();
    turn_.tell(witnesses_near(turn_, ship_.seat, {}), sailed);
  }

  /// Leaks go by the state before this turn's hits, so there is a turn in which to man the pumps.
  void take_damage() {
    take_in_water(content_, ship_);
    for (const Seat by : hit_by_) {
      const auto part = static_cast<Part>(dice_.roll(part_names.size()));
      add_to_part(ship_, part, -content_.ship.hit);
      tell_own({EventKind::damaged, ship_.seat, {ship_.hex}, std::string(name_of(part)), by});
    }
    if (ship_.parts[Part::bow] > 0 && ship_.parts[Part::stern] > 0) return;

    ship_.returns_on = {turn_.position.turn.number + content_.ship.turns_without + 1};
    ship_.course.reset();
    ship_.dialogue.reset();
    turn_.tell(witnesses_near(turn_, ship_.seat, {hex()}),
               {EventKind::sank, ship_.seat, {ship_.hex}});
    if (const Meeting* const event = draw(Where::sunk)) meet(*event);
  }

  void keep_up() {
    voyage::keep_up(content_, ship_, has_moved_,
                    is_home(sea_, turn_.classic_rules, turn_.position.owners, ship_.seat, hex()));
  }

  /// Gives whether it took a signal.
  bool meet_something() {
    if (ship_.dialogue) return false;
    const auto signal = std::ranges::find(turn_.state.signals, ship_.hex, &Signal::hex);
    if (signal != turn_.state.signals.end()) {
      meet(*find_by_id(content_.events, signal->event));
      return true;
    }
    const Meeting* event = call_at_port() ? draw(Where::port) : nullptr;
    const bool is_coast = sea_.is_beside_land(hex());
    if (event == nullptr &&
        dice_.roll(100) < (is_coast ? content_.meetings.coast : content_.meetings.sea))
      event = draw(is_coast ? Where::coast : Where::sea);
    if (event != nullptr) meet(*event);
    return false;
  }

  void gain_charters(int count) {
    for (; count > 0; --count) {
      const std::optional<Hex> place = place_for_charter();
      if (!place) {
        tell_own({EventKind::chartered, ship_.seat});
        continue;
      }
      const Coord coord = turn_.map.grid().coord(*place);
      turn_.state.charters.push_back(coord);
      turn_.add({EffectKind::supply, {*place}, {ship_.seat}, content_.ship.charter});
      turn_.tell(witnesses_near(turn_, ship_.seat, {*place}),
                 {EventKind::chartered, ship_.seat, {coord}});
    }
  }

 private:
  [[nodiscard]] Hex hex() const { return turn_.map.grid().at(ship_.hex); }

  void tell_own(const Voyage::Event& event) { turn_.tell({.seats = {ship_.seat}}, event); }

  [[nodiscard]] std::optional<Hex> place_for_charter() const {
    const Grid& grid = turn_.map.grid();
    std::optional<std::pair<int, Hex>> best;
    for (const Hex place : turn_.map.land()) {
      if (turn_.position.owners[place] != ship_.seat || !is_town_or_city(turn_.map, place))
        continue;
      const std::pair ranked{grid.distance(hex(), place), place};
      if ((!best || ranked < *best) &&
          std::ranges::count(turn_.state.charters, grid.coord(place)) == 0)
        best = ranked;
    }
    return best ? std::optional(best->second) : std::nullopt;
  }

  /// Whether this is a first call. Beside several new ports, it is at that of the lowest index.
  bool call_at_port() {
    const auto berths = sea_.berths_on(hex());
    const auto found = std::ranges::find_if(berths, [&](const Sea::Berth& berth) {
      return !turn_.classic_rules.allied(ship_.seat, turn_.position.owners[berth.second]) &&
             !has_called_at(ship_, turn_.map.grid().coord(berth.second));
    });
    if (found == berths.end()) return false;
    ship_.calls.push_back(turn_.map.grid().coord(found->second));
    return true;
  }

  [[nodiscard]] int number_of(const Meeting& event) const {
    return static_cast<int>(&event - content_.events.data());
  }

  /// Null if none fits. Those that need a flag come first.
  const Meeting* draw(Where where) {
    std::vector<const Meeting*> fitting;
    for (const Meeting& event : content_.events) {
      if (event.where == where && std::ranges::count(ship_.met, number_of(event)) == 0 &&
          !find_lack(ship_, event.needs))
        fitting.push_back(&event);
    }
    const auto needs_flag = [](const Meeting* event) { return event->needs.flag.has_value(); };
    if (std::ranges::any_of(fitting, needs_flag)) std::erase_if(fitting, std::not_fn(needs_flag));
    return fitting.empty() ? nullptr : fitting[dice_.next() % fitting.size()];
  }

  void meet(const Meeting& event) {
    if (!event.repeats()) ship_.met.push_back(number_of(event));
    if (event.outcome) {
      undergo(*event.outcome, {turn_.position.turn, event.id});
      return;
    }
    ship_.dialogue = {event.id, event.scenes.front().id};
    tell_own({EventKind::met, ship_.seat, {ship_.hex}, event.id});
  }

  void undergo(const Outcome& outcome, const LogEntry& entry) {
    for (const auto& [name, change] : outcome.change)
      change_number(ship_, name, change, outcome.recruit_skill);
    if (outcome.flag && std::ranges::count(ship_.flags, *outcome.flag) == 0)
      ship_.flags.push_back(*outcome.flag);
    if (outcome.next) ship_.dialogue = {entry.event, *outcome.next};
    ship_.log.add(entry, longest_log);
    tell_own({.kind = EventKind::logged, .seat = ship_.seat, .entry = entry});
    gain_charters(charters_of(outcome));
  }

  Resolving<Voyage>& turn_;
  const Content& content_;
  const Sea& sea_;
  Ship& ship_;
  Dice dice_;
  std::vector<Seat> hit_by_;  ///< Once for each hit.
  bool has_moved_ = false;
};

}  // namespace hexmarch::voyage
