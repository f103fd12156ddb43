#pragma once

#include <set>

#include "hexmarch/economy/production.hpp"

// Checking what a game is started from, and starting it.
namespace hexmarch::economy {

inline void validate(Economy, const Economy::Rules& rules) {
  hexmarch::detail::require_between("most_gold", rules.most_gold, 0, 500);
}

inline void validate(Economy, const Economy::Rules& rules, const Economy::Setup& setup) {
  hexmarch::detail::require_between("gold", setup.gold, 0, rules.most_gold);
}

inline void validate_map(Economy, const Map& map) {
  const auto count =
      std::ranges::count_if(map.land(), [&](Hex hex) { return is_town_or_city(map, hex); });
  if (count == 0) throw InvalidInput(Text("server.economy.noTown"));
  if (count > most_towns_and_cities)
    throw InvalidInput(
        Text("server.economy.tooManyTowns", {{"most", most_towns_and_cities}, {"count", count}}));
}

/// A scenario's state, against itself and the position.
class StateCheck {
 public:
  StateCheck(const Map& map, const Position& position, const Content& content,
             const Economy::State& state)
      : grid_(map.grid()), position_(position), content_(content), state_(state) {}

  void run() const {
    Hex before{-1};
    for (const Settlement& one : state_.settlements) {
      require(std::exchange(before, grid_.at(one.hex)) < grid_.at(one.hex), "settlements");
      require(one.holder.value_or(nobody) == position_.owners[before], "holder");
      require_between("people", one.people, content_.people.least, content_.people.city_most);
      check_focus(one.focus.value_or(Focus{}));
    }
    for (std::set<int> ids; const Unit& unit : state_.units) {
      const Thing* const thing = content_.thing(unit.kind);
      require(thing != nullptr && thing->is_unit(), "kind");
      require(ids.insert(unit.id).second && unit.id / 10 == unit.seat.number, "id");
      require(unit.seat != nobody && position_.owners[grid_.at(unit.hex)] == unit.seat, "hex");
    }
    for (const Stores& stores : state_.stores) check_stores(stores);
    for (const Prices& one : state_.market)
      require(content_.good(one.good) != nullptr && one.prices.size() == one.lots.size(), "market");
    for (const Prices& one : state_.market) {
      const Good& good = *content_.good(one.good);
      for (const int price : one.prices) require_between("prices", price, good.floor, good.ceiling);
    }
  }

 private:
  static void require(bool holds, const char* member) {
    if (!holds) throw InvalidInput(Text("server.economy.badState", {{"member", member}}));
  }
  static void require_between(const char* name, int value, int least, int most) {
    hexmarch::detail::require_between(name, value, least, most);
  }

  static void check_focus(const Focus& focus) {
    for (const int share : {focus.grow, focus.farm, focus.mine, focus.build})
      require_between("focus", share, 0, 10);
    if (focus.grow + focus.farm + focus.mine + focus.build != 10)
      throw InvalidInput(Text("server.economy.badFocus"));
  }

  void check_stores(const Stores& stores) const {
    require(stores.seat != nobody && stores_of(state_, stores.seat) == &stores, "seat");
    for (const int amount : {stores.cash, stores.food, stores.minerals})
      require_between("stores", amount, 0, most_cash);
    check_focus(stores.focus);
    require(std::ssize(stores.queue) <= content_.limits.queue, "queue");
    for (const Queued& one : stores.queue) {
      const Thing* const thing = content_.thing(one.thing);
      require(thing != nullptr && settlement_at(state_, one.hex) != nullptr, "queue");
      require_between("progress", one.progress, 0, thing->work - 1);
    }
    for (const Delivery& one : stores.deliveries) {
      require(content_.good(one.good) != nullptr &&
                  (content_.thing(one.good) != nullptr) == one.hex.has_value(),
              "deliveries");
      require_between("amount", one.amount, 1, content_.limits.lots);
      require(!one.hex || grid_.find(*one.hex).has_value(), "deliveries");
    }
    require_between("units", count_units(content_, state_, stores), 0, content_.limits.units);
  }

  const Grid& grid_;
  const Position& position_;
  const Content& content_;
  const Economy::State& state_;
};

inline void validate(Economy, const Map& map, const Position& position, const Economy::Rules& rules,
                     const Economy::State& state) {
  StateCheck(map, position, content_of(rules.version), state).run();
}

inline bool adopt_style(Economy, const Economy::Rules& /*rules*/, std::string_view style,
                        Economy::Setup& setup) {
  const auto* const found = std::ranges::find(style_names, style);
  if (found == style_names.end()) return false;
  setup.style = static_cast<Style>(found - style_names.begin());
  return true;
}

inline Economy::State start(Economy, const Starting<Economy>& game) {
  validate_map(Economy{}, game.map);
  const Content& content = content_of(game.rules.version);
  Economy::State state;
  for (const Seat seat : seats_still_in(game.position)) {
    const auto& first = content.stores;
    state.stores.push_back({.seat = seat,
                            .cash = first.cash + game.setup_of(seat).gold,
                            .food = first.food,
                            .minerals = first.minerals,
                            .style = game.setup_of(seat).style});
  }
  for (const Hex hex : game.map.land()) {
    if (!is_town_or_city(game.map, hex)) continue;
    Settlement& one = state.settlements.emplace_back(new_settlement(game.map, content, hex));
    if (game.position.owners[hex] != nobody) one.holder = game.position.owners[hex];
  }
  for (const Good& good : content.goods) state.market.push_back({good.id});
  return state;
}

}  // namespace hexmarch::economy
