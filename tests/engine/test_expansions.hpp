#pragma once

#include "expansion/mortar.hpp"

namespace hexmarch {

/// Gives the effects that a test puts in its state, in every turn and for all to see.
struct Scripted {
  static constexpr std::string_view name = "scripted";
  static constexpr bool has_secrets = false;
  static constexpr bool can_end_deadlock = false;
  static constexpr std::array phases{Phase::before_moves};

  struct Given {
    EffectKind kind = EffectKind::aim;
    std::vector<Coord> hexes;
    std::vector<Seat> seats;
    int amount = 0;
    int chance = 0;

    static void members(auto& it, auto each) {
      each("kind", it.kind);
      each("hexes", it.hexes);
      each("seats", it.seats);
      each("amount", it.amount);
      each("chance", it.chance);
    }
  };

  struct Rules {
    int version = 1;
    int most_moves = max_orders;  ///< Stands for a charge on classic orders.

    static void members(auto& it, auto each) {
      each("version", it.version);
      each("most_moves", it.most_moves);
    }
  };

  struct State {
    std::vector<Given> given;

    static void members(auto& it, auto each) { each("given", it.given); }
  };

  struct Wait {
    static constexpr std::string_view type = "wait";

    static void members(auto& /*it*/, auto /*each*/) {}
  };

  using Seen = State;
  using Event = Given;
  using Order = std::variant<Wait>;

  static std::vector<Effect> effects_of(const Map& map, const State& state) {
    std::vector<Effect> effects;
    for (const Given& one : state.given) {
      Effect& effect =
          effects.emplace_back(Effect{one.kind, {}, one.seats, one.amount, one.chance});
      for (const Coord place : one.hexes) effect.hexes.push_back(map.grid().at(place));
    }
    return effects;
  }
};

inline void validate(Scripted, const auto&... /*anything*/) {}
inline Scripted::State start(Scripted, const Starting<Scripted>& /*game*/) { return {}; }
inline Scripted::Seen view_for(Scripted, const Looking<Scripted>& looking) { return looking.state; }
inline std::vector<Effect> foresee(Scripted, const Drafting<Scripted>& draft) {
  return Scripted::effects_of(draft.at.map, draft.seen);
}
inline int forecast(Scripted, const Drafting<Scripted>& /*draft*/) { return 0; }
inline std::vector<Scripted::Order> plan(Scripted, const Drafting<Scripted>& /*draft*/,
                                         Planning /*planning*/) {
  return {};
}

inline void check(Scripted, const Drafting<Scripted>& draft, Problems& problems) {
  const auto is_move = [](const Order& order) { return std::holds_alternative<Move>(order); };
  if (std::ranges::count_if(draft.list, is_move) <= draft.rules.most_moves) return;
  for (int index = 0; const Order& order : draft.list) {
    if (is_move(order)) problems.add(index, "too_many_moves", Text("server.orders.badCount"));
    ++index;
  }
}

/// Whoever sees one of an effect's hexes is told of it.
inline void step(Scripted, Phase /*phase*/, Resolving<Scripted>& turn) {
  for (std::size_t at = 0; const Effect& effect : Scripted::effects_of(turn.map, turn.state)) {
    turn.tell({.hexes = effect.hexes}, turn.state.given[at++]);
    turn.add(effect);
  }
}

using TestExpansions = ExpansionList<Mortar, Scripted>;

}  // namespace hexmarch
