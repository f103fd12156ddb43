#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "hexmarch/bots/search_size.hpp"
#include "hexmarch/entry.hpp"
#include "hexmarch/odds.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/plans.hpp"
#include "hexmarch/skill.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch {

/// The computer's list for a seat. `seed` breaks ties, and must not come from the turn's seed.
/// `odds` must be the table of the game's ruleset. It keeps the expansions' orders in `kept`, and
/// plans round them.
HEXMARCH_ENTRY OrderList plan_turn(const Situation& at, const OddsTable& odds, std::uint64_t seed,
                                   Skill skill = Skill::normal,
                                   Character character = Character::plain,
                                   std::span<const Order> kept = {});

/// The same, but with none of the expansions' orders.
HEXMARCH_ENTRY OrderList plan_classic_turn(const Situation& at, const OddsTable& odds,
                                           std::uint64_t seed, Skill skill, Character character);

/// A safe list that carries out a player's plans, whose hexes must be on the map. It takes free
/// land and guards the borders too, but attacks a rival only where a plan says so.
HEXMARCH_ENTRY OrderList follow_plans(const Situation& at, const OddsTable& odds,
                                      const Plans& plans, std::uint64_t seed,
                                      std::span<const Order> kept = {});

/// The most that `master` adds to the work of a turn, for all seats, in passes over one hex.
inline std::int64_t most_search_work(std::int64_t map_size, int seats) {
  return std::min(detail::SearchSize::most_work_in_turn,
                  seats * detail::SearchSize{}.work(map_size, map_size));
}

/// The best answer to the lists that all rivals would write at `their_skill`, planned for them with
/// other dice. It measures how easily a skill is read.
HEXMARCH_ENTRY OrderList plan_as_reader(const Situation& at, const OddsTable& odds,
                                        std::uint64_t seed, Skill their_skill);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/bot.hpp"
#endif
