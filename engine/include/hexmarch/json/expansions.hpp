#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "hexmarch/entry.hpp"
#include "hexmarch/json/values.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/position.hpp"

// Reading needs an expansion's own types, which give the errors. Writing needs only plain values.

namespace hexmarch {

namespace detail {

template <class Kind>
Kind read_order_of_kind(const Reader& from) {
  static const std::vector<std::string_view> names = member_names<Kind>({"type"});
  from.allow_only(names);
  Kind order{};
  read_members(from, order, IfMissing::refuse);
  return order;
}

}  // namespace detail

HEXMARCH_ENTRY std::vector<std::string_view> expansion_names();
HEXMARCH_ENTRY std::vector<std::string_view> expansion_order_types();

/// `type` is one of those.
HEXMARCH_ENTRY ExpansionOrder read_expansion_order(const Reader& from, std::string_view type);
/// Each reads the members of an object that have an expansion's name.
HEXMARCH_ENTRY void read_expansion_rules(const Reader& from, Ruleset& rules);
HEXMARCH_ENTRY void read_expansion_states(const Reader& from, const Map& map, const Ruleset& rules,
                                          Position& position);
/// One seat's. It refuses a member for any expansion that the game lacks, or that has no set-up.
HEXMARCH_ENTRY ByExpansion read_setup(const Reader& from, const Ruleset& rules);

inline Json write_setup(const ByExpansion& setup) {
  Json json = Json::object();
  add_expansion_members(json, setup);
  return json;
}

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/json/expansion_dispatch.hpp"
#endif
