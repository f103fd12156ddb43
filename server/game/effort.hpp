#pragma once

#include "base/fair_workers.hpp"
#include "hexmarch/bot.hpp"
#include "model/game.hpp"

// What work on a game costs, and whose share of the workers it uses.
namespace hexmarch::server {

inline Effort hexes_of(const Setup& setup) { return Effort{setup.width} * setup.height; }

/// Of a siege's wave. A drawn map may have longer roads, and more of them.
inline Effort effort_of_wave(const Setup& setup) {
  return Effort{setup.seats} * (setup.map_seed ? 15'000 : 120'000);
}

/// Of the waves that the computer tries for one seat of a siege.
inline constexpr Effort effort_of_trials = 800'000;

/// Of one turn, in which the computer may have to plan for every seat. It also bounds any reply
/// about one turn.
inline Effort effort_of_turn(const Setup& setup) {
  const Ruleset& rules = setup.rules;
  if (!rules.has_war) return (hexes_of(setup) * (4 + setup.seats)) + effort_of_wave(setup);
  // With an expansion each seat has a view of its own, and its armies are planned twice.
  const int each_seat = !rules.expansions.empty() ? 4 : (rules.fog ? 2 : 1);
  const Effort usual = hexes_of(setup) * (4 + (setup.seats * each_seat));
  // Battles take many rounds, or their table of odds takes long to work out.
  const bool has_long_battles = rules.chances.even < 25 || rules.cap > Ruleset{}.cap;
  return has_long_battles ? (4 * usual) + most_small_effort : usual;
}

/// The same, with the search that the computer makes for each seat that it may have to play.
inline Effort effort_of_playing_turn(const Setup& setup) {
  if (!setup.rules.has_war) return effort_of_turn(setup) + (setup.seats * effort_of_trials);
  if (setup.skill != skill_names.at(static_cast<std::size_t>(Skill::master)))
    return effort_of_turn(setup);
  return effort_of_turn(setup) + most_search_work(hexes_of(setup), setup.seats);
}

/// A tournament's games share one. The server's other games, and an admin's, each stand alone.
inline const std::string& quota_account_of(const Setup& setup) {
  if (setup.is_for(Occasion::tournament)) return setup.arrangement->id;
  return setup.creator.admin || setup.arrangement ? setup.id : setup.creator.party();
}

}  // namespace hexmarch::server
