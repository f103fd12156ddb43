#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexmarch/detail/merge.hpp"
#include "hexmarch/detail/order_sums.hpp"
#include "hexmarch/detail/words.hpp"
#include "hexmarch/problem.hpp"

namespace hexmarch::detail {

struct Fault {
  Code code;
  std::string message;
};

inline std::optional<Fault> check_count(int armies) {
  if (armies >= 1) return std::nullopt;
  return Fault{Code::bad_count, "An order needs at least 1 army."};
}

inline std::optional<Fault> check_on_map(const Situation& at, Coord place) {
  if (at.map.grid().find(place)) return std::nullopt;
  return Fault{Code::off_map, to_string(place) + " lies outside the map."};
}

inline std::optional<Fault> check_owned(const Situation& at, Coord place) {
  if (at.owns(at.map.grid().at(place))) return std::nullopt;
  return Fault{Code::not_yours, to_string(place) + " is not yours."};
}

inline std::optional<Fault> check_route(const Situation& at, const Move& move) {
  const Hex from = at.map.grid().at(move.from);
  const Hex to = at.map.grid().at(move.to);
  if (!at.map.passable(to)) {
    return Fault{Code::impassable, to_string(move.to) + " is " +
                                       terrain_in_words(at.map.terrain(to)) +
                                       ", which armies cannot enter."};
  }
  if (at.teammate_owns(to)) {
    return Fault{Code::teammate_hex, to_string(move.to) + " is your teammate's."};
  }
  if (is_march(at.map, at.view, from, to)) return std::nullopt;
  if (!at.map.has_lane(from, to)) {
    return Fault{Code::out_of_reach,
                 "Armies on " + to_string(move.from) + " cannot reach " + to_string(move.to) +
                     ". Choose another hex in or next to their block, or follow a sea lane."};
  }
  if (is_landing_defended(at.view, at.seat, to)) {
    return Fault{Code::landing_defended,
                 "Another player's armies guard " + to_string(move.to) + ", so none can land."};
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
  if (!at.rules.fog) return Fault{Code::not_allowed, "Scouts are allowed only in a game with fog."};
  if (auto fault = check_on_map(at, scout.from)) return fault;
  if (auto fault = check_on_map(at, scout.to)) return fault;
  if (auto fault = check_owned(at, scout.from)) return fault;
  const Grid& grid = at.map.grid();
  if (grid.distance(grid.at(scout.from), grid.at(scout.to)) <= at.rules.scouts.range) return {};
  return Fault{Code::out_of_reach, "A scout goes at most " + std::to_string(at.rules.scouts.range) +
                                       " hexes. " + to_string(scout.to) + " is too far."};
}

inline std::optional<Fault> check_order(const Situation& at, const Order& order) {
  return std::visit([&](const auto& kind) { return check_alone(at, kind); }, order);
}

inline Fault over_capacity(const Situation& at, Coord place, OrderSums::Sum room) {
  return {Code::over_capacity, "A hex holds " + armies_in_words(at.rules.cap) + ". That is " +
                                   std::to_string(-room) + " too many for " + to_string(place) +
                                   "."};
}

inline std::vector<Fault> check_sums(const Situation& at, const OrderSums& sums,
                                     const Order& order) {
  const Grid& grid = at.map.grid();
  std::vector<Fault> faults;
  const auto check_leaving = [&](Coord from) {
    const auto left = sums.staying(grid.at(from));
    if (left >= 0) return;
    faults.push_back({Code::not_enough_armies, "More armies leave " + to_string(from) +
                                                   " than it has. Send " + std::to_string(-left) +
                                                   " fewer."});
  };

  if (const auto* deploy = std::get_if<Deploy>(&order)) {
    const Hex hex = grid.at(deploy->hex);
    if (const auto left = sums.reinforcements_left(hex); left < 0) {
      faults.push_back({Code::not_enough_reinforcements,
                        "The block of " + to_string(deploy->hex) + " can deploy " +
                            armies_in_words(at.view.blocks.of(hex).reinforcements()) + ". Deploy " +
                            std::to_string(-left) + " fewer."});
    }
    if (const auto room = sums.room_to_deploy(hex); room < 0) {
      faults.push_back(over_capacity(at, deploy->hex, room));
    }
  } else if (const auto* move = std::get_if<Move>(&order)) {
    check_leaving(move->from);
    if (const auto room = sums.room_to_arrive(grid.at(move->to)); room < 0) {
      faults.push_back(over_capacity(at, move->to, room));
    }
  } else if (const auto* scout = std::get_if<Scout>(&order)) {
    check_leaving(scout->from);
    if (sums.scouts_left() < 0) {
      faults.push_back(
          {Code::too_many_scouts,
           "Send at most " + std::to_string(at.rules.scouts.per_turn) + " scouts a turn."});
    }
  }
  return faults;
}

inline Coord origin_of(const Deploy& deploy) { return deploy.hex; }
inline Coord origin_of(const Move& move) { return move.from; }
inline Coord origin_of(const Scout& scout) { return scout.from; }

/// A list's orders with their indexes, by the hex that they start on. Taken so, they read a large
/// map from end to end instead of at random, which suits the processor's caches.
inline std::vector<std::pair<Order, int>> in_map_order(const Grid& grid,
                                                       std::span<const Order> list) {
  std::vector<std::pair<Hex, int>> places;
  places.reserve(list.size());
  for (int index = 0; const Order& order : list) {
    const Coord origin = std::visit([](const auto& kind) { return origin_of(kind); }, order);
    places.emplace_back(grid.find(origin).value_or(Hex{}), index++);
  }
  sort_by_hex(places, std::identity{});

  std::vector<std::pair<Order, int>> orders;
  orders.reserve(list.size());
  for (const auto& [hex, index] : places)
    orders.emplace_back(list[static_cast<std::size_t>(index)], index);
  return orders;
}

}  // namespace hexmarch::detail
