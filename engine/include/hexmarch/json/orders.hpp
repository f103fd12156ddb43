#pragma once

#include <array>
#include <charconv>
#include <span>
#include <string_view>

#include "hexmarch/dice.hpp"
#include "hexmarch/json/expansions.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/problem.hpp"

namespace hexmarch {

/// Reads only the form; whether the order is legal is for check_orders to say.
inline Order read_order(const Reader& from) {
  static const std::vector<std::string_view> types = [] {
    std::vector<std::string_view> all;
    for_each_kind<ClassicOrder>(
        [&]<class Kind>(const Kind& /*empty*/) { all.push_back(Kind::type); });
    std::ranges::copy(expansion_order_types(), std::back_inserter(all));
    return all;
  }();
  const std::string_view type = types.at(from["type"].choice(types));
  std::optional<Order> classic;
  for_each_kind<ClassicOrder>([&]<class Kind>(const Kind& /*empty*/) {
    if (type == Kind::type) classic = detail::read_order_of_kind<Kind>(from);
  });
  return classic ? *classic : read_expansion_order(from, type);
}

inline OrderList read_order_list(const Reader& from) {
  OrderList list;
  for (const Reader& order : from.items(max_orders)) list.push_back(read_order(order));
  return list;
}

/// Calls `visit(seat, value)` for each member of an object whose names are seats.
template <class Visit>
void read_by_seat(const Reader& from, Visit visit) {
  for (const auto& [name, value] : from.members()) {
    Seat seat;
    std::from_chars(name.data(), name.data() + name.size(), seat.number);
    if (seat <= nobody || seat.number > max_seats || std::to_string(seat.number) != name)
      value.fail(Text("server.input.notASeat"));
    visit(seat, value);
  }
}

/// Reads the members `orders`, which is lists by seat, and `resignations`. Both are optional.
inline TurnOrders read_turn_orders(const Reader& from) {
  TurnOrders orders;
  if (const auto lists = from.find("orders")) {
    read_by_seat(
        *lists, [&](Seat seat, const Reader& list) { orders.lists[seat] = read_order_list(list); });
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
  const auto with_type = [](Json json, std::string_view type) {
    json.emplace("type", type);
    return json;
  };
  return std::visit(Overloaded{[&](const ExpansionOrder& one) {
                                 Json json = Json::object();
                                 for (const auto& [name, value] : one->values.object()) {
                                   if (value != PlainValue{}) json[name] = write_plain(value);
                                 }
                                 return with_type(std::move(json), one->type);
                               },
                               [&]<class Kind>(const Kind& one) {
                                 return with_type(write_value(one), Kind::type);
                               }},
                    order);
}

inline Json write_order_list(std::span<const Order> list) { return write_each(list, write_order); }

/// `format` puts a Text into words.
template <class Format>
Json write_problems(std::span<const Problem> problems, Format format) {
  return write_each(problems, [&](const Problem& problem) {
    return Json{{"seat", problem.seat.number},
                {"code", problem.code},
                {"message", format(problem.message)},
                {"orders", problem.orders}};
  });
}

}  // namespace hexmarch
