#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "hexmarch/bots/block_planner.hpp"
#include "hexmarch/bots/fog_guess.hpp"
#include "hexmarch/bots/matrix_game.hpp"
#include "hexmarch/bots/scouting.hpp"
#include "hexmarch/bots/search_size.hpp"
#include "hexmarch/bots/trial.hpp"

namespace hexmarch::detail {

/// The rivals who can enter a hex that the seat holds or can enter, those with most such first.
inline std::vector<Seat> rivals_in_reach(const Situation& at) {
  BySeat<int> contacts;
  std::vector<Seat> rivals;
  const auto note = [&](Hex hex) {
    if (at.rival_owns(hex) && !at.spares(hex) && contacts[at.view.owners[hex]]++ == 0)
      rivals.push_back(at.view.owners[hex]);
  };
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner != at.seat) continue;
    for (const Hex hex : frontier_of(at, block)) {
      note(hex);
      if (at.view.owners[hex] == nobody) std::ranges::for_each(at.map.neighbours(hex), note);
    }
  }
  std::ranges::stable_sort(rivals, std::greater{}, [&](Seat seat) { return contacts[seat]; });

  return rivals;
}

/// The largest search that the seat's share of the work allows. Under two lists, there is none.
inline SearchSize fit_search(const Situation& at, std::span<const Seat> rivals) {
  BySeat<std::int64_t> hexes;
  for (const Block& block : at.view.blocks.all()) hexes[block.owner] += block.size();
  const std::int64_t share =
      SearchSize::most_work_in_turn * hexes[at.seat] / std::ssize(at.map.land());

  SearchSize size{.rivals = std::min(SearchSize::most_rivals, static_cast<int>(rivals.size()))};
  const auto fits = [&] {
    std::int64_t held = hexes[at.seat];
    for (const Seat rival : rivals.first(static_cast<std::size_t>(size.rivals)))
      held += hexes[rival];
    return size.work(held, at.map.size()) <= share;
  };
  while (size.lists >= 2 && !fits())
    --(size.lists == 2 && size.rivals > 1 ? size.rivals : size.lists);
  return size;
}

/// Weights near the given ones, so that answers to the same lists differ.
inline BotWeights vary(BotWeights weights, Dice& dice) {
  constexpr int most_percent = 25;
  for (int* weight :
       {&weights.own_percent, &weights.any_hex, &weights.land_beyond, &weights.enemy_neighbour,
        &weights.rival_cut_off, &weights.starved_army, &weights.own_cut_off}) {
    *weight = *weight * (100 - most_percent + dice.roll((2 * most_percent) + 1)) / 100;
  }
  return weights;
}

/// Keeps a pool of lists for the seat and one for its rivals together, and scores every pair by a
/// trial. Both begin with hard's lists. In each round both gain an answer to the other's best mix.
class MasterPlanner {
 public:
  /// The view must hide nothing. `first` are orders that every list of the seat's begins with.
  MasterPlanner(const Situation& at, const OddsTable& odds, Character character, Dice dice,
                OrderList first)
      : at_(at), odds_(odds), character_(character), dice_(dice), first_(std::move(first)) {}

  OrderList plan() {
    BotWeights opening = in_character(hard_weights, character_);
    opening.shares_with_teammates = true;
    rivals_ = rivals_in_reach(at_);
    const SearchSize size = fit_search(at_, rivals_);
    if (size.lists < 2) return plan_blocks(at_, odds_, opening, dice_, {.first = first_});

    rivals_.resize(static_cast<std::size_t>(size.rivals));
    if (at_.rules.fog) {
      for (const Seat rival : rivals_) fogged_views_[rival] = guess_view_of_rival(at_, rival);
    }
    const Trials trials(at_, rivals_);
    const int openings = size.lists > 3 ? 2 : 1;
    for (int list = 0; list < openings; ++list) {
      add_ours(trials, opening, nullptr);
      add_theirs(trials, hard_weights, nullptr);
    }
    for (int list = openings; list < size.lists; ++list) {
      const ExpectedArmies ours(at_, spread(ours_, solve_matrix_game(payoffs_).rows));
      add_theirs(trials, vary(answer_weights, dice_), &ours);
      const ExpectedArmies theirs(at_, cases_of_rivals(openings));
      add_ours(trials, in_character(vary(answer_weights, dice_), character_), &theirs);
    }
    const std::vector<std::size_t> mix = solve_matrix_game(payoffs_).rows;
    return std::move(ours_[mix[dice_.next() % mix.size()]].lists[at_.seat]);
  }

