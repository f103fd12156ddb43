#pragma once

#include <map>
#include <span>
#include <vector>

#include "hexmarch/expansions/news.hpp"
#include "hexmarch/expansions/plain.hpp"
#include "hexmarch/expansions/target.hpp"
#include "hexmarch/expansions/turn_in_play.hpp"
#include "hexmarch/odds.hpp"
#include "hexmarch/problem.hpp"
#include "hexmarch/report.hpp"
#include "hexmarch/skill.hpp"
#include "hexmarch/view.hpp"

// What an expansion is handed. docs/contributors/adding-a-rule.md lists what it must define.

namespace hexmarch {

/// An expansion's secret dice. Each seat and turn has its own, so no draw depends on another's.
inline Dice secret_dice_for(const std::optional<Seed>& secret_seed, std::string_view expansion,
                            Turn turn, Seat seat) {
  if (!secret_seed)
    throw InvalidInput(Text("server.rules.needsSecretSeed", {{"expansion", expansion}}));
  return Dice::for_stream(*secret_seed, expansion, {turn.number, seat.number});
}

/// For `start`.
template <class E>
struct Starting {
  const Map& map;
  const Ruleset& classic_rules;
  const Position& position;
  const typename E::Rules& rules;
  const std::optional<Seed>& secret_seed;
  const Setups& setups;

  [[nodiscard]] Dice secret_dice(Seat seat) const {
    return secret_dice_for(secret_seed, E::name, Turn{0}, seat);
  }
  /// The default one, for a seat that chose none.
  [[nodiscard]] auto setup_of(Seat seat) const {
    const auto own = setups.find(seat);
    if (own == setups.end() || !own->second.contains(E::name)) return typename E::Setup{};
    return from_plain<typename E::Setup>(own->second.find(E::name)->second);
  }
};

/// For `view_for`. The seat is `nobody` for an onlooker.
template <class E>
struct Looking {
  const Situation& at;  ///< With the classic view, which says what fog hides.
  const typename E::Rules& rules;
  const typename E::State& state;
};

template <class E>
struct NumberedOrder {
  int index = 0;  ///< In the seat's list.
  typename E::Order order;
};

template <class E>
std::vector<NumberedOrder<E>> own_orders_in(std::span<const Order> list) {
  std::vector<NumberedOrder<E>> own;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const auto* const order = std::get_if<ExpansionOrder>(&list[index]);
    if (order == nullptr) continue;
    for_each_kind<typename E::Order>([&]<class Kind>(const Kind& /*empty*/) {
      if ((*order)->type == Kind::type)
        own.push_back({static_cast<int>(index), from_plain<Kind>((*order)->values)});
    });
  }
  return own;
}

/// For `check`, `foresee`, `forecast` and `plan`, which know only what the seat does. When the turn
/// is resolved, `check` is run again with no fog, and must give the same answer.
template <class E>
struct Drafting {
  const Situation& at;
  typename E::Rules rules;
  typename E::Seen seen;
  std::span<const Order> list;           ///< The whole list, whose classic orders may be illegal.
  std::vector<NumberedOrder<E>> orders;  ///< Its own. All but `check` get only the legal ones.
};

/// For `plan`.
struct Planning {
  Skill skill;
  const OddsTable& odds;
  Dice& dice;
  bool keeps_choices = false;  ///< The seat follows its plans, so its standing choices stay.
};

/// For `step`. The classic game can only be read; it is changed through effects.
template <class E>
class Resolving {
 public:
  Resolving(const TurnInPlay& turn, typename E::Rules rules, typename E::State& state,
            const std::map<Seat, std::vector<typename E::Order>>& orders)
      : map(turn.map),
        classic_rules(turn.rules),
        position(turn.position),
        report(turn.report),
        all_orders(turn.orders),
        rules(std::move(rules)),
        orders(orders),
        state(state),
        turn_(turn) {}

  const Map& map;
  const Ruleset& classic_rules;
  const Position& position;
  const Report& report;
  const TurnOrders& all_orders;
  const typename E::Rules rules;
  const std::map<Seat, std::vector<typename E::Order>>& orders;  ///< Its own, in no order.
  typename E::State& state;

  void add(Effect effect) {
    effect.expansion = E::name;
    turn_.effects.add(map, std::move(effect));
  }
  void tell(Witnesses witnesses, const typename E::Event& event) {
    turn_.report.events.push_back({std::string(E::name), std::move(witnesses), to_plain(event)});
  }

  /// Dice that anyone can check once the turn is over. The same number gives the same rolls.
  [[nodiscard]] Dice dice(int number) const {
    return Dice::for_stream(turn_.seed, E::name, {number});
  }
  /// Dice that stay secret until the game is over. Take them once a turn for each seat.
  [[nodiscard]] Dice secret_dice(Seat seat) const {
    return secret_dice_for(turn_.secret_seed, E::name, turn_.turn, seat);
  }

 private:
  const TurnInPlay& turn_;
};

template <class E>
concept ReplacesWar = E::replaces_war;

/// For programs that make a ruleset in C++. Throws InvalidInput if the numbers are wrong.
template <class E>
void turn_on(Ruleset& rules, const typename E::Rules& own = {}) {
  if (own.version < 1 || own.version > typename E::Rules{}.version) {
    throw InvalidInput(
        Text("server.rules.unknownVersion", {{"version", std::to_string(own.version)}}));
  }
  validate(E{}, own);
  rules.expansions[std::string(E::name)] = to_plain(own);
  if constexpr (ReplacesWar<E>) rules.has_war = false;
}

template <class E>
concept HasSetup = requires { typename E::Setup; };

template <class... Expansions>
struct ExpansionList {};

}  // namespace hexmarch
