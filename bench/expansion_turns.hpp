#pragma once

#include <vector>

#include "hexmarch/advice.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/match.hpp"

// Real turns of games with expansions, each beside the same turn without them.
namespace hexmarch::bench {

struct TurnToResolve {
  Map map;
  Ruleset rules;
  Position position;
  TurnOrders orders;
  Seed seed;

  [[nodiscard]] Outcome play() const { return resolve(map, rules, position, orders, seed, seed); }
};

inline TurnToResolve without_expansions(TurnToResolve turn) {
  turn.rules.expansions.clear();
  turn.position.expansions.clear();
  turn.position.revealed.clear();
  const View view = view_of(turn.map, turn.rules, turn.position);
  for (auto& [seat, list] : turn.orders.lists)
    list = legal_part({turn.map, turn.rules, view, seat}, list);
  return turn;
}

/// Every turn of some games between six hard bots on 40 x 30.
inline std::vector<TurnToResolve> turns_of_games(const Ruleset& rules, int games) {
  const OddsTable odds(rules);
  std::vector<TurnToResolve> turns;
  Dice dice(1);
  for (int game = 0; game < games; ++game) {
    const World world =
        generate_world({.players = 6, .width = 40, .height = 30, .seed = dice.next()});
    Outcome last{starting_position(world.map, rules, world.start)};
    start_expansions(world.map, rules, dice.roll_seed(), last.position);
    while (!last.result) {
      TurnToResolve turn{world.map, rules, last.position, {}, dice.roll_seed()};
      for (const Seat seat : seats_still_in(turn.position)) {
        const View view = view_for(turn.map, rules, turn.position, seat, {});
        turn.orders.lists[seat] =
            plan_turn({turn.map, rules, view, seat}, odds, dice.next(), Skill::hard);
      }
      last = turn.play();
      turns.push_back(std::move(turn));
    }
  }
  return turns;
}

/// Every wave of a siege of six hard bots on normal.
inline std::vector<TurnToResolve> waves_of_siege(std::uint64_t seed, int waves) {
  const Json json{{"siege", {{"difficulty", "normal"}, {"waves", waves}}}};
  const Ruleset rules = read_ruleset(Reader(json));
  const OddsTable odds(rules);
  const Map map = generate_world({.players = 6, .seed = seed}, rules).map;
  Dice dice(seed);
  Outcome last{starting_position(map, rules, {}, 6)};
  start_expansions(map, rules, {}, last.position);
  std::vector<TurnToResolve> turns;
  while (!last.result) {
    TurnToResolve turn{map, rules, last.position, {}, dice.roll_seed()};
    for (const Seat seat : seats_still_in(turn.position)) {
      const View view = view_for(map, rules, turn.position, seat, {});
      OrderList list = plan_turn(Situation(map, rules, view, seat).beside(turn.orders.lists), odds,
                                 dice.next(), Skill::hard);
      turn.orders.lists[seat] = std::move(list);
    }
    last = turn.play();
    turns.push_back(std::move(turn));
  }
  return turns;
}

}  // namespace hexmarch::bench
