#pragma once

#include <limits>

#include "hexmarch/voyage/numbers.hpp"

namespace hexmarch::voyage {

/// Tells the computer what the choices of a dialogue are worth to a ship. A charter is 1,000.
class ChoiceJudge {
 public:
  static constexpr int charter_worth = 1000;

  ChoiceJudge(const Ship& ship, const Meeting& event) : ship_(ship), event_(event) {}

  /// A station can be manned in the same turn, so it closes no choice here.
  [[nodiscard]] bool can_take(const Choice& choice) const {
    const std::optional<Closed> closed = find_lack(ship_, choice.needs, choice.cost);
    return !closed || closed->lacks == Lack::station;
  }

  // NOLINTBEGIN(misc-no-recursion): scenes lead only on, never back.
  [[nodiscard]] int worth_of(const Choice& choice) const {
    int worth = 0;
    for (const auto& [name, amount] : choice.cost) worth += worth_of_change(name, -amount);
    if (!choice.check || !choice.failure) return worth + worth_of(choice.outcome);
    const int chance = chance_of(ship_, *choice.check);
    return worth +
           (((chance * worth_of(choice.outcome)) + ((100 - chance) * worth_of(*choice.failure))) /
            100);
  }

  /// Of its best choice.
  [[nodiscard]] int worth_of(const Scene& scene) const {
    int best = std::numeric_limits<int>::min();
    for (const Choice& choice : scene.choices) {
      if (can_take(choice)) best = std::max(best, worth_of(choice));
    }
    return best;
  }

 private:
  static constexpr int story_worth = 450;
  static constexpr int lost_turn = 120;

  [[nodiscard]] int worth_of(const Outcome& outcome) const {
    int worth = outcome.flag ? story_worth : 0;
    for (const auto& [name, change] : outcome.change) worth += worth_of_change(name, change);
    if (outcome.next) worth += worth_of(*find_by_id(event_.scenes, *outcome.next)) - lost_turn;
    return worth;
  }
  // NOLINTEND(misc-no-recursion)

  [[nodiscard]] int worth_of_change(std::string_view name, int change) const {
    if (name == "charters") return charter_worth * change;
    const int now = number_named(ship_, name);
    if (const auto part = named<Part>(name)) {
      const bool sinks = (part == Part::bow || part == Part::stern) && now + change <= 0;
      return sinks ? -2 * charter_worth : 2 * (std::clamp(now + change, 0, sound_part) - now);
    }
    if (named<Weapon>(name)) return 20 * change;
    // What is scarce counts for more.
    if (named<Cargo>(name)) return (std::clamp(now + change, 0, 10) - now) * (70 - (5 * now));

    constexpr ByName<Trait> by_trait{{25, 50, 15, 25, 55}};
    int worth = 0;
    for_each_trait_named(name, [&](Crew crew, Trait trait) {
      const int had = rounded(ship_.crews[crew][trait]);
      worth += by_trait[trait] * (std::clamp(had + change, 0, 10) - had);
    });
    return worth;
  }

  const Ship& ship_;
  const Meeting& event_;
};

}  // namespace hexmarch::voyage
