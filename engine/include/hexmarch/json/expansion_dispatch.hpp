#pragma once

#include "hexmarch/expansions/for_each.hpp"
#include "hexmarch/json/expansions.hpp"

// The definitions of json/expansions.hpp.

namespace hexmarch {

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY std::vector<std::string_view> expansion_names() {
  std::vector<std::string_view> names;
  detail::for_each_expansion([&]<class E>(E) { names.push_back(E::name); });
  return names;
}

HEXMARCH_ENTRY std::vector<std::string_view> expansion_order_types() {
  std::vector<std::string_view> types;
  detail::for_each_expansion([&]<class E>(E) {
    for_each_kind<typename E::Order>(
        [&]<class Kind>(const Kind& /*empty*/) { types.push_back(Kind::type); });
  });
  return types;
}

HEXMARCH_ENTRY ExpansionOrder read_expansion_order(const Reader& from, std::string_view type) {
  std::optional<ExpansionOrder> order;
  detail::for_each_expansion([&]<class E>(E) {
    for_each_kind<typename E::Order>([&]<class Kind>(const Kind& /*empty*/) {
      if (type == Kind::type) order = to_order(detail::read_order_of_kind<Kind>(from));
    });
  });
  return order.value();
}

HEXMARCH_ENTRY void read_expansion_rules(const Reader& from, Ruleset& rules) {
  detail::for_each_expansion([&]<class E>(E) {
    const auto given = from.find(std::string(E::name).c_str());
    if (!given) return;
    const auto own = read_with_defaults<typename E::Rules>(*given);
    given->blame([&] { turn_on<E>(rules, own); });
  });
}

HEXMARCH_ENTRY void read_expansion_states(const Reader& from, const Map& map, const Ruleset& rules,
                                          Position& position) {
  detail::for_each_expansion_of(rules, [&]<class E>(E expansion, const auto& own) {
    const auto given = from.find(std::string(E::name).c_str());
    if (!given) return;
    auto state = from_plain<typename E::State>(position.expansions.at(std::string(E::name)));
    read_into(*given, state, IfMissing::keep_default);
    given->blame([&] { validate(expansion, map, position, own, state); });
    position.expansions[std::string(E::name)] = to_plain(state);
  });
}

HEXMARCH_ENTRY ByExpansion read_setup(const Reader& from, const Ruleset& rules) {
  ByExpansion setups;
  std::vector<std::string_view> names;
  detail::for_each_expansion_of(rules, [&]<class E>(E expansion, const auto& own) {
    if constexpr (HasSetup<E>) {
      names.push_back(E::name);
      const auto given = from.find(std::string(E::name).c_str());
      if (!given) return;
      const auto setup = read_with_defaults<typename E::Setup>(*given);
      given->blame([&] { validate(expansion, own, setup); });
      setups[std::string(E::name)] = to_plain(setup);
    }
  });
  from.allow_only(names);
  return setups;
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
