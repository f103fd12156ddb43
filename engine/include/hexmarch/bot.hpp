#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "hexmarch/detail/muster.hpp"
#include "hexmarch/detail/safety.hpp"
#include "hexmarch/dice.hpp"
#include "hexmarch/odds.hpp"

namespace hexmarch {

namespace detail {

/// Plans one block's turn: every task is priced in armies, and the best buys are made first.
class Campaign {
 public:
  Campaign(Draft& draft, const Block& block, const OddsTable& odds, Dice& dice)
      : draft_(draft),
        at_(draft.situation()),
        block_(block),
        odds_(odds),
        dice_(dice),
        muster_(draft, block) {}

  void plan() {
    list_garrisons();
    list_marches();
    list_crossings();
    dice_.shuffle(tasks_);
    std::ranges::stable_sort(tasks_, std::greater{},
                             [](const Task& task) { return task.worth * 100 / task.armies; });

    // Those who already stand where they are wanted need no order, so they are settled first.
    int budget = muster_.available();
    std::vector<Task> chosen;
    for (const Task& task : tasks_) {
      if (task.armies > budget) continue;
      if (task.shore && !embark(task)) continue;
      budget -= task.armies;
      if (task.shore) continue;
      if (at_.owns(task.hex)) muster_.keep(task.hex, task.armies);
      chosen.push_back(task);
    }
    for (const Task& task : chosen) muster_.send(task.hex, task.armies - muster_.posted(task.hex));
    press_attacks(chosen);
  }

 private:
  struct Task {
    Hex hex;
    int armies = 0;  ///< How many should be there, toll included.
    int worth = 0;
    std::optional<Hex> shore;  ///< Set for a crossing.
  };

  void list_garrisons() {
    for (const Hex hex : block_.hexes) {
      if (!is_threatened(at_, hex)) continue;
      const int armies = std::min(at_.supply(hex), at_.rules.cap);
      tasks_.push_back({hex, armies, 6 * at_.supply(hex), std::nullopt});
    }
  }

  [[nodiscard]] int price_of(Hex hex) const {
    // A rival's border hex is likely to be garrisoned with its supply by the time we arrive.
    const int expected = at_.rival_owns(hex) ? std::min(at_.supply(hex), at_.rules.cap) : 0;
    const int defenders = std::max(at_.view.armies[hex], expected);
    return std::min(at_.rules.cap, at_.toll(hex) + odds_.enough_against(defenders));
  }

  void list_marches() {
    for (const Hex hex : frontier_of(at_, block_)) {
      if (draft_.arriving(hex) > 0) continue;
      int worth = (at_.rival_owns(hex) ? 14 : 10) * at_.supply(hex);
      for (const Hex beyond : at_.map.neighbours(hex)) {
        if (at_.view.owners[beyond] == nobody) worth += at_.supply(beyond);
      }
      tasks_.push_back({hex, price_of(hex), worth, std::nullopt});
    }
  }

  void list_crossings() {
    for (const auto& [from, to] : crossings_of(at_, block_)) {
      // A landing is a block of its own, so it can feed no more than its hex supplies.
      const int fighters = odds_.enough_against(at_.view.armies[to]);
      if (at_.owns(to) || fighters > at_.supply(to) || at_.toll(to) + fighters > at_.rules.cap) {
        continue;
      }
      tasks_.push_back({to, at_.toll(to) + fighters, 9 * at_.supply(to), from});
    }
  }

  bool embark(const Task& task) {
    const Crossing crossing{task.shore.value_or(task.hex), task.hex};
    if (draft_.arriving(task.hex) > 0 || muster_.can_embark(crossing.from) < task.armies) {
      return false;
    }
    muster_.embark(crossing, task.armies);
    return true;
  }

  /// Armies left over join the attacks, since a defender may have been reinforced.
  void press_attacks(std::span<const Task> chosen) {
    constexpr int most_extra = 6;
    for (int extra = 0; extra < most_extra; ++extra) {
      for (const Task& task : chosen) {
        if (muster_.available() == 0) return;
        if (at_.rival_owns(task.hex) || (!at_.owns(task.hex) && is_threatened(at_, task.hex))) {
          muster_.send(task.hex, 1);
        }
      }
    }
  }

  Draft& draft_;
  Situation at_;
  const Block& block_;
  const OddsTable& odds_;
  Dice& dice_;
  Muster muster_;
  std::vector<Task> tasks_;
};

}  // namespace detail

enum class Skill : std::uint8_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> skill_names{"easy", "normal", "hard"};

/// The computer's list for a seat. `whim` breaks ties, and must not come from the turn's seed.
inline OrderList plan_turn(const Situation& at, const OddsTable& odds, std::uint64_t whim,
                           [[maybe_unused]] Skill skill = Skill::normal) {
  Dice dice(whim);
  detail::Draft draft(at);
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner == at.seat) detail::Campaign(draft, block, odds, dice).plan();
  }
  detail::Safeguard(draft).run();
  return draft.orders();
}

}  // namespace hexmarch
