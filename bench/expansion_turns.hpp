#pragma once

#include <vector>

#include "hexmarch/advice.hpp"
#include "hexmarch/expansions/plain.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/match.hpp"
#include "hexmarch/siege/field.hpp"
#include "hexmarch/siege/types.hpp"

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

/// Every turn of some games between hard bots, up to a last one.
inline std::vector<TurnToResolve> turns_of_games(
    const Ruleset& rules, int games, WorldSpec spec = {.players = 6, .width = 40, .height = 30},
    Turn last_turn = {std::numeric_limits<int>::max()}) {
  const OddsTable odds(rules);
  std::vector<TurnToResolve> turns;
  Dice dice(1);
  for (int game = 0; game < games; ++game) {
    spec.seed = dice.next();
    const World world = generate_world(spec);
    Outcome last{starting_position(world.map, rules, world.start)};
    start_expansions(world.map, rules, dice.roll_seed(), last.position);
    while (!last.result && last.position.turn <= last_turn) {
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

/// Wave 19 on hard, for which six seats each build so many towers, of every kind, nearest the
/// roads.
inline TurnToResolve wave_against_towers(int towers_each) {
  constexpr int seats = 6;
  const Json json{{"siege", {{"difficulty", "hard"}, {"gold", siege::most_gold_at_start}}}};
  const Ruleset rules = read_ruleset(Reader(json));
  const Map map = generate_world({.players = seats, .seed = 1}, rules).map;
  TurnToResolve turn{map, rules, starting_position(map, rules, {}, seats), {}, {}};
  start_expansions(map, rules, {}, turn.position);
  turn.position.turn = {19};

  const siege::Field field(map);
  std::vector<Hex> sites(map.land().begin(), map.land().end());
  std::erase_if(sites, [&](Hex hex) { return !siege::is_site(map, field, hex); });
  std::ranges::stable_sort(sites, std::greater{}, [&](Hex hex) {
    return field.within(field.axial(map.grid().coord(hex)), 2).count();
  });
  const auto& kinds = siege::content_of(siege::newest_content).towers;
  for (int built = 0; built < seats * towers_each; ++built) {
    const auto at = static_cast<std::size_t>(built);
    const siege::Siege::Build order{map.grid().coord(sites.at(at)), kinds[at % kinds.size()].id};
    turn.orders.lists[Seat{1 + (built % seats)}].emplace_back(to_order(order));
  }
  return turn;
}

}  // namespace hexmarch::bench
