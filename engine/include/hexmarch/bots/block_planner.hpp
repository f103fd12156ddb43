#pragma once

#include <algorithm>
#include <cstddef>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "hexmarch/bots/army_pool.hpp"
#include "hexmarch/bots/starvation_guard.hpp"
#include "hexmarch/bots/targets.hpp"

namespace hexmarch::detail {

/// Plans one block's turn: its armies go, a few at a time, wherever they add the most.
class BlockPlanner {
 public:
  BlockPlanner(ListBuilder& builder, const Block& block, std::vector<Target> targets)
      : builder_(builder),
        at_(builder.situation()),
        pool_(builder, block),
        targets_(std::move(targets)) {}

  void plan(const BotWeights& weights) {
    const auto is_raid = [&](const Target& target) {
      return !target.shore && at_.rival_owns(target.hex);
    };
    const int reserve = std::ranges::any_of(targets_, is_raid) ? weights.reserve_percent : 0;
    // The smallest blocks need all that they have, to pay a toll.
    const int spare = std::max(0, pool_.available() - at_.rules.supply.city);
    budget_ = pool_.available() - (spare * (weights.idle_percent + reserve) / 100);

    share_out();
    // Those who already stand where they are wanted need no order, so they are settled first.
    for (const Target* target : chosen_) pool_.keep(target->hex, missing(*target));
    for (const Target* target : chosen_) {
      if (builder_.needs_fuel()) pool_.send_from_nearby(target->hex, missing(*target));
    }
    for (const Target* target : chosen_) {
      pool_.send(target->hex, missing(*target));
      call_off_if_toll_unpaid(target->hex);
    }
    gather_on_shores();
  }

 private:
  /// An army that adds less than this, in thousandths of a point, is better kept as a margin.
  static constexpr int least_rate = 1000;

  /// Raising a target to `armies` gains `rate` for each army added.
  struct Step {
    int rate = 0;
    std::size_t target = 0;
    int armies = 0;
    auto operator<=>(const Step&) const = default;
  };

  [[nodiscard]] int missing(const Target& target) const {
    return target.armies - pool_.assigned(target.hex);
  }

  /// Under a low cap, a block may have no room to deploy all that it counted on.
  void call_off_if_toll_unpaid(Hex hex) {
    if (builder_.arriving(hex) > at_.toll(hex)) return;
    for (const Hex from : builder_.sources_of(hex)) {
      builder_.recall(from, hex, at_.rules.cap);
      builder_.divert(from, hex, from, at_.rules.cap);
    }
  }

  void share_out() {
    for (std::size_t number = 0; number < targets_.size(); ++number) {
      targets_[number].armies =
          builder_.arriving(targets_[number].hex);  // From the seat's other blocks.
      offer_step(number);
    }
    while (!steps_.empty()) {
      const Step step = steps_.top();
      steps_.pop();
      Target& target = targets_[step.target];
      const int cost = step.armies - target.armies;
      if (cost <= budget_) {
        if (target.shore && !embark(target, cost)) continue;
        if (!target.shore && target.armies == builder_.arriving(target.hex))
          chosen_.push_back(&target);
        budget_ -= cost;
        target.armies = step.armies;
      }
      offer_step(step.target);
    }
  }

  /// Odds rise slowly and then fast, so the best step may be many armies long.
  void offer_step(std::size_t number) {
    const Target& target = targets_[number];
    const auto gain = [&](int armies) { return target.gain[static_cast<std::size_t>(armies)]; };
    const int most = std::min(target.armies + budget_, static_cast<int>(target.gain.size()) - 1);
    Step best;
    for (int armies = target.armies + 1; armies <= most; ++armies) {
      const int rate = (gain(armies) - gain(target.armies)) / (armies - target.armies);
      if (rate > best.rate) best = {rate, number, armies};
    }
    if (best.rate >= least_rate) steps_.push(best);
  }

  bool embark(const Target& target, int armies) {
    if (builder_.arriving(target.hex) != target.armies)
      return false;  // Another shore got there first.
    if (pool_.can_embark(*target.shore) < armies) {
      unmet_crossings_.emplace_back(Crossing{*target.shore, target.hex}, armies);
      return false;
    }
    pool_.embark({*target.shore, target.hex}, armies);
    return true;
  }

  /// Where no reinforcements were left to cross, idle armies march to the shore for next turn.
  void gather_on_shores() {
    std::set<Hex> awaited;
    for (const auto& [crossing, armies] : unmet_crossings_) {
      if (builder_.arriving(crossing.to) > 0 || !awaited.insert(crossing.to).second) continue;
      const int wish = armies - pool_.assigned(crossing.from);
      if (wish > 0 && wish <= pool_.available()) pool_.send(crossing.from, wish);
    }
  }

  ListBuilder& builder_;
  Situation at_;
  ArmyPool pool_;
  std::vector<Target> targets_;
  int budget_ = 0;
  std::priority_queue<Step> steps_;
  std::vector<const Target*> chosen_;  // The best first.
  std::vector<std::pair<Crossing, int>> unmet_crossings_;
};

/// A whole turn of the computer's.
inline OrderList plan_blocks(const Situation& at, const OddsTable& odds, const BotWeights& weights,
                             Dice dice, const Guidance& guidance = {}) {
  std::vector<const Block*> blocks;
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner == at.seat) blocks.push_back(&block);
  }
  // Where two blocks reach one hex, the richer pays.
  std::ranges::stable_sort(blocks, std::greater{}, &Block::supply);

  ListBuilder builder(at, guidance.first);
  constexpr int percent_of_fuel_for_guard = 15;
  builder.hold_back_fuel(percent_of_fuel_for_guard);
  TargetScorer scorer(at, odds, weights, dice, guidance);
  for (const Block* block : blocks) {
    BlockPlanner(builder, *block, scorer.targets_of(*block)).plan(weights);
  }
  builder.hold_back_fuel(0);
  if (weights.careful) StarvationGuard(builder).run();
  builder.straighten();
  return builder.orders();
}

}  // namespace hexmarch::detail
