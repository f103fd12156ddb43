#pragma once

#include <set>

#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/expansions/for_each.hpp"

// The definitions of calls.hpp.

namespace hexmarch {

namespace detail {

inline const PlainValue& value_of(const ByExpansion& values, std::string_view name) {
  const auto found = values.find(name);
  if (found == values.end())
    throw std::logic_error(std::string(name) +
                           " was not started: call start_expansions, and use view_for");
  return found->second;
}

template <class E>
typename E::Seen seen_in(const View& view) {
  return from_plain<typename E::Seen>(value_of(view.expansions, E::name));
}

/// What TypedStates holds.
template <class E>
struct Typed {
  Typed(const Position& position, const TurnOrders& all)
      : state(from_plain<typename E::State>(value_of(position.expansions, E::name))) {
    for (const auto& [seat, list] : all.lists) {
      if (all.resignations.contains(seat)) continue;
      const auto& own = numbered[seat] = own_orders_in<E>(list);
      for (const auto& one : own) orders[seat].push_back(one.order);
    }
  }

  typename E::State state;
  std::map<Seat, std::vector<NumberedOrder<E>>> numbered;
  std::map<Seat, std::vector<typename E::Order>> orders;
};

/// Adds an expansion's problems, and leaves the Drafting with only its legal orders.
template <class E>
void check_own_orders(Drafting<E>& drafting, Problems& problems) {
  Problems own(drafting.at.seat);
  check(E{}, drafting, own);
  std::set<int> refused;
  for (const Problem& problem : own.list()) {
    for (const int index : problem.orders) problems.add(index, problem.code, problem.message);
    refused.insert(problem.orders.begin(), problem.orders.end());
  }
  std::erase_if(drafting.orders,
                [&](const NumberedOrder<E>& one) { return refused.contains(one.index); });
}

template <class E>
Drafting<E> legal_draft(const Situation& at, const typename E::Rules& rules,
                        std::span<const Order> list) {
  Drafting<E> drafting{at, rules, seen_in<E>(at.view), list, own_orders_in<E>(list)};
  Problems ignored(at.seat);
  check_own_orders(drafting, ignored);
  return drafting;
}

template <class E>
typename E::Seen seen_by_check(const Looking<E>& looking) {
  if constexpr (requires { view_for_check(E{}, looking); })
    return view_for_check(E{}, looking);
  else
    return view_for(E{}, looking);
}

inline void refuse_orders_of_other_games(const Ruleset& rules, std::span<const Order> list,
                                         Problems& problems) {
  const auto is_in_game = [&](std::string_view type) {
    bool found = false;
    for_each_expansion([&]<class E>(E) {
      for_each_kind<typename E::Order>([&]<class Kind>(const Kind& /*empty*/) {
        found = found || (type == Kind::type && rules.expansions.contains(E::name));
      });
    });
    return found;
  };
  for (std::size_t index = 0; index < list.size(); ++index) {
    const auto* const order = std::get_if<ExpansionOrder>(&list[index]);
    if (order == nullptr || is_in_game((*order)->type)) continue;
    problems.add(static_cast<int>(index), "not_allowed",
                 Text("server.orders.notInThisGame", {{"type", (*order)->type}}));
  }
}

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY bool has_secrets(const Ruleset& rules) {
  bool has = false;
  detail::for_each_expansion(
      [&]<class E>(E) { has = has || (E::has_secrets && rules.expansions.contains(E::name)); });
  return has;
}

HEXMARCH_ENTRY bool can_expansions_end_deadlock(const Ruleset& rules) {
  bool can = false;
  detail::for_each_expansion([&]<class E>(E) {
    can = can || (E::can_end_deadlock && rules.expansions.contains(E::name));
  });
  return can;
}

HEXMARCH_ENTRY void validate_map_for_expansions(const Map& map, const Ruleset& rules) {
  detail::for_each_expansion_of(rules, [&]<class E>(E expansion, const auto& /*rules*/) {
    if constexpr (requires { validate_map(expansion, map); }) validate_map(expansion, map);
  });
}

HEXMARCH_ENTRY Map generate_map_without_war(const Ruleset& rules, int seats, std::uint64_t seed) {
  detail::require_between("players", seats, rules.least_seats(), rules.most_seats());
  std::optional<Map> map;
  detail::for_each_expansion_of(rules, [&]<class E>(E expansion, const auto& own) {
    if constexpr (ReplacesWar<E>) map = generate_map(expansion, own, seats, seed);
  });
  return map.value();
}

HEXMARCH_ENTRY std::optional<Ending> ending_without_war(const TurnInPlay& turn) {
  std::optional<Ending> ending;
  detail::for_each_expansion_of(turn.rules, [&]<class E>(E expansion, const auto& own) {
    if constexpr (ReplacesWar<E>) {
      const auto& typed = std::any_cast<const detail::Typed<E>&>(turn.states.at(E::name));
      ending = ending_of(expansion, own, typed.state, turn.position.turn);
    }
  });
  return ending;
}

HEXMARCH_ENTRY bool clashes_with_saved_lists(const Situation& at, std::span<const Order> list) {
  bool found = false;
  detail::for_each_expansion_of(at.rules, [&]<class E>(E expansion, const auto& own) {
    if constexpr (ReplacesWar<E>) found = clashes(expansion, detail::legal_draft<E>(at, own, list));
  });
  return found;
}

HEXMARCH_ENTRY void start_expansions(const Map& map, const Ruleset& rules,
                                     const std::optional<Seed>& secret_seed, Position& position,
                                     const Setups& setups) {
  detail::for_each_expansion_of(rules, [&]<class E>(E expansion, const auto& own) {
    position.expansions[std::string(E::name)] =
        to_plain(start(expansion, Starting<E>{map, rules, position, own, secret_seed, setups}));
  });
}

HEXMARCH_ENTRY ByExpansion setup_in_styles(const Ruleset& rules,
                                           std::span<const std::string> styles) {
  ByExpansion setups;
  std::set<std::string> unknown(styles.begin(), styles.end());
  detail::for_each_expansion_of(rules, [&]<class E>(E expansion, const auto& own) {
    if constexpr (HasSetup<E>) {
      typename E::Setup setup;
      for (const std::string& style : styles) {
        if (adopt_style(expansion, own, style, setup)) unknown.erase(style);
      }
      setups[std::string(E::name)] = to_plain(setup);
    }
  });
  if (unknown.empty()) return setups;
  throw InvalidInput(Text("server.rules.unknownStyle", {{"style", *unknown.begin()}}));
}

HEXMARCH_ENTRY TypedStates typed_states_of(const Ruleset& rules, const Position& position,
                                           const TurnOrders& orders) {
  TypedStates states;
  detail::for_each_expansion_of(rules, [&]<class E>(E, const auto& /*rules*/) {
    states[E::name] = detail::Typed<E>(position, orders);
  });
  return states;
}

HEXMARCH_ENTRY void step_expansions(Phase phase, const TurnInPlay& turn) {
  detail::for_each_expansion_of(turn.rules, [&]<class E>(E expansion, const auto& own) {
    auto& typed = std::any_cast<detail::Typed<E>&>(turn.states.at(E::name));
    if (std::ranges::count(E::phases, phase) > 0) {
      Resolving<E> resolving(turn, own, typed.state, typed.orders);
      step(expansion, phase, resolving);
    }
    if (phase == Phase::next_turn_opens)
      turn.position.expansions[std::string(E::name)] = to_plain(typed.state);
  });
}

HEXMARCH_ENTRY void add_expansion_views(const Map& map, const Ruleset& rules,
                                        const Position& position, Seat seat, View& view) {
  const Situation at{map, rules, view, seat};
  detail::for_each_expansion_of(rules, [&]<class E>(E expansion, const auto& own) {
    const auto state =
        from_plain<typename E::State>(detail::value_of(position.expansions, E::name));
    view.expansions[std::string(E::name)] =
        to_plain(view_for(expansion, Looking<E>{at, own, state}));
  });
  view.effects = effects_with(at, {});
}

HEXMARCH_ENTRY void check_expansion_orders(const Situation& at, std::span<const Order> list,
                                           Problems& problems) {
  detail::refuse_orders_of_other_games(at.rules, list, problems);
  detail::for_each_expansion_of(at.rules, [&]<class E>(E, const auto& own) {
    Drafting<E> drafting{at, own, detail::seen_in<E>(at.view), list, own_orders_in<E>(list)};
    detail::check_own_orders(drafting, problems);
  });
}

HEXMARCH_ENTRY std::map<Seat, Problems> check_expansion_lists(const Map& map, const Ruleset& rules,
                                                              const TypedStates& states,
                                                              const View& whole,
                                                              const TurnOrders& orders) {
  std::map<Seat, Problems> by_seat;
  for (const auto& [seat, list] : orders.lists) {
    if (orders.resignations.contains(seat)) continue;
    detail::refuse_orders_of_other_games(rules, list, by_seat.emplace(seat, seat).first->second);
  }
  detail::for_each_expansion_of(rules, [&]<class E>(E expansion, const auto& own) {
    const auto& typed = std::any_cast<const detail::Typed<E>&>(states.at(E::name));
    // Where a view is only a part of the state, one copy of the whole serves every seat.
    constexpr bool is_shared = std::is_same_v<typename E::Seen, typename E::State>;
    typename E::Seen seen;
    if constexpr (is_shared) seen = typed.state;
    for (auto& [seat, problems] : by_seat) {
      const Situation at{map, rules, whole, seat};
      if constexpr (!is_shared) seen = detail::seen_by_check(Looking<E>{at, own, typed.state});
      Drafting<E> drafting{at, own, std::move(seen), orders.lists.at(seat),
                           typed.numbered.at(seat)};
      check(expansion, drafting, problems);
      seen = std::move(drafting.seen);
    }
  });
  return by_seat;
}

HEXMARCH_ENTRY Effects effects_with(const Situation& at, std::span<const Order> list) {
  Effects effects;
  detail::for_each_expansion_of(at.rules, [&]<class E>(E expansion, const auto& own) {
    const Drafting<E> draft = detail::legal_draft<E>(at, own, list);
    if constexpr (requires { fuel_for_moves(expansion, draft); })
      effects.fuel = fuel_for_moves(expansion, draft);
    for (Effect& effect : foresee(expansion, draft)) {
      effect.expansion = E::name;
      effects.add(at.map, std::move(effect));
    }
  });
  return effects;
}

HEXMARCH_ENTRY std::vector<Target> targets_of_expansions(const Situation& at,
                                                         std::span<const Order> list) {
  std::vector<Target> targets;
  detail::for_each_expansion_of(at.rules, [&]<class E>(E expansion, const auto& own) {
    if constexpr (requires(Drafting<E> draft) { targets_of(expansion, draft); })
      std::ranges::copy(targets_of(expansion, detail::legal_draft<E>(at, own, list)),
                        std::back_inserter(targets));
  });
  return targets;
}

HEXMARCH_ENTRY ByExpansion forecast_expansions(const Situation& at, std::span<const Order> list) {
  ByExpansion forecasts;
  detail::for_each_expansion_of(at.rules, [&]<class E>(E expansion, const auto& own) {
    forecasts[std::string(E::name)] =
        to_plain(forecast(expansion, detail::legal_draft<E>(at, own, list)));
  });
  return forecasts;
}

HEXMARCH_ENTRY void plan_expansions(const Situation& at, const OddsTable& odds, Skill skill,
                                    std::uint64_t seed, bool keeps_choices, OrderList& list) {
  detail::for_each_expansion_of(at.rules, [&]<class E>(E expansion, const auto& own) {
    Dice dice(Dice::for_stream(Seed{}, E::name, {}).next() + seed);
    for (const auto& order : plan(expansion, detail::legal_draft<E>(at, own, list),
                                  Planning{skill, odds, dice, keeps_choices})) {
      list.emplace_back(std::visit([](const auto& kind) { return to_order(kind); }, order));
    }
  });
}

HEXMARCH_ENTRY std::vector<News> news_of_expansions(const Report& report, Seat seat) {
  std::vector<News> all;
  detail::for_each_expansion([&]<class E>(E expansion) {
    if constexpr (requires { news_of(expansion, typename E::Event{}, seat); }) {
      for (const auto& [name, witnesses, values] : report.events) {
        if (name != E::name || std::ranges::count(witnesses.seats, seat) == 0) continue;
        if (auto news = news_of(expansion, from_plain<typename E::Event>(values), seat))
          all.push_back(std::move(*news));
      }
    }
  });
  return all;
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
