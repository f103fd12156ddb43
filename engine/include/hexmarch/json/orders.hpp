#pragma once

#include <array>
#include <charconv>
#include <span>
#include <string_view>

#include "hexmarch/check.hpp"
#include "hexmarch/dice.hpp"
#include "hexmarch/json/map.hpp"

namespace hexmarch {

/// Reads only the form; whether the order is legal is for check_orders to say.
inline Order read_order(const Reader& from) {
  constexpr std::array<std::string_view, 3> types{"deploy", "move", "scout"};
  const std::string_view type = types.at(from["type"].choice(types));
  if (type == "deploy") {
    from.allow_only({"type", "hex", "armies"});
    return Deploy{read_coord(from["hex"]), from["armies"].integer()};
  }
  if (type == "move") {
    from.allow_only({"type", "from", "to", "armies"});
    return Move{read_coord(from["from"]), read_coord(from["to"]), from["armies"].integer()};
  }
  from.allow_only({"type", "from", "to"});
  return Scout{read_coord(from["from"]), read_coord(from["to"])};
}

inline OrderList read_order_list(const Reader& from) {
  OrderList list;
  for (const Reader& order : from.items(max_orders)) list.push_back(read_order(order));
  return list;
}

/// Reads the members `orders`, which is lists by seat, and `resignations`. Both are optional.
inline TurnOrders read_turn_orders(const Reader& from) {
  TurnOrders orders;
  if (const auto lists = from.find("orders")) {
    for (const auto& [name, list] : lists->members()) {
      Seat seat;
      std::from_chars(name.data(), name.data() + name.size(), seat.number);
      if (seat <= nobody || seat.number > max_seats || std::to_string(seat.number) != name) {
        list.fail(Text("server.input.notASeat"));
      }
      orders.lists[seat] = read_order_list(list);
    }
  }
  if (const auto seats = from.find("resignations")) {
    for (const Reader& seat : seats->items(max_seats)) orders.resignations.insert(read_seat(seat));
  }
  return orders;
}

inline Seed read_seed(const Reader& from) {
  if (const auto seed = parse_seed(from.text())) return *seed;
  from.fail(Text("server.input.badSeed"));
}

inline Json write_order(const Order& order) {
  if (const auto* deploy = std::get_if<Deploy>(&order)) {
    return {{"type", "deploy"}, {"hex", write_coord(deploy->hex)}, {"armies", deploy->armies}};
  }
  if (const auto* move = std::get_if<Move>(&order)) {
    return {{"type", "move"},
            {"from", write_coord(move->from)},
            {"to", write_coord(move->to)},
            {"armies", move->armies}};
  }
  const auto& scout = std::get<Scout>(order);
  return {{"type", "scout"}, {"from", write_coord(scout.from)}, {"to", write_coord(scout.to)}};
}

inline Json write_order_list(std::span<const Order> list) { return write_each(list, write_order); }

/// `format` puts a Text into words.
template <class Format>
Json write_problems(std::span<const Problem> problems, Format format) {
  return write_each(problems, [&](const Problem& problem) {
    return Json{{"seat", problem.seat.number},
                {"code", name_of(problem.code)},
                {"message", format(problem.message)},
                {"orders", problem.orders}};
  });
}

}  // namespace hexmarch
