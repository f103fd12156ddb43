#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexmarch/detail/merge.hpp"
#include "hexmarch/detail/order_sums.hpp"
#include "hexmarch/problem.hpp"

namespace hexmarch::detail {

struct Fault {
  std::string_view code;
  Text message;
};

inline std::optional<Fault> check_count(int armies) {
  if (armies >= 1) return std::nullopt;
  return Fault{"bad_count", Text("server.orders.badCount")};
}

inline std::optional<Fault> check_on_map(const Situation& at, Coord place) {
  if (at.map.grid().find(place)) return std::nullopt;
  return Fault{"off_map", Text("server.orders.offMap", {{"hex", to_string(place)}})};
}

inline std::optional<Fault> check_owned(const Situation& at, Coord place) {
  if (at.owns(at.map.grid().at(place))) return std::nullopt;
  return Fault{"not_yours", Text("server.orders.notYours", {{"hex", to_string(place)}})};
}

inline std::optional<Fault> check_route(const Situation& at, const Move& move) {
  const Hex from = at.map.grid().at(move.from);
  const Hex to = at.map.grid().at(move.to);
  if (!at.map.passable(to)) {
    return Fault{"impassable",
                 Text("server.orders.impassable",
                      {{"hex", to_string(move.to)}, {"terrain", name_of(at.map.terrain(to))}})};
  }
  if (at.teammate_owns(to)) {
    return Fault{"teammate_hex", Text("server.orders.teammateHex", {{"hex", to_string(move.to)}})};
  }
  if (is_march(at.map, at.view, from, to)) return std::nullopt;
  if (!at.map.has_lane(from, to)) {
    return Fault{"out_of_reach", Text("server.orders.outOfReach", {{"from", to_string(move.from)},
                                                                   {"to", to_string(move.to)}})};
  }
  if (!may_land(at, to)) {
    return Fault{"landing_defended",
                 Text("server.orders.landingDefended", {{"hex", to_string(move.to)}})};
  }
  return std::nullopt;
}

inline std::optional<Fault> check_alone(const Situation& at, const Deploy& deploy) {
  if (auto fault = check_count(deploy.armies)) return fault;
  if (auto fault = check_on_map(at, deploy.hex)) return fault;
  return check_owned(at, deploy.hex);
}

inline std::optional<Fault> check_alone(const Situation& at, const Move& move) {
  if (auto fault = check_count(move.armies)) return fault;
  if (auto fault = check_on_map(at, move.from)) return fault;
  if (auto fault = check_on_map(at, move.to)) return fault;
  if (auto fault = check_owned(at, move.from)) return fault;
  return check_route(at, move);
}

inline std::optional<Fault> check_alone(const Situation& at, const Scout& scout) {
  if (!at.rules.fog) return Fault{"not_allowed", Text("server.orders.scoutWithoutFog")};
  if (auto fault = check_on_map(at, scout.from)) return fault;
  if (auto fault = check_on_map(at, scout.to)) return fault;
  if (auto fault = check_owned(at, scout.from)) return fault;
  const Grid& grid = at.map.grid();
  if (grid.distance(grid.at(scout.from), grid.at(scout.to)) <= at.rules.scouts.range) return {};
  return Fault{"out_of_reach",
               Text("server.orders.scoutOutOfReach",
                    {{"range", at.rules.scouts.range}, {"hex", to_string(scout.to)}})};
}

inline std::optional<Fault> check_order(const Situation& at, const ClassicOrder& order) {
  return std::visit([&](const auto& kind) { return check_alone(at, kind); }, order);
}

inline Fault over_capacity(const Situation& at, Coord place, OrderSums::Sum room) {
  return {"over_capacity",
          Text("server.orders.overCapacity",
               {{"cap", at.rules.cap}, {"excess", -room}, {"hex", to_string(place)}})};
}

inline std::vector<Fault> check_sums(const Situation& at, const OrderSums& sums,
                                     const ClassicOrder& order) {
  const Grid& grid = at.map.grid();
  std::vector<Fault> faults;
  const auto check_leaving = [&](Coord from) {
    const auto left = sums.staying(grid.at(from));
    if (left >= 0) return;
    faults.push_back({"not_enough_armies", Text("server.orders.notEnoughArmies",
                                                {{"hex", to_string(from)}, {"excess", -left}})});
  };

  const auto check_deploy = [&](const Deploy& deploy) {
    const Hex hex = grid.at(deploy.hex);
    if (const auto left = sums.reinforcements_left(hex); left < 0) {
      faults.push_back(
          {"not_enough_reinforcements", Text("server.orders.notEnoughReinforcements",
                                             {{"hex", to_string(deploy.hex)},
                                              {"armies", at.view.blocks.of(hex).reinforcements()},
                                              {"excess", -left}})});
    }
    if (const auto room = sums.room_to_deploy(hex); room < 0) {
      faults.push_back(over_capacity(at, deploy.hex, room));
    }
  };
  const auto check_move = [&](const Move& move) {
    check_leaving(move.from);
    if (const auto room = sums.room_to_arrive(grid.at(move.to)); room < 0) {
      faults.push_back(over_capacity(at, move.to, room));
    }
  };
  const auto check_scout = [&](const Scout& scout) {
    check_leaving(scout.from);
    if (sums.scouts_left() < 0) {
      faults.push_back({"too_many_scouts",
                        Text("server.orders.tooManyScouts", {{"most", at.rules.scouts.per_turn}})});
    }
  };
  std::visit(Overloaded{check_deploy, check_move, check_scout}, order);
  return faults;
}

inline Coord origin_of(const Deploy& deploy) { return deploy.hex; }
inline Coord origin_of(const Move& move) { return move.from; }
inline Coord origin_of(const Scout& scout) { return scout.from; }

/// A list's classic orders with their indexes, by the hex that they start on. Taken so, they read a
/// large map from end to end instead of at random, which suits the processor's caches.
inline std::vector<std::pair<ClassicOrder, int>> in_map_order(const Grid& grid,
                                                              std::span<const Order> list) {
  std::vector<std::pair<Hex, int>> places;
  places.reserve(list.size());
  for (int index = 0; const Order& order : list) {
    visit_classic(order, [&](const auto& kind) {
      places.emplace_back(grid.find(origin_of(kind)).value_or(Hex{}), index);
    });
    ++index;
  }
  sort_by_hex(places, std::identity{});

  std::vector<std::pair<ClassicOrder, int>> orders;
  orders.reserve(list.size());
  for (const auto& place : places) {
    visit_classic(list[static_cast<std::size_t>(place.second)],
                  [&](const auto& kind) { orders.emplace_back(kind, place.second); });
  }
  return orders;
}

}  // namespace hexmarch::detail
