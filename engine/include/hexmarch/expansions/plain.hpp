#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include "hexmarch/grid.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/plain_value.hpp"

// Between an expansion's own types and plain values. They may be made of whole numbers, flags,
// strings, named enums, seats, turns, coordinates, optionals, vectors and types that list members.

namespace hexmarch {

namespace detail {

/// Where each of a type's members stands when they are sorted by name.
template <class T>
std::vector<std::size_t> places_by_name() {
  const T empty{};
  std::vector<std::string_view> names;
  T::members(empty, [&](std::string_view name, const auto& /*member*/) { names.push_back(name); });
  std::vector<std::size_t> places(names.size());
  std::ranges::transform(names, places.begin(), [&](std::string_view name) {
    return static_cast<std::size_t>(
        std::ranges::count_if(names, [&](auto other) { return other < name; }));
  });
  return places;
}

/// States and events name the same places turn after turn, so the latest are shared, not made anew.
inline PlainValue plain_coord(Coord place) {
  constexpr unsigned side = 64;
  thread_local std::vector<std::pair<Coord, Shared<PlainValue::List>>> latest(std::size_t{side} *
                                                                              side);
  auto& [known, pair] = latest[(static_cast<unsigned>(place.row) % side * side) +
                               (static_cast<unsigned>(place.column) % side)];
  if (known != place || pair->empty()) {
    known = place;
    pair = PlainValue::List{{std::int64_t{place.column}}, {std::int64_t{place.row}}};
  }
  return {pair};
}

}  // namespace detail

template <class T>
PlainValue to_plain(const T& value) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    return {value};
  } else if constexpr (IsPlainList<T>) {
    return {value.plain};
  } else if constexpr (std::is_integral_v<T>) {
    return {static_cast<std::int64_t>(value)};
  } else if constexpr (NamedEnum<T>) {
    return {std::string(names_of(value).at(static_cast<std::size_t>(value)))};
  } else if constexpr (std::is_same_v<T, Seat> || std::is_same_v<T, Turn>) {
    return to_plain(value.number);
  } else if constexpr (std::is_same_v<T, Hex>) {
    return to_plain(value.index);
  } else if constexpr (std::is_same_v<T, Coord>) {
    return detail::plain_coord(value);
  } else if constexpr (IsOptional<T>) {
    return value ? to_plain(*value) : PlainValue{};
  } else if constexpr (IsVector<T>) {
    if (value.empty()) return {Shared<PlainValue::List>()};
    PlainValue::List items;
    items.reserve(value.size());
    for (const auto& item : value) items.push_back(to_plain(item));
    return {std::move(items)};
  } else {
    static const std::vector<std::size_t> places = detail::places_by_name<T>();
    PlainValue::Object members(places.size());
    auto place = places.begin();
    T::members(value, [&](std::string_view name, const auto& member) {
      members[*place].name = name;
      members[*place++].value = to_plain(member);
    });
    return {std::move(members)};
  }
}

/// For what `to_plain` made. A member that is missing keeps its default, so one may be added to a
/// type at any time. Throws if the value is of another type.
template <class T>
T from_plain(const PlainValue& plain) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    return std::get<T>(plain.content);
  } else if constexpr (IsPlainList<T>) {
    return {std::get<Shared<PlainValue::List>>(plain.content)};
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(std::get<std::int64_t>(plain.content));
  } else if constexpr (NamedEnum<T>) {
    const auto& names = names_of(T{});
    const auto name = std::ranges::find(names, std::get<std::string>(plain.content));
    if (name == names.end()) throw std::runtime_error("a stored value has an unknown name");
    return static_cast<T>(name - names.begin());
  } else if constexpr (std::is_same_v<T, Seat> || std::is_same_v<T, Turn>) {
    return {from_plain<int>(plain)};
  } else if constexpr (std::is_same_v<T, Coord>) {
    const auto& pair = plain.list();
    return {from_plain<int>(pair.at(0)), from_plain<int>(pair.at(1))};
  } else if constexpr (IsOptional<T>) {
    if (std::holds_alternative<std::monostate>(plain.content)) return std::nullopt;
    return from_plain<typename T::value_type>(plain);
  } else if constexpr (IsVector<T>) {
    T items;
    items.reserve(plain.list().size());
    for (const PlainValue& item : plain.list())
      items.push_back(from_plain<typename T::value_type>(item));
    return items;
  } else {
    T value{};
    const auto& members = plain.object();
    static const std::vector<std::size_t> places = detail::places_by_name<T>();
    // Members are only ever added, so a value with all of them has each in its usual place.
    const bool is_whole = members.size() == places.size();
    auto place = places.begin();
    T::members(value, [&]<class Member>(std::string_view name, Member& member) {
      const auto found = is_whole ? members.begin() + static_cast<std::ptrdiff_t>(*place++)
                                  : std::ranges::find(members, name, &PlainValue::Member::name);
      if (found != members.end()) member = from_plain<Member>(found->value);
    });
    return value;
  }
}

/// A list that turns add to but do not read, such as a log. It stays in plain values, so that no
/// turn has to convert it.
template <class Item>
struct PlainList {
  using item_type = Item;

  Shared<PlainValue::List> plain;

  [[nodiscard]] int size() const { return static_cast<int>(plain->size()); }
  [[nodiscard]] std::vector<Item> items() const { return from_plain<std::vector<Item>>({plain}); }
  void set(const std::vector<Item>& all) { *this = from_plain<PlainList>(to_plain(all)); }

  /// Keeps only the last `most`.
  void add(const Item& item, int most) {
    PlainValue::List kept(plain->end() - std::min(size(), most - 1), plain->end());
    kept.push_back(to_plain(item));
    plain = std::move(kept);
  }
};

/// One of an expansion's own orders, as it goes into a seat's list.
template <class Own>
ExpansionOrder to_order(const Own& order) {
  return ExpansionOrderContent{std::string(Own::type), to_plain(order)};
}

}  // namespace hexmarch
