#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "hexmarch/entry.hpp"
#include "hexmarch/odds.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/skill.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch {

/// The computer's list for a seat. `seed` breaks ties, and must not come from the turn's seed.
/// `odds` must be the table of the game's ruleset.
HEXMARCH_ENTRY OrderList plan_turn(const Situation& at, const OddsTable& odds, std::uint64_t seed,
                                   Skill skill = Skill::normal);

/// Whether no player can enter any hex but its own: no borders meet, and every lane is shut.
/// Never true under fog, where nobody could know it.
HEXMARCH_ENTRY bool is_deadlocked(const Situation& at);

/// Whether a computer seat might as well resign: it plays alone, and is last in a deadlock. That
/// costs it no place, and opens its land to the others, who would else wait for the stalemate.
HEXMARCH_ENTRY bool has_lost_deadlock(const Situation& at);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/bot.hpp"
#endif
