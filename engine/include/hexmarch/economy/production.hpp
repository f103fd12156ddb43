#pragma once

#include <algorithm>
#include <vector>

#include "hexmarch/economy/orders.hpp"

// One seat's deliveries, settlements' turn and caps. A turn and a forecast both go by this.
namespace hexmarch::economy {

inline Settlement new_settlement(const Map& map, const Content& content, Hex hex) {
  const bool is_city = map.terrain(hex) == Terrain::city;
  return {map.grid().coord(hex), is_city ? content.people.city : content.people.town};
}

inline int tax_of(const Content& content, const Settlement& place) {
  return place.people / content.rates.taxpayers * (place.bank ? 2 : 1);
}

inline Economy::Yield yield_of(const Map& map, const Content& content, const Settlement& place,
                               const Focus& focus) {
  const Hex hex = map.grid().at(place.hex);
  Economy::Yield yield{place.hex, content.land.soil, content.land.ore};
  for (int direction = 0; !map.is_inland(hex) && direction < Grid::direction_count; ++direction) {
    const std::optional<Hex> next = map.grid().step(hex, direction);
    if (next && map.terrain(*next) == Terrain::sea) yield.soil = content.land.soil_by_sea;
    if (next && map.terrain(*next) == Terrain::mountain) yield.ore = content.land.ore_by_mountain;
  }
  const int people = place.people;
  const int most =
      map.terrain(hex) == Terrain::city ? content.people.city_most : content.people.town_most;
  yield.food = (people * focus.farm * yield.soil / 100) - (people / content.rates.eaters);
  yield.minerals = people * focus.mine * yield.ore / 100;
  yield.work = people * focus.build * content.rates.work / 100;
  yield.tax = tax_of(content, place);
  yield.growth = std::max(0, std::min(most - people, people * focus.grow / content.rates.growth));
  return yield;
}

/// Of equally near ones, the lower index. Null if `accepts` takes none.
template <class Accepts>
const Settlement* nearest_settlement(const Grid& grid, const Economy::State& state, Coord to,
                                     Accepts accepts) {
  const Settlement* nearest = nullptr;
  const auto distance = [&](const Settlement& one) {
    return grid.distance(grid.at(one.hex), grid.at(to));
  };
  for (const Settlement& one : state.settlements) {
    if (accepts(one) && (nearest == nullptr || distance(one) < distance(*nearest))) nearest = &one;
  }
  return nearest;
}

inline void add_unit(Economy::State& state, Seat seat, const std::string& kind, Coord hex) {
  int id = (10 * seat.number) + 1;
  while (std::ranges::count(state.units, id, &Unit::id) > 0) ++id;
  state.units.insert(std::ranges::upper_bound(state.units, id, {}, &Unit::id),
                     {id, seat, kind, hex, Stance::stand});
}

inline void add_settlement(Economy::State& state, const Settlement& added) {
  const auto place =
      std::ranges::lower_bound(state.settlements, by_index(added.hex), {},
                               [](const Settlement& one) { return by_index(one.hex); });
  state.settlements.insert(place, added);
}

inline int& store_of(Stores& stores, std::string_view good) {
  return good == "food" ? stores.food : stores.minerals;
}

class Production {
 public:
  Production(const Map& map, const Content& content, Economy::State& state, Stores& stores)
      : map_(map), content_(content), state_(state), stores_(stores) {
    held_.reserve(state.settlements.size());
    for (Settlement& one : state.settlements) {
      if (one.holder == stores.seat) held_.push_back(&one);
    }
    yields_.reserve(held_.size());
  }

