#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "hexmarch/bot.hpp"
#include "hexmarch/fog.hpp"
#include "hexmarch/resolve.hpp"
#include "hexmarch/world.hpp"

namespace hexmarch {

/// A game between computer players.
struct Match {
  const World& world;
  const Ruleset& rules;  ///< Must have a stalemate or a turn limit, or the game may never end.
  const OddsTable& odds;
  std::span<const Skill> skills;  ///< From seat 1.
  std::uint64_t seed = 0;         ///< Decides every choice and every die.
  bool resigning = false;         ///< Whether a seat resigns once it `has_lost_deadlock`.
};

struct MatchResult {
  Result result;
  int turns = 0;
  int resignations = 0;
  bool operator==(const MatchResult&) const = default;
};

namespace detail {

inline Seed roll_seed(Dice& dice) {
  Seed seed;
  for (std::uint8_t& byte : seed.bytes) byte = static_cast<std::uint8_t>(dice.next());
  return seed;
}

inline TurnOrders plan_all_seats(const Match& match, const Position& position, Dice& dice) {
  const Map& map = match.world.map;
  TurnOrders orders;
  View view = view_of(map, match.rules, position);
  for (const Seat seat : seats_still_in(position)) {
    // The computer makes no use of what it once saw, so no memory is kept.
    if (match.rules.fog || !match.rules.expansions.empty())
      view = view_for(map, match.rules, position, seat, {});
    const Situation at{map, match.rules, view, seat};
    const Skill skill = match.skills[static_cast<std::size_t>(seat.number - 1)];
    orders.lists[seat] = plan_turn(at, match.odds, dice.next(), skill);
    if (match.resigning && has_lost_deadlock(at)) orders.resignations.insert(seat);
  }
  return orders;
}

}  // namespace detail

/// Plays a match to its end. Throws IllegalOrders if any list has a problem.
inline MatchResult play_match(const Match& match) {
  Dice dice(match.seed);
  Position position = starting_position(match.world.map, match.rules, match.world.start);
  Dice secret_dice(Dice::mix(~match.seed));
  const Seed secret_seed = detail::roll_seed(secret_dice);
  start_expansions(match.world.map, match.rules, secret_seed, position);
  int resignations = 0;
  while (true) {
    const TurnOrders orders = detail::plan_all_seats(match, position, dice);
    resignations += static_cast<int>(orders.resignations.size());
    const Seed seed = detail::roll_seed(dice);
    Outcome outcome = resolve(match.world.map, match.rules, position, orders, seed, secret_seed);
    if (outcome.result) return {std::move(*outcome.result), position.turn.number, resignations};
    position = std::move(outcome.position);
  }
}

}  // namespace hexmarch
