#pragma once

#include <hexmarch/expansions/calls.hpp>
#include <hexmarch/voyage/voyage.hpp>
#include <numeric>

#include "engine/test_game.hpp"

namespace hexmarch::testing {

using voyage::Voyage;

/// Three rows of sea above a coast. Red has the four columns on the left and blue the four on the
/// right, with a free port between them and a lake at 4,4. No event or signal comes unless a test
/// allows it.
class VoyageGame : public TestGame {
 public:
  static constexpr Coord red_home{0, 2};
  static constexpr Coord free_berth{9, 2};
  static constexpr Coord coast{6, 2};
  static constexpr Coord open_sea{6, 0};

  explicit VoyageGame(Ruleset classic = {})
      : TestGame{std::string(20, '~'),   std::string(20, '~'),   std::string(20, '~'),
                 "C.T..^...T.......T.C", "....~...............", ".T.................."} {
    rules = std::move(classic);
    rules.supply.open = 20;
    for (const Hex land : map.land()) {
      const Coord place = map.grid().coord(land);
      if (place.column < 4 || place.column > 15) give(place.column < 4 ? red : blue, {place});
    }
    give(green, {{12, 5}});
    start_with<Voyage>();
    edit([](Voyage::State& edited) {
      edited.signals.clear();
      for (voyage::Ship& one : edited.ships) {
        one.met.resize(voyage::content_of().events.size());
        std::iota(one.met.begin(), one.met.end(), 0);
        std::erase(one.met, number_of("ship-lost"));
      }
    });
  }

  static int number_of(std::string_view event) {
    const auto& events = voyage::content_of().events;
    return static_cast<int>(voyage::find_by_id(events, event) - events.data());
  }

  [[nodiscard]] Voyage::State state() const {
    return from_plain<Voyage::State>(position.expansions.at("voyage"));
  }
  [[nodiscard]] voyage::Ship ship(Seat seat = red) const {
    const Voyage::State now = state();
    REQUIRE(voyage::ship_of(now, seat) != nullptr);
    return *voyage::ship_of(now, seat);
  }
  [[nodiscard]] int number(std::string_view name) const { return number_named(ship(), name); }
  [[nodiscard]] Voyage::Seen seen(Seat seat) const {
    return from_plain<Voyage::Seen>(view(seat).expansions.at("voyage"));
  }

  template <class Edit>
  void edit(Edit edit_state) {
    Voyage::State edited = state();
    edit_state(edited);
    position.expansions["voyage"] = to_plain(edited);
  }
  template <class Edit>
  void edit_ship(Seat seat, Edit edit_one) {
    edit([&](Voyage::State& edited) { edit_one(*voyage::ship_of(edited, seat)); });
  }
  void put(Seat seat, Coord place) {
    edit_ship(seat, [&](voyage::Ship& one) { one.hex = place; });
  }
  void set_part(Seat seat, voyage::Part part, int state) {
    edit_ship(seat, [&](voyage::Ship& one) { one.parts[part] = state; });
  }
  void allow(std::string_view event) {
    edit_ship(red, [&](voyage::Ship& one) { std::erase(one.met, number_of(event)); });
  }
  void open(const std::string& event, const std::string& scene = "start") {
    edit_ship(red, [&](voyage::Ship& one) { one.dialogue = {event, scene}; });
  }

  template <class... Orders>
  void order(Seat seat, const Orders&... own) {
    OrderList& list = orders.lists[seat];
    list.insert(list.end(), std::initializer_list<Order>{to_order(own)...});
  }
  /// Plays red's orders with other dice, and leaves this game as it is.
  template <class... Orders>
  [[nodiscard]] VoyageGame after(int dice, const Orders&... own) const {
    VoyageGame copy = *this;
    copy.seed = seed_from(static_cast<std::uint64_t>(dice));
    copy.secret_seed = seed_from(~static_cast<std::uint64_t>(dice));
    copy.order(red, own...);
    copy.play();
    return copy;
  }

  Voyage::Forecast forecast() {
    return from_plain<Voyage::Forecast>(
        forecast_expansions(situation(red), orders.lists[red]).at("voyage"));
  }
};

/// Wild orders of every kind, many of them illegal.
inline OrderList random_voyage_orders(const Situation& at, Dice& dice) {
  const auto seen = from_plain<Voyage::Seen>(at.view.expansions.at("voyage"));
  const Coord from =
      seen.ships.empty() ? Coord{} : seen.ships.at(dice.next() % seen.ships.size()).hex;
  const auto near = [&](int range) {
    return Coord{from.column + dice.roll((2 * range) + 1) - range,
                 from.row + dice.roll((2 * range) + 1) - range};
  };
  const auto station = [&] { return static_cast<voyage::Station>(dice.roll(6)); };
  OrderList list;
  list.emplace_back(to_order(Voyage::Sail{near(4)}));
  list.emplace_back(
      to_order(Voyage::Fire{static_cast<voyage::Weapon>(dice.roll(4)), near(dice.roll(3))}));
  if (dice.roll(2) == 0)
    list.emplace_back(
        to_order(Voyage::Rig{static_cast<voyage::Pace>(dice.roll(3)), {station(), station()}}));
  if (!seen.choices.empty())
    list.emplace_back(
        to_order(Voyage::Choose{seen.choices.at(dice.next() % seen.choices.size()).choice}));
  if (dice.roll(10) == 0) list.push_back(list.back());
  return list;
}

}  // namespace hexmarch::testing
