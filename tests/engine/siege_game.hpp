#pragma once

#include <hexmarch/expansions/calls.hpp>
#include <hexmarch/siege/siege.hpp>

#include "engine/test_game.hpp"

namespace hexmarch::testing {

using siege::Siege;

/// One straight road along row 2, from the gate at 0,2 to the keep at 11,2. A tower with range 2 at
/// 5,1 reaches columns 4 to 7, where a grunt that enters first is from tick 27 to tick 53.
class SiegeGame : public TestGame {
 public:
  explicit SiegeGame(const Siege::Rules& own = {}, int seats = 1)
      : TestGame{"^T~.........", "............", "............", "............", "............"} {
    Road road;
    for (int column = 0; column < 12; ++column) road.push_back(hex({column, 2}));
    map = map.with_roads({road});
    turn_on<Siege>(rules, own);
    position = starting_position(map, rules, {}, seats);
    start_expansions(map, rules, {}, position);
  }

  [[nodiscard]] Siege::State state() const {
    return from_plain<Siege::State>(position.expansions.at("siege"));
  }
  [[nodiscard]] Siege::Event wave() const {
    return from_plain<Siege::Event>(report.events.at(0).values);
  }

  template <class... Orders>
  void order(Seat seat, const Orders&... own) {
    OrderList& list = orders.lists[seat];
    list.insert(list.end(), std::initializer_list<Order>{to_order(own)...});
  }

  template <class... Orders>
  Codes refusals_of(const Orders&... own) {
    order(red, own...);
    return refusals(red);
  }
};

}  // namespace hexmarch::testing
