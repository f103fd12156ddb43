#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hexmarch/ending.hpp"
#include "hexmarch/expansions/calls.hpp"

namespace hexmarch::detail {

/// Whether no side can enter any hex but its own.
inline bool is_deadlocked(const Map& map, const Ruleset& rules, const Position& position) {
  return std::ranges::all_of(map.land(), [&](Hex hex) {
    const Seat owner = position.owners[hex];
    const auto is_own = [&](Hex next) { return rules.allied(owner, position.owners[next]); };
    const auto is_shut = [&](Hex shore) {
      return is_own(shore) ||
             shuts_lane({shore, position.owners[shore], position.armies[shore]}, owner);
    };
    return owner == nobody || (std::ranges::all_of(map.neighbours(hex), is_own) &&
                               std::ranges::all_of(map.landings(hex), is_shut));
  });
}

/// Under fog, that the game goes on would tell the players that there is a way through.
inline bool ends_in_deadlock(const Map& map, const Ruleset& rules, const Position& position) {
  if (rules.version < 2 || rules.stalemate_turns == 0 || rules.fog) return false;
  const bool sea_opens = turns_until_sea_opens(rules, position.turn).has_value();
  return is_deadlocked(sea_opens ? map.with_open_sea() : map, rules, position) &&
         !can_expansions_end_deadlock(rules);
}

/// The first ending that holds in a position that a turn has just led to.
inline std::optional<Result> find_ending(const Map& map, const Ruleset& rules,
                                         const Position& position) {
  const auto on_standings = [&](Ending reason) {
    return end_on_standings(map, rules, position, reason);
  };

  // With nobody left, those who began the turn went out last, and so stand first.
  const std::vector<Seat> still_in = seats_still_in(position);
  if (are_one_side(rules, still_in)) return on_standings(Ending::last_standing);

  const BySeat<int> hexes = count_hexes(position);
  BySeat<int> team_hexes;
  for (const Seat seat : still_in) {
    int& joint_hexes = team_hexes[rules.team_of(seat)];
    joint_hexes += hexes[seat];
    if (joint_hexes < hexes_to_win(map, rules)) continue;
    return Result{Ending::conquest, detail::with_teammates(rules, position, {seat}),
                  standings_of(map, rules, position)};
  }
  if (rules.turn_limit && position.turn.number > *rules.turn_limit) {
    return on_standings(Ending::turn_limit);
  }
  if (turns_to_stalemate(rules, position) == 0 || ends_in_deadlock(map, rules, position)) {
    return on_standings(Ending::stalemate);
  }
  return std::nullopt;
}

}  // namespace hexmarch::detail
