#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "hexmarch/members.hpp"
#include "hexmarch/shared.hpp"

namespace hexmarch {

/// What JSON can hold, but for fractions. An expansion's rules, state, orders and events travel
/// in this form, so that nothing outside it needs its types.
struct PlainValue {
  struct Member;
  using List = std::vector<PlainValue>;
  using Object = std::vector<Member>;  ///< By name.

  /// The order of these is part of the stored form, and of the hash.
  std::variant<std::monostate, bool, std::int64_t, std::string, Shared<List>, Shared<Object>>
      content;

  /// Each throws if the value is of another kind.
  [[nodiscard]] const List& list() const { return *std::get<Shared<List>>(content); }
  [[nodiscard]] const Object& object() const { return *std::get<Shared<Object>>(content); }

  bool operator==(const PlainValue& other) const;
};

// NOLINTBEGIN(misc-no-recursion): a value is only as deep as the type that it was made from.
struct PlainValue::Member {
  std::string name;
  PlainValue value;

  bool operator==(const Member&) const = default;

  static void members(auto& it, auto each) {
    each("name", it.name);
    each("value", it.value);
  }
};

inline bool PlainValue::operator==(const PlainValue& other) const {
  return content == other.content;
}

namespace detail {

inline void append_number(std::int64_t number, std::vector<std::uint8_t>& bytes) {
  for (unsigned byte = 0; byte < 8; ++byte)
    bytes.push_back(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> (8 * byte)));
}

inline bool is_empty(const PlainValue& value) {
  return std::visit([]<class Kind>(const Kind& content) { return content == Kind{}; },
                    value.content);
}

/// Empty members are left out, so that adding one to a type changes no earlier hash.
inline void append_for_hash(const PlainValue& value, std::vector<std::uint8_t>& bytes) {
  constexpr std::uint8_t end = 255;
  bytes.push_back(static_cast<std::uint8_t>(value.content.index()));
  std::visit(Overloaded{[](std::monostate) {}, [&](bool flag) { bytes.push_back(flag ? 1 : 0); },
                        [&](std::int64_t number) { append_number(number, bytes); },
                        [&](const std::string& text) {
                          bytes.insert(bytes.end(), text.begin(), text.end());
                          bytes.push_back(end);
                        },
                        [&](const Shared<PlainValue::List>& items) {
                          for (const PlainValue& item : *items) append_for_hash(item, bytes);
                          bytes.push_back(end);
                        },
                        [&](const Shared<PlainValue::Object>& members) {
                          for (const auto& [name, member] : *members) {
                            if (is_empty(member)) continue;
                            append_for_hash({name}, bytes);
                            append_for_hash(member, bytes);
                          }
                          bytes.push_back(end);
                        }},
             value.content);
}

}  // namespace detail
// NOLINTEND(misc-no-recursion)

/// One value for each expansion that a game has, by its name.
using ByExpansion = std::map<std::string, PlainValue, std::less<>>;

}  // namespace hexmarch
