#pragma once

#include "hexmarch/detail/order_checks.hpp"
#include "hexmarch/voyage/sailing.hpp"

// Judging the ship's orders, and what they do at once.
namespace hexmarch::voyage {

/// Null if there is none of that kind. The items are orders, or numbered ones.
template <class Kind, class Item>
const Kind* order_in(const std::vector<Item>& items) {
  for (const Item& item : items) {
    const Kind* found = nullptr;
    if constexpr (std::is_same_v<Item, Voyage::Order>)
      found = std::get_if<Kind>(&item);
    else
      found = std::get_if<Kind>(&item.order);
    if (found != nullptr) return found;
  }
  return nullptr;
}

inline void set_rig(Ship& ship, const Voyage::Rig& rig) {
  ship.pace = rig.pace;
  ship.stations = rig.stations;
  std::ranges::sort(ship.stations);
}

/// Sets the course and the rig.
template <class Item>
void take_standing_orders(Ship& ship, const std::vector<Item>& orders) {
  if (const auto* const rig = order_in<Voyage::Rig>(orders)) set_rig(ship, *rig);
  if (const auto* const sail = order_in<Voyage::Sail>(orders)) ship.course = sail->to;
  if (ship.course == ship.hex) ship.course.reset();
}

/// The choice that some legal orders make in an open dialogue.
template <class Item>
const Choice& choice_in(const Scene& scene, const std::vector<Item>& orders) {
  const auto* const choose = order_in<Voyage::Choose>(orders);
  return choose != nullptr ? *find_by_id(scene.choices, choose->choice) : scene.safe_choice();
}

inline bool is_on_land(const Map& map, Hex hex) { return map.terrain(hex) != Terrain::sea; }

/// Of a barrage at land.
inline Effect strike_of(const Map& map, const Content& content, const Ship& ship,
                        const Voyage::Fire& fire) {
  return {.kind = EffectKind::strike,
          .hexes = map.grid().within(map.grid().at(fire.at), content.ship.blast),
          .seats = {ship.seat},
          .amount = content.of(fire.weapon).shots,
          .chance = shot_chance(content, ship)};
}

namespace detail {

using hexmarch::detail::Fault;

/// Judges each order by the ship at the start of the turn, with the list's own rig.
class OrderJudge {
 public:
  OrderJudge(const Map& map, const Content& content, const Ship& ship)
      : map_(map), content_(content), ship_(ship) {}

  std::optional<Fault> operator()(const Voyage::Sail& sail) const {
    const std::optional<Hex> hex = map_.grid().find(sail.to);
    if (hex && map_.derived<Sea>().has(*hex)) return std::nullopt;
    return Fault{"not_the_sea", Text("server.voyage.notTheSea", {{"hex", to_string(sail.to)}})};
  }

  std::optional<Fault> operator()(const Voyage::Rig& rig) const {
    const auto is_repeated = [&](Station one) { return std::ranges::count(rig.stations, one) > 1; };
    if (rig.stations.size() <= station_names.size() &&
        std::ranges::none_of(rig.stations, is_repeated))
      return std::nullopt;
    return Fault{"bad_rig", Text("server.voyage.stationTwice")};
  }

  std::optional<Fault> operator()(const Voyage::Fire& fire) const {
    const Grid& grid = map_.grid();
    const std::optional<Hex> hex = grid.find(fire.at);
    if (!hex || grid.distance(grid.at(ship_.hex), *hex) > content_.ship.reach) {
      return Fault{"out_of_reach",
                   Text("server.voyage.outOfReach", {{"hex", to_string(fire.at)},
                                                     {"ship", to_string(ship_.hex)},
                                                     {"reach", content_.ship.reach}})};
    }
    if (content_.of(fire.weapon).barrages && ship_.barrages[fire.weapon] == 0) {
      return Fault{"no_barrages",
                   Text("server.voyage.noBarrages", {{"weapon", name_of(fire.weapon)}})};
    }
    if (fire.weapon == Weapon::mortar && !is_on_land(map_, *hex))
      return Fault{"land_only", Text("server.voyage.landOnly")};
    return std::nullopt;
  }

  std::optional<Fault> operator()(const Voyage::Choose& choose) const {
    if (!ship_.dialogue) return Fault{"no_such_choice", Text("server.voyage.noDialogue")};
    const std::vector<Choice>& choices = scene_of(content_, *ship_.dialogue).choices;
    if (const Choice* const choice = find_by_id(choices, choose.choice)) {
      const std::optional<Closed> closed = find_lack(ship_, choice->needs, choice->cost);
      if (!closed) return std::nullopt;
      return Fault{"choice_closed",
                   Text("server.voyage.choiceClosed", {{"lacks", name_of(closed->lacks)},
                                                       {"name", closed->name},
                                                       {"least", closed->least}})};
    }
    std::string ids;
    for (const Choice& choice : choices) (ids += ids.empty() ? "" : ", ") += choice.id;
    return Fault{"no_such_choice", Text("server.voyage.noSuchChoice", {{"choices", ids}})};
  }

 private:
  const Map& map_;
  const Content& content_;
  const Ship& ship_;
};

}  // namespace detail

inline void check(Voyage, const Drafting<Voyage>& draft, Problems& problems) {
  if (draft.orders.empty()) return;
  if (!draft.seen.ship || !draft.seen.ship->is_afloat()) {
    for (const auto& one : draft.orders)
      problems.add(one.index, "no_ship", Text("server.voyage.noShip"));
    return;
  }
  std::array<int, std::variant_size_v<Voyage::Order>> given{};
  for (const auto& one : draft.orders) ++given.at(one.order.index());

  Ship ship = *draft.seen.ship;
  const detail::OrderJudge judge(draft.at.map, content_of(draft.rules.version), ship);
  const auto* const rig = order_in<Voyage::Rig>(draft.orders);
  if (given.at(Voyage::Order(Voyage::Rig{}).index()) == 1 && !judge(*rig)) set_rig(ship, *rig);
  for (const auto& [index, order] : draft.orders) {
    if (given.at(order.index()) > 1) {
      const auto type = std::visit([](const auto& kind) { return kind.type; }, order);
      problems.add(index, "repeated_order", Text("server.voyage.repeatedOrder", {{"type", type}}));
    } else if (const auto fault = std::visit(judge, order)) {
      problems.add(index, fault->code, fault->message);
    }
  }
}

}  // namespace hexmarch::voyage
