#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hexmarch/siege/bot_buying.hpp"
#include "hexmarch/siege/bot_mixing.hpp"
#include "hexmarch/siege/bot_spells.hpp"

namespace hexmarch::siege {

/// In ticks times the creeps and towers in them, for towers and again for spells.
inline constexpr std::int64_t most_trial_work = 12'000'000;

inline std::vector<Siege::Order> plan(Siege, const Drafting<Siege>& given, Planning planning) {
  if (!is_defender(given) || given.seen.coming.empty()) return {};
  detail::BotDraft draft(given);
  const bool at_random = draft.own.style == "random";
  if (planning.skill == Skill::easy || at_random) {
    detail::mix_towers(draft, at_random, planning.dice);
    return draft.orders();
  }

  constexpr std::array<detail::Buyer::Care, 4> care_by_skill{{{}, {2, 35}, {3, 0}, {5, 0}}};
  detail::Trials towers(draft.field, most_trial_work);
  detail::Buyer(draft, towers, care_by_skill.at(static_cast<std::size_t>(planning.skill)),
                planning.dice)
      .run();
  // Gold that is left when the trials run out is better spent plainly than kept.
  if (!towers.may_go_on()) detail::mix_towers(draft, false, planning.dice);
  if (draft.own.style != "no_spells") {
    detail::Trials spells(draft.field, most_trial_work);
    detail::Caster(draft, spells).run();
  }
  return draft.orders();
}

}  // namespace hexmarch::siege
