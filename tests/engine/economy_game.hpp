#pragma once

#include <hexmarch/economy/economy.hpp>
#include <hexmarch/expansions/calls.hpp>

#include "engine/test_game.hpp"

namespace hexmarch::testing {

using economy::Economy;

/// Red has the six columns on the left, with a city by the sea and a town by a mountain. Blue has
/// the next six, and green a town at the far end.
class EconomyGame : public TestGame {
 public:
  static constexpr Coord city{1, 1};
  static constexpr Coord town{1, 5};
  static constexpr Coord blue_town{9, 3};

  explicit EconomyGame(Ruleset classic = {})
      : TestGame{".~..............", ".C..............", "................", ".........T......",
                 "................", ".T..............", ".^.............T"} {
    rules = std::move(classic);
    rules.supply.open = 20;
    for (const Hex land : map.land()) {
      const Coord place = map.grid().coord(land);
      if (place.column < 12) give(place.column < 6 ? red : blue, {place});
    }
    give(green, {{15, 6}});
    start_with<Economy>();
  }

  [[nodiscard]] Economy::State state() const {
    return from_plain<Economy::State>(position.expansions.at("economy"));
  }
  [[nodiscard]] economy::Stores stores(Seat seat) const {
    const Economy::State now = state();
    return *economy::stores_of(now, seat);
  }
  [[nodiscard]] economy::Settlement settlement(Coord place) const {
    const Economy::State now = state();
    REQUIRE(economy::settlement_at(now, place) != nullptr);
    return *economy::settlement_at(now, place);
  }

  template <class Edit>
  void edit(Edit edit_state) {
    Economy::State edited = state();
    edit_state(edited);
    position.expansions["economy"] = to_plain(edited);
  }
  void set(Seat seat, int economy::Stores::* store, int amount) {
    edit([&](Economy::State& edited) { economy::stores_of(edited, seat)->*store = amount; });
  }
  void add_unit(Seat seat, const std::string& kind, Coord place) {
    edit([&](Economy::State& edited) { economy::add_unit(edited, seat, kind, place); });
  }

  template <class... Orders>
  void order(Seat seat, const Orders&... own) {
    (orders.lists[seat].emplace_back(to_order(own)), ...);
  }

  Economy::Forecast forecast(Seat seat) {
    return from_plain<Economy::Forecast>(
        forecast_expansions(situation(seat), orders.lists[seat]).at("economy"));
  }
};

/// Wild orders of every kind, many of them illegal.
inline OrderList random_economy_orders(const Situation& at, Dice& dice) {
  const auto seen = from_plain<Economy::Seen>(at.view.expansions.at("economy"));
  const economy::Content& content = economy::content_of();
  const auto any_of = [&](const auto& all) { return all.at(dice.next() % all.size()); };
  std::vector<Coord> places{{0, 0}};
  for (const auto& one : seen.settlements) {
    if (one.holder == at.seat) places.push_back(one.hex);
  }
  OrderList list;
  const auto maybe = [&](const auto& order) {
    if (dice.roll(3) == 0) list.emplace_back(to_order(order));
  };
  const int farm = dice.roll(9);
  maybe(Economy::SetFocus{{}, 1, farm, 1, 8 - farm});
  maybe(Economy::SetFocus{any_of(places), 0, farm, 10 - farm, 0});
  maybe(Economy::Build{
      {{any_of(content.things).id, any_of(places)}, {any_of(content.things).id, any_of(places)}}});
  maybe(Economy::Hire{dice.roll(15)});
  for (const economy::Good& good : content.goods) {
    const int price = good.floor + dice.roll(good.ceiling - good.floor + 2);
    const bool is_unit = content.thing(good.id) != nullptr;
    if (dice.roll(2) == 0)
      maybe(Economy::Buy{good.id, is_unit ? 1 : dice.roll(4), price,
                         is_unit ? std::optional(any_of(places)) : std::nullopt});
    else
      maybe(Economy::Sell{good.id, dice.roll(6), {}, price});
  }
  for (const economy::Unit& unit : seen.units) {
    maybe(Economy::March{unit.id,
                         {unit.hex.column + dice.roll(5) - 2, unit.hex.row + dice.roll(5) - 2}});
    maybe(Economy::SetStance{unit.id, static_cast<economy::Stance>(dice.roll(2))});
    maybe(Economy::Settle{unit.id});
    if (dice.roll(3) == 0) maybe(Economy::Sell{unit.kind, {}, unit.id, 75});
  }
  return list;
}

}  // namespace hexmarch::testing