 private:
  using Cases = std::array<const TurnOrders*, opposition_cases>;

  /// Few rivals play their best mix, and answers to that alone gain little from the many who play
  /// plainly. With more such cases than this, master is itself too easily read.
  static constexpr std::size_t plain_cases = 3;

  static Cases spread(const std::vector<TurnOrders>& pool, const std::vector<std::size_t>& mix) {
    Cases cases{};
    for (std::size_t which = 0; which < cases.size(); ++which)
      cases.at(which) = &pool[mix[((2 * which) + 1) * mix.size() / (2 * cases.size())]];
    return cases;
  }

  Cases cases_of_rivals(int openings) {
    Cases cases = spread(theirs_, solve_matrix_game(payoffs_).columns);
    const std::size_t first = dice_.next() % cases.size();
    for (std::size_t which = 0; which < plain_cases; ++which) {
      const std::size_t place = first + (which * cases.size() / plain_cases);
      cases.at(place % cases.size()) = &theirs_[static_cast<std::size_t>(dice_.roll(openings))];
    }
    return cases;
  }

  void add_ours(const Trials& trials, const BotWeights& weights, const ExpectedArmies* expected) {
    OrderList& list = ours_.emplace_back().lists[at_.seat];
    list = plan_blocks(at_, odds_, weights, Dice(dice_.next()),
                       {.expected = expected, .first = first_});
    std::vector<std::int64_t>& row = payoffs_.emplace_back();
    for (std::size_t column = 0; column < theirs_.size(); ++column)
      row.push_back(trials.score(list, theirs_[column], seeds_[column]));
  }

  void add_theirs(const Trials& trials, const BotWeights& weights, const ExpectedArmies* expected) {
    TurnOrders& all = theirs_.emplace_back();
    for (const Seat rival : rivals_) {
      const View& view = at_.rules.fog ? fogged_views_.at(rival) : at_.view;
      all.lists[rival] = plan_blocks({at_.map, at_.rules, view, rival}, odds_, weights,
                                     Dice(dice_.next()), {.expected = expected});
    }
    seeds_.push_back(dice_.roll_seed());
    for (std::size_t row = 0; row < ours_.size(); ++row)
      payoffs_[row].push_back(trials.score(ours_[row].lists[at_.seat], all, seeds_.back()));
  }

  Situation at_;
  const OddsTable& odds_;
  Character character_;
  Dice dice_;
  OrderList first_;
  std::vector<Seat> rivals_;
  std::map<Seat, View> fogged_views_;
  std::vector<TurnOrders> ours_;
  std::vector<TurnOrders> theirs_;
  std::vector<Seed> seeds_;  // One for each of theirs, so that ours are compared on the same dice.
  Payoffs payoffs_;
};

inline OrderList plan_as_master(const Situation& at, const OddsTable& odds, Character character,
                                Dice dice) {
  if (!at.view.sight) return MasterPlanner(at, odds, character, dice, {}).plan();
  OrderList scouts = ScoutPlanner(at).plan(dice);
  const View guess = guess_behind_fog(at);
  const Situation guessed{at.map, at.rules, guess, at.seat};
  return MasterPlanner(guessed.keeping(at.truces).with(at.effects()), odds, character, dice,
                       std::move(scouts))
      .plan();
}

}  // namespace hexmarch::detail
