#pragma once

#include <variant>

#include "hexmarch/expansions/list.hpp"

// The tests add an expansion of their own, in a header that defines `TestExpansions`.
#ifdef HEXMARCH_TEST_EXPANSION
#include HEXMARCH_TEST_EXPANSION
#endif

namespace hexmarch::detail {

#ifndef HEXMARCH_TEST_EXPANSION
using TestExpansions = ExpansionList<>;
#endif

template <class Visit>
void for_each_expansion(Visit visit) {
  const auto visit_all = [&]<class... Each>(ExpansionList<Each...>) { (visit(Each{}), ...); };
  visit_all(Expansions{});
  visit_all(TestExpansions{});
}

/// Calls `visit(expansion, its rules)` for each that is on.
template <class Visit>
void for_each_expansion_of(const Ruleset& rules, Visit visit) {
  for_each_expansion([&]<class E>(E expansion) {
    const auto own = rules.expansions.find(E::name);
    if (own != rules.expansions.end()) visit(expansion, from_plain<typename E::Rules>(own->second));
  });
}

}  // namespace hexmarch::detail
