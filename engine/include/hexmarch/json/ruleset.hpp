#pragma once

#include "hexmarch/json/expansions.hpp"
#include "hexmarch/json/map.hpp"

namespace hexmarch {

/// Missing members mean the classic rules. A member with an expansion's name turns that on.
inline Ruleset read_ruleset(const Reader& from) {
  std::vector<std::string_view> names = member_names<Ruleset>();
  std::ranges::copy(expansion_names(), std::back_inserter(names));
  from.allow_only(names);

  Ruleset rules;
  read_members(from, rules, IfMissing::keep_default);
  read_expansion_rules(from, rules);
  from.blame([&] { validate(rules); });
  return rules;
}

inline Json write_ruleset(const Ruleset& rules) {
  Json json = write_value(rules);
  add_expansion_members(json, rules.expansions);
  return json;
}

}  // namespace hexmarch
