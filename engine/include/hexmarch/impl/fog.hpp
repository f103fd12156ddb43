#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "hexmarch/detail/merge.hpp"
#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/fog.hpp"
#include "hexmarch/sight.hpp"

namespace hexmarch {

namespace detail {

template <class T, class Keep>
std::vector<T> those(const std::vector<T>& items, Keep keep) {
  std::vector<T> kept;
  std::ranges::copy_if(items, std::back_inserter(kept), keep);
  return kept;
}

inline View view_through_fog(const Map& map, const Ruleset& rules, const Position& position,
                             Seat seat, Memory memory) {
  const ByHex<char> sight = sight_of(map, rules, position, seat);
  View view{
      .turn = position.turn, .owners = ByHex<Seat>(map.size()), .armies = ByHex<int>(map.size())};
  for (const Hex hex : map.land()) {
    if (sight[hex] == 0) continue;
    view.owners[hex] = position.owners[hex];
    view.armies[hex] = position.armies[hex];
  }
  view.starved = those(position.starved, [&](Hex hex) { return sight[hex] != 0; });
  view.added_supply =
      those(position.added_supply, [&](const AddedSupply& one) { return sight[one.hex] != 0; });
  view.blocks = Blocks(map_in_turn(map, rules, view.turn), rules, view.owners, view.armies,
                       map.land(), view.added_supply);
  view.blocks.mark_starved(view.starved);
  view.sight = sight;
  view.remembered = std::move(memory);
  return view;
}

template <class InSight>
std::vector<ExpansionEvent> events_known_to(Seat seat, const Report& report, InSight in_sight) {
  return those(report.events, [&](const ExpansionEvent& event) {
    const auto& [all, seats, hexes] = event.witnesses;
    return all || std::ranges::count(seats, seat) > 0 || std::ranges::any_of(hexes, in_sight);
  });
}

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY View view_for(const Map& map, const Ruleset& rules, const Position& position,
                             Seat seat, Memory memory) {
  View view = rules.fog ? detail::view_through_fog(map, rules, position, seat, std::move(memory))
                        : view_of(map, rules, position);
  add_expansion_views(map, rules, position, seat, view);
  return view;
}

HEXMARCH_ENTRY SeenReport report_for(const Map& map, const Ruleset& rules, const Position& before,
                                     const Position& after, const Report& report, Seat seat) {
  if (!rules.fog) {
    SeenReport seen{report, {}};
    seen.report.events = detail::events_known_to(seat, report, [](Hex /*any*/) { return true; });
    return seen;
  }

  const ByHex<char> saw = sight_of(map, rules, before, seat);
  const ByHex<char> sees = sight_of(map, rules, after, seat);
  const bool plays = is_still_in(before, seat);
  const auto in_sight = [&](Hex hex) { return saw[hex] != 0 || sees[hex] != 0; };
  const auto is_ours = [&](const auto& event) { return plays && rules.allied(seat, event.seat); };
  const auto is_seen = [&](const auto& event) { return in_sight(event.hex); };

  // A seat's own battles are always in sight: it sees every hex that it can move to.
  using detail::those;
  SeenReport seen;
  seen.report = {
      .deployments = those(report.deployments, is_ours),
      .moves = those(report.moves,
                     [&](const Column& move) { return in_sight(move.from) && in_sight(move.to); }),
      .tolls = those(report.tolls, is_seen),
      .disbanded = those(report.disbanded, is_seen),
      .battles = those(report.battles,
                       [&](const Battle& one) { return std::ranges::all_of(one.hexes, in_sight); }),
      .captures = those(report.captures, is_seen),
      .calamities = those(report.calamities, is_ours),
      .snapshots = those(report.snapshots, is_ours),
      .resigned = report.resigned,
      .out = report.out,
      .strikes = those(report.strikes, is_seen),
      .events = detail::events_known_to(seat, report, in_sight),
  };
  for (Column& move : seen.report.moves) {
    // Whether a lane was marched round depends on the mover's whole block, which is a secret.
    if (!is_ours(move))
      move.by_sea = map_in_turn(map, rules, before.turn).has_lane(move.from, move.to);
  }
  for (const Column& move : report.moves) {
    if (in_sight(move.from) || !in_sight(move.to)) continue;
    seen.arrivals.push_back({move.to, move.seat, move.armies});
  }
  detail::merge_by(seen.arrivals, detail::place_of);
  return seen;
}

HEXMARCH_ENTRY Memory remember(const Map& map, const Ruleset& rules, const Position& before,
                               const Position& after, const Report& report, Seat seat,
                               const Memory& memory) {
  if (!rules.fog || !is_still_in(before, seat)) return memory;

  const ByHex<char> saw = sight_of(map, rules, before, seat);
  const ByHex<char> sees = sight_of(map, rules, after, seat);
  std::map<Hex, Sighting> latest;
  const auto note = [&](const Sighting& sighting) {
    if (sees[sighting.hex] == 0) latest[sighting.hex] = sighting;
  };
  std::ranges::for_each(memory, note);
  for (const Hex hex : map.land()) {
    if (saw[hex] != 0) note(look_at(before, hex));
  }
  for (const Snapshot& snapshot : report.snapshots) {
    if (rules.allied(seat, snapshot.seat)) std::ranges::for_each(snapshot.hexes, note);
  }

  Memory next;
  next.reserve(latest.size());
  for (const auto& [hex, sighting] : latest) next.push_back(sighting);
  return next;
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
