#pragma once

#include <string>
#include <vector>

#include "hexmarch/grid.hpp"
#include "hexmarch/json/reader.hpp"
#include "hexmarch/plain_value.hpp"

// The engine's values to and from JSON, by their lists of members.

namespace hexmarch {

inline Coord read_coord(const Reader& from) {
  const Json& pair = from.json();
  if (!pair.is_array() || pair.size() != 2) from.fail(Text("server.input.notAHex"));
  const auto parts = from.items();
  return {parts[0].integer(), parts[1].integer()};
}

inline Hex read_hex(const Reader& from, const Grid& grid) {
  return from.blame([&] { return grid.at(read_coord(from)); });
}

inline Seat read_seat(const Reader& from) { return {from.integer(1, max_seats)}; }

/// What it means when an object lacks a member that is not optional.
enum class IfMissing : std::uint8_t { refuse, keep_default };

template <class T>
void read_into(const Reader& from, T& value, IfMissing if_missing);

template <HasMembers T>
std::vector<std::string_view> member_names(std::vector<std::string_view> before = {}) {
  const T empty{};
  T::members(empty, [&](const char* name, const auto& /*member*/) { before.emplace_back(name); });
  return before;
}

/// Ignores any other member.
template <HasMembers T>
void read_members(const Reader& from, T& value, IfMissing if_missing) {
  T::members(value, [&]<class Member>(const char* name, Member& member) {
    const bool is_required = if_missing == IfMissing::refuse && !IsOptional<Member>;
    if (const auto given = is_required ? from[name] : from.find(name)) {
      read_into(*given, member, if_missing);
    } else if constexpr (IsOptional<Member>) {
      if (from.json().contains(name)) member.reset();  // Its default may be a value.
    }
  });
}

template <class T>
void read_into(const Reader& from, T& value, IfMissing if_missing) {
  if constexpr (std::is_same_v<T, bool>) {
    value = from.boolean();
  } else if constexpr (std::is_same_v<T, int>) {
    value = from.integer();
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = from.text();
  } else if constexpr (NamedEnum<T>) {
    value = static_cast<T>(from.choice(names_of(value)));
  } else if constexpr (std::is_same_v<T, Seat>) {
    value = read_seat(from);
  } else if constexpr (std::is_same_v<T, Turn>) {
    value = {from.integer()};
  } else if constexpr (std::is_same_v<T, Coord>) {
    value = read_coord(from);
  } else if constexpr (IsOptional<T>) {
    read_into(from, value.emplace(), if_missing);
  } else if constexpr (IsPlainList<T>) {
    std::vector<typename T::item_type> items;
    read_into(from, items, if_missing);
    value.set(items);
  } else if constexpr (IsVector<T>) {
    value.clear();
    for (const Reader& item : from.items()) read_into(item, value.emplace_back(), if_missing);
  } else {
    static const std::vector<std::string_view> names = member_names<T>();
    from.allow_only(names);
    read_members(from, value, if_missing);
  }
}

/// A member that is missing has its default.
template <class T>
T read_with_defaults(const Reader& from) {
  T value;
  read_into(from, value, IfMissing::keep_default);
  return value;
}

inline Json write_coord(Coord at) { return Json::array({at.column, at.row}); }
inline Json write_hex(const Grid& grid, Hex hex) { return write_coord(grid.coord(hex)); }

/// An array of what `write` makes of each item.
template <class Items, class Write>
Json write_each(const Items& items, Write write) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(write(item));
  return array;
}

// NOLINTBEGIN(misc-no-recursion): a value is only as deep as the type that it was made from.
inline Json write_plain(const PlainValue& value) {
  return std::visit(Overloaded{[](std::monostate) { return Json(); },
                               [](const Shared<PlainValue::List>& items) {
                                 return write_each(*items, write_plain);
                               },
                               [](const Shared<PlainValue::Object>& members) {
                                 Json json = Json::object();
                                 for (const auto& [name, member] : *members)
                                   json[name] = write_plain(member);
                                 return json;
                               },
                               [](const auto& scalar) { return Json(scalar); }},
                    value.content);
}
// NOLINTEND(misc-no-recursion)

/// Gives an object one member for each expansion.
inline void add_expansion_members(Json& object, const ByExpansion& values) {
  for (const auto& [name, value] : values) object[name] = write_plain(value);
}

template <class T>
bool is_left_out(const T& member, Since since) {
  if constexpr (std::ranges::range<T>) return since.version > 1 && member.empty();
  return false;
}

/// Any of the engine's values. The grid is needed only for those that hold a Hex.
template <class T>
Json write_value(const T& value, const Grid& grid = {}) {
  if constexpr (std::is_same_v<T, Hex>) {
    return write_hex(grid, value);
  } else if constexpr (std::is_same_v<T, Coord>) {
    return write_coord(value);
  } else if constexpr (std::is_same_v<T, Seat> || std::is_same_v<T, Turn>) {
    return value.number;
  } else if constexpr (NamedEnum<T>) {
    return names_of(value).at(static_cast<std::size_t>(value));
  } else if constexpr (IsOptional<T>) {
    return value ? write_value(*value, grid) : Json();
  } else if constexpr (HasMembers<T>) {
    Json json = Json::object();
    T::members(value, [&](const char* name, const auto& member, Since since = {}) {
      if (!is_left_out(member, since)) json.emplace(name, write_value(member, grid));
    });
    return json;
  } else if constexpr (std::ranges::range<T> && !requires { typename T::mapped_type; } &&
                       !std::is_convertible_v<T, std::string_view>) {
    return write_each(value, [&](const auto& item) { return write_value(item, grid); });
  } else {
    return value;
  }
}

}  // namespace hexmarch