  /// Gives what happened, for the seat's team.
  std::vector<Economy::Event> play(Turn turn, int hired) {
    events_.clear();
    deliver(turn);
    yields_.clear();
    for (const Settlement* one : held_)
      yields_.push_back(yield_of(map_, content_, *one, one->focus.value_or(stores_.focus)));
    const auto units = std::ranges::count(state_.units, stores_.seat, &Unit::seat);
    stores_.food +=
        total(&Economy::Yield::food) - (static_cast<int>(units) * content_.rates.unit_food);
    stores_.hungry = stores_.food < 0;
    if (stores_.hungry)
      events_.push_back({EventKind::hungry, stores_.seat, "food", {}, -stores_.food});
    stores_.food = std::max(0, stores_.food);
    stores_.minerals += total(&Economy::Yield::minerals);
    build(total(&Economy::Yield::work) + hired);
    stores_.cash = std::min(most_cash, stores_.cash + content_.stores.income + tax());
    grow();
    for (const char* const good : {"food", "minerals"}) {
      const int wasted = store_of(stores_, good) - cap();
      if (wasted <= 0) continue;
      store_of(stores_, good) -= wasted;
      events_.push_back({EventKind::wasted, stores_.seat, good, {}, wasted});
    }
    return std::move(events_);
  }

  /// Of the turn last played.
  [[nodiscard]] const std::vector<Economy::Yield>& yields() const { return yields_; }

  [[nodiscard]] int total(int Economy::Yield::* member) const {
    int sum = 0;
    for (const Economy::Yield& yield : yields_) sum += yield.*member;
    return sum;
  }

  [[nodiscard]] int cap() const {
    const auto silos =
        std::ranges::count_if(held_, [](const Settlement* one) { return one->silo; });
    return content_.stores.cap + (static_cast<int>(silos) * content_.stores.cap_per_silo);
  }

 private:
  /// A bank that has just been finished counts already.
  [[nodiscard]] int tax() const {
    int sum = 0;
    for (const Settlement* one : held_) sum += tax_of(content_, *one);
    return sum;
  }

  void deliver(Turn turn) {
    for (const Delivery& due : stores_.deliveries) {
      if (due.turn > turn) continue;
      Economy::Event event{EventKind::delivered, stores_.seat, due.good, {}, due.amount};
      if (!due.hex) {
        event.amount *= content_.limits.lot;
        store_of(stores_, due.good) += event.amount;
      } else {
        const auto is_held = [&](const Settlement& one) { return one.holder == stores_.seat; };
        const Settlement* const place = nearest_settlement(map_.grid(), state_, *due.hex, is_held);
        event.hex = place != nullptr ? place->hex : *due.hex;
        if (place == nullptr) event.kind = EventKind::lost;
        for (int left = due.amount; place != nullptr && left > 0; --left)
          add_unit(state_, stores_.seat, due.good, place->hex);
      }
      events_.push_back(std::move(event));
    }
    std::erase_if(stores_.deliveries, [&](const Delivery& due) { return due.turn <= turn; });
  }

  void build(int work) {
    if (stores_.queue.empty()) return;
    const int share = std::min(work, stores_.minerals) / static_cast<int>(stores_.queue.size());
    for (Queued& one : stores_.queue) {
      const Thing& thing = *content_.thing(one.thing);
      const int used = std::min(share, thing.work - one.progress);
      one.progress += used;
      stores_.minerals -= used;
      if (one.progress < thing.work) continue;
      if (thing.is_unit()) add_unit(state_, stores_.seat, thing.id, one.hex);
      if (thing.role == Role::silo) settlement_at(state_, one.hex)->silo = true;
      if (thing.role == Role::bank) settlement_at(state_, one.hex)->bank = true;
      events_.push_back({EventKind::built, stores_.seat, thing.id, one.hex, 1});
    }
    std::erase_if(stores_.queue, [&](const Queued& one) {
      return one.progress >= content_.thing(one.thing)->work;
    });
  }

  void grow() {
    for (std::size_t at = 0; at < held_.size(); ++at) {
      int& people = held_[at]->people;
      if (stores_.hungry)
        yields_[at].growth = std::max(content_.people.least, people - (people / 10)) - people;
      people += yields_[at].growth;
    }
  }

  const Map& map_;
  const Content& content_;
  Economy::State& state_;
  Stores& stores_;
  std::vector<Settlement*> held_;
  std::vector<Economy::Yield> yields_;
  std::vector<Economy::Event> events_;
};

}  // namespace hexmarch::economy
