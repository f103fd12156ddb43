#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "hexmarch/bot.hpp"
#include "hexmarch/fog.hpp"
#include "hexmarch/record.hpp"
#include "hexmarch/resolve.hpp"
#include "hexmarch/world.hpp"

namespace hexmarch {

/// Who plays a seat.
struct Bot {
  Skill skill = Skill::normal;
  Character character = Character::plain;
  bool reads = false;    ///< Instead of playing at `skill`, it answers what that skill would play.
  bool classic = false;  ///< It gives none of the expansions' orders.
  std::vector<std::string> styles;  ///< The names of its set-up, such as a ready deck's.
  std::string program;  ///< If set, the name of an outside program that plays in its place.
  auto operator<=>(const Bot&) const = default;
};

/// Gives a program's list, which must be legal; or nothing, if the program has lost the game.
using AskProgram = std::function<std::optional<OrderList>(const Situation&)>;

/// A game between computer players.
struct Match {
  const World& world;
  const Ruleset& rules;  ///< Must have a stalemate or a turn limit, or the game may never end.
  const OddsTable& odds;
  std::span<const Bot> bots;                   ///< From seat 1.
  std::uint64_t seed = 0;                      ///< Decides every choice and every die.
  std::function<void(const Report&)> on_turn;  ///< If set, it is told of each turn.
  AskProgram ask_program;                      ///< Needed if any bot is a program.
  Record* record = nullptr;  ///< If set, the game is written to it, with the hashes of `sha256`.
  Sha256 sha256;
};

struct MatchResult {
  Result result;
  int turns = 0;
  bool operator==(const MatchResult&) const = default;
};

namespace detail {

inline OrderList plan_as(const Bot& bot, const Situation& at, const OddsTable& odds,
                         std::uint64_t seed) {
  if (bot.reads) return plan_as_reader(at, odds, seed, bot.skill);
  if (bot.classic) return plan_classic_turn(at, odds, seed, bot.skill, bot.character);
  return plan_turn(at, odds, seed, bot.skill, bot.character);
}

inline TurnOrders plan_all_seats(const Match& match, const Position& position,
                                 const BySeat<Memory>& memories, Dice& dice) {
  const Map& map = match.world.map;
  TurnOrders orders;
  View view = view_of(map, match.rules, position);
  for (const Seat seat : seats_still_in(position)) {
    if (match.rules.fog || !match.rules.expansions.empty())
      view = view_for(map, match.rules, position, seat, memories[seat]);
    Situation at{map, match.rules, view, seat};
    if (!match.rules.has_war) at.saved_lists = &orders.lists;
    const Bot& bot = match.bots[static_cast<std::size_t>(seat.number - 1)];
    const std::uint64_t seed = dice.next();
    std::optional<OrderList> list =
        bot.program.empty() ? plan_as(bot, at, match.odds, seed) : match.ask_program(at);
    if (list) {
      orders.lists[seat] = std::move(*list);
    } else {
      orders.resignations.insert(seat);
    }
  }
  return orders;
}

inline void record_start(const Match& match, const Seed& secret_seed, Setups setups) {
  std::erase_if(setups, [](const auto& one) { return one.second.empty(); });
  *match.record = {
      .map = match.world.map,
      .rules = match.rules,
      .start = match.world.start,
      .start_secret_seed = has_secrets(match.rules) ? std::optional(secret_seed) : std::nullopt,
      .setups = std::move(setups),
      .seats = static_cast<int>(match.bots.size())};
}

inline void record_turn(const Match& match, const TurnOrders& orders, const Seed& seed,
                        const Outcome& outcome) {
  Record& record = *match.record;
  const std::optional<Seed>& secret_seed = record.start_secret_seed;
  record.turns.push_back({orders, seed, match.sha256(seed.bytes),
                          hash_position(outcome.position, match.sha256), secret_seed,
                          secret_seed ? match.sha256(secret_seed->bytes) : ""});
  record.result = outcome.result;
}

}  // namespace detail

/// Plays a match to its end. Throws IllegalOrders if any list has a problem.
inline MatchResult play_match(const Match& match) {
  Dice dice(match.seed);
  Position position = starting_position(match.world.map, match.rules, match.world.start,
                                        static_cast<int>(match.bots.size()));
  Dice secret_dice(Dice::mix(~match.seed));
  const Seed secret_seed = secret_dice.roll_seed();
  Setups setups;
  for (Seat seat{1}; const Bot& bot : match.bots) {
    setups[seat] = setup_in_styles(match.rules, bot.styles);
    ++seat.number;
  }
  start_expansions(match.world.map, match.rules, secret_seed, position, setups);
  if (match.record != nullptr) detail::record_start(match, secret_seed, setups);
  BySeat<Memory> memories;
  while (true) {
    const TurnOrders orders = detail::plan_all_seats(match, position, memories, dice);
    const Seed seed = dice.roll_seed();
    Outcome outcome = resolve(match.world.map, match.rules, position, orders, seed, secret_seed);
    if (match.on_turn) match.on_turn(outcome.report);
    if (match.record != nullptr) detail::record_turn(match, orders, seed, outcome);
    if (outcome.result) return {std::move(*outcome.result), position.turn.number};
    for (Seat seat{1}; const Bot& bot : match.bots) {
      // The others make no use of what they once saw.
      if (bot.skill == Skill::master || bot.reads || !bot.program.empty()) {
        memories[seat] = remember(match.world.map, match.rules, position, outcome.position,
                                  outcome.report, seat, memories[seat]);
      }
      ++seat.number;
    }
    position = std::move(outcome.position);
  }
}

}  // namespace hexmarch
