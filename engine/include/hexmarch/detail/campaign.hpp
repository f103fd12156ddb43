#pragma once

#include <algorithm>
#include <cstddef>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "hexmarch/detail/muster.hpp"
#include "hexmarch/detail/safety.hpp"
#include "hexmarch/detail/tasks.hpp"

namespace hexmarch::detail {

/// Plans one block's turn: its armies go, a few at a time, wherever they add the most.
class Campaign {
 public:
  Campaign(Draft& draft, const Block& block, std::vector<Task> tasks)
      : draft_(draft), at_(draft.situation()), muster_(draft, block), tasks_(std::move(tasks)) {}

  void plan(const Temper& temper) {
    const auto is_raid = [&](const Task& task) { return !task.shore && at_.rival_owns(task.hex); };
    const int reserve = std::ranges::any_of(tasks_, is_raid) ? temper.reserve_percent : 0;
    // The smallest blocks need all that they have, to pay a toll.
    const int spare = std::max(0, muster_.available() - at_.rules.supply.city);
    budget_ = muster_.available() - (spare * (temper.idle_percent + reserve) / 100);

    share_out();
    // Those who already stand where they are wanted need no order, so they are settled first.
    for (const Task* task : chosen_) muster_.keep(task->hex, missing(*task));
    for (const Task* task : chosen_) {
      muster_.send(task->hex, missing(*task));
      call_off_if_toll_unpaid(task->hex);
    }
    gather_on_shores();
  }

 private:
  /// An army that adds less than this, in thousandths of a point, is better kept as a margin.
  static constexpr int least_rate = 1000;

  /// Raising a task to `armies` gains `rate` for each army added.
  struct Step {
    int rate = 0;
    std::size_t task = 0;
    int armies = 0;
    auto operator<=>(const Step&) const = default;
  };

  [[nodiscard]] int missing(const Task& task) const {
    return task.armies - muster_.posted(task.hex);
  }

  /// Under a low cap, a block may have no room to deploy all that it counted on.
  void call_off_if_toll_unpaid(Hex hex) {
    if (draft_.arriving(hex) > at_.toll(hex)) return;
    for (const Hex from : draft_.sources_of(hex)) {
      draft_.recall(from, hex, at_.rules.cap);
      draft_.divert(from, hex, from, at_.rules.cap);
    }
  }

  void share_out() {
    for (std::size_t number = 0; number < tasks_.size(); ++number) {
      tasks_[number].armies = draft_.arriving(tasks_[number].hex);  // From the seat's other blocks.
      offer_step(number);
    }
    while (!steps_.empty()) {
      const Step step = steps_.top();
      steps_.pop();
      Task& task = tasks_[step.task];
      const int cost = step.armies - task.armies;
      if (cost <= budget_) {
        if (task.shore && !embark(task, cost)) continue;
        if (!task.shore && task.armies == draft_.arriving(task.hex)) chosen_.push_back(&task);
        budget_ -= cost;
        task.armies = step.armies;
      }
      offer_step(step.task);
    }
  }

  /// Odds rise slowly and then fast, so the best step may be many armies long.
  void offer_step(std::size_t number) {
    const Task& task = tasks_[number];
    const auto gain = [&](int armies) { return task.gain[static_cast<std::size_t>(armies)]; };
    const int most = std::min(task.armies + budget_, static_cast<int>(task.gain.size()) - 1);
    Step best;
    for (int armies = task.armies + 1; armies <= most; ++armies) {
      const int rate = (gain(armies) - gain(task.armies)) / (armies - task.armies);
      if (rate > best.rate) best = {rate, number, armies};
    }
    if (best.rate >= least_rate) steps_.push(best);
  }

  bool embark(const Task& task, int armies) {
    if (draft_.arriving(task.hex) != task.armies) return false;  // Another shore got there first.
    if (muster_.can_embark(*task.shore) < armies) {
      stranded_.emplace_back(Crossing{*task.shore, task.hex}, armies);
      return false;
    }
    muster_.embark({*task.shore, task.hex}, armies);
    return true;
  }

  /// Where no reinforcements were left to cross, idle armies march to the shore for next turn.
  void gather_on_shores() {
    std::set<Hex> awaited;
    for (const auto& [crossing, armies] : stranded_) {
      if (draft_.arriving(crossing.to) > 0 || !awaited.insert(crossing.to).second) continue;
      const int wish = armies - muster_.posted(crossing.from);
      if (wish > 0 && wish <= muster_.available()) muster_.send(crossing.from, wish);
    }
  }

  Draft& draft_;
  Situation at_;
  Muster muster_;
  std::vector<Task> tasks_;
  int budget_ = 0;
  std::priority_queue<Step> steps_;
  std::vector<const Task*> chosen_;  // The best first.
  std::vector<std::pair<Crossing, int>> stranded_;
};

/// A whole turn of the computer's.
inline OrderList plan_campaigns(const Situation& at, const OddsTable& odds, const Temper& temper,
                                Dice dice) {
  std::vector<const Block*> blocks;
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner == at.seat) blocks.push_back(&block);
  }
  // Where two blocks reach one hex, the richer pays.
  std::ranges::stable_sort(blocks, std::greater{}, &Block::supply);

  Draft draft(at);
  Appraiser appraiser(at, odds, temper, dice);
  for (const Block* block : blocks) {
    Campaign(draft, *block, appraiser.tasks_of(*block)).plan(temper);
  }
  if (temper.careful) Safeguard(draft).run();
  draft.straighten();
  return draft.orders();
}

}  // namespace hexmarch::detail
