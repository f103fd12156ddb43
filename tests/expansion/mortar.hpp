#pragma once

#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "hexmarch/expansions/hooks.hpp"

// A tiny expansion, for the tests and for docs/contributors/adding-a-rule.md. Each turn a seat's
// mortar is secretly loaded with some shots, which one order fires at any hex. Who fired is a
// secret until the game is over.

namespace hexmarch {

struct Mortar {
  static constexpr std::string_view name = "mortar";
  static constexpr bool has_secrets = true;
  static constexpr bool can_end_deadlock = true;
  static constexpr std::array phases{Phase::before_moves, Phase::next_turn_opens};

  struct Rules {
    int version = 1;
    int most_shots = 3;

    static void members(auto& it, auto each) {
      each("version", it.version);
      each("most_shots", it.most_shots);
    }
  };

  struct Load {
    Seat seat;
    int shots = 0;

    static void members(auto& it, auto each) {
      each("seat", it.seat);
      each("shots", it.shots);
    }
  };

  struct State {
    std::vector<Load> loads;  ///< The secret.

    static void members(auto& it, auto each) { each("loads", it.loads); }
  };

  struct Seen {
    std::optional<int> shots;  ///< Nothing for an onlooker.

    static void members(auto& it, auto each) { each("shots", it.shots); }
  };

  struct Bombard {
    static constexpr std::string_view type = "bombard";
    Coord hex;

    static void members(auto& it, auto each) { each("hex", it.hex); }
  };
  using Order = std::variant<Bombard>;

  struct Forecast {
    int shots = 0;  ///< That the list fires.

    static void members(auto& it, auto each) { each("shots", it.shots); }
  };

  struct Event {
    Seat seat;
    Coord hex;
    int shots = 0;

    static void members(auto& it, auto each) {
      each("seat", it.seat);
      each("hex", it.hex);
      each("shots", it.shots);
    }
  };

  /// `game` is a Starting or a Resolving.
  static State reload(const auto& game) {
    State state;
    for (const Seat seat : seats_still_in(game.position))
      state.loads.push_back({seat, 1 + game.secret_dice(seat).roll(game.rules.most_shots)});
    return state;
  }

  static std::optional<int> shots_of(const State& state, Seat seat) {
    const auto load = std::ranges::find(state.loads, seat, &Load::seat);
    return load == state.loads.end() ? std::nullopt : std::optional(load->shots);
  }

  static Effect strike(const Map& map, const Event& fired) {
    return {.kind = EffectKind::strike,
            .hexes = {map.grid().at(fired.hex)},
            .seats = {fired.seat},
            .amount = fired.shots,
            .chance = 50};
  }
};

inline void validate(Mortar, const Mortar::Rules& rules) {
  detail::require_between("most_shots", rules.most_shots, 1, 100);
}

inline void validate(Mortar, const Map& /*map*/, const Position& /*position*/,
                     const Mortar::Rules& rules, const Mortar::State& state) {
  for (const Mortar::Load& load : state.loads)
    detail::require_between("shots", load.shots, 1, rules.most_shots);
}

inline Mortar::State start(Mortar, const Starting<Mortar>& game) { return Mortar::reload(game); }

inline Mortar::Seen view_for(Mortar, const Looking<Mortar>& looking) {
  return {Mortar::shots_of(looking.state, looking.at.seat)};
}

inline void check(Mortar, const Drafting<Mortar>& draft, Problems& problems) {
  const Map& map = draft.at.map;
  for (const auto& [index, order] : draft.orders) {
    const Coord place = std::get<Mortar::Bombard>(order).hex;
    const std::optional<Hex> hex = map.grid().find(place);
    if (!hex) {
      problems.add(index, "off_map", Text("server.orders.offMap", {{"hex", to_string(place)}}));
    } else if (!map.passable(*hex)) {
      problems.add(index, "impassable",
                   Text("server.orders.impassable",
                        {{"hex", to_string(place)}, {"terrain", name_of(map.terrain(*hex))}}));
    } else if (draft.orders.size() > 1) {
      problems.add(index, "not_allowed", Text("server.mortar.oneATurn"));
    }
  }
}

inline void step(Mortar, Phase phase, Resolving<Mortar>& turn) {
  if (phase == Phase::next_turn_opens) turn.state = Mortar::reload(turn);
  if (phase != Phase::before_moves) return;

  for (const auto& [seat, orders] : turn.orders) {
    const Mortar::Event fired{seat, std::get<Mortar::Bombard>(orders.front()).hex,
                              Mortar::shots_of(turn.state, seat).value_or(0)};
    turn.add(Mortar::strike(turn.map, fired));
    turn.tell({.seats = {seat}}, fired);
  }
}

inline std::vector<Effect> foresee(Mortar, const Drafting<Mortar>& draft) {
  if (draft.orders.empty()) return {};
  const Coord hex = std::get<Mortar::Bombard>(draft.orders.front().order).hex;
  return {Mortar::strike(draft.at.map, {draft.at.seat, hex, draft.seen.shots.value_or(0)})};
}

inline Mortar::Forecast forecast(Mortar, const Drafting<Mortar>& draft) {
  return {draft.orders.empty() ? 0 : draft.seen.shots.value_or(0)};
}

/// The computer fires at the largest rival army that it sees.
inline std::vector<Mortar::Order> plan(Mortar, const Drafting<Mortar>& draft,
                                       Planning /*planning*/) {
  if (!draft.orders.empty()) return {};
  const Situation& at = draft.at;
  const auto rival_armies = [&](Hex hex) { return at.rival_owns(hex) ? at.view.armies[hex] : 0; };
  const Hex target = std::ranges::max(at.map.land(), {}, rival_armies);
  if (rival_armies(target) == 0) return {};
  return {Mortar::Bombard{at.map.grid().coord(target)}};
}

}  // namespace hexmarch
