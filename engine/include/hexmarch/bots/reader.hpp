#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hexmarch/bots/master.hpp"

namespace hexmarch::detail {

/// The best of several answers to the given lists of rivals.
inline OrderList plan_answer(const Situation& at, const OddsTable& odds, const TurnOrders& theirs,
                             Dice dice) {
  constexpr int answers = 8;
  std::vector<Seat> rivals;
  rivals.reserve(theirs.lists.size());
  for (const auto& [seat, list] : theirs.lists) rivals.push_back(seat);
  const Trials trials(at, rivals);
  std::array<const TurnOrders*, opposition_cases> cases{};
  cases.fill(&theirs);
  const ExpectedArmies expected(at, cases);
  const Seed seed = dice.roll_seed();

  OrderList best;
  std::int64_t best_score = 0;
  for (int answer = 0; answer < answers; ++answer) {
    const BotWeights weights = vary(answer_weights, dice);
    OrderList list = plan_blocks(at, odds, weights, Dice(dice.next()), {.expected = &expected});
    const std::int64_t score = trials.score(list, theirs, seed);
    if (answer > 0 && score <= best_score) continue;
    best = std::move(list);
    best_score = score;
  }
  return best;
}

}  // namespace hexmarch::detail
