#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "hexmarch/detail/effect_steps.hpp"
#include "hexmarch/detail/merge.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/report.hpp"
#include "hexmarch/view.hpp"

// The steps of a turn, numbered as in the rules.
namespace hexmarch::detail {

/// What the fighting of a turn goes by.
struct War {
  const Map& map;
  const Ruleset& rules;
  const Seed& seed;
  const Effects& effects;
};

/// Step 1. Deployments are placed, and all moving armies leave their hexes, in columns.
inline void deploy_and_leave(const Map& map, const View& view, const TurnOrders& orders,
                             Position& position, Report& report) {
  const Grid& grid = map.grid();
  for (const auto& [seat, list] : orders.lists) {
    if (orders.resignations.contains(seat)) continue;
    const Seat giver = seat;
    for (const Order& order : list) {
      visit_classic(
          order,
          [&](const Deploy& one) {
            report.deployments.push_back({grid.at(one.hex), giver, one.armies});
          },
          [&](const Move& one) {
            report.moves.push_back({giver, grid.at(one.from), grid.at(one.to), one.armies});
          },
          [&](const Scout& one) {
            report.snapshots.push_back({giver, grid.at(one.from), grid.at(one.to), {}});
          });
    }
  }
  merge_by(report.deployments, place_of);
  merge_by(report.moves, route_of);
  for (const Count& placed : report.deployments) position.armies[placed.hex] += placed.armies;
  for (Column& column : report.moves) {
    column.by_sea = !is_march(map, view, column.from, column.to);
    position.armies[column.from] -= column.armies;
  }
  for (const Snapshot& scout : report.snapshots) --position.armies[scout.from];
}

/// Step 2. Columns that adjacent enemies send at each other fight. Returns what marches on.
inline std::vector<Column> fight_on_borders(const War& war, Report& report) {
  const auto& [map, rules, seed, effects] = war;
  std::vector<Column> columns = report.moves;
  for (Column& column : columns) {
    if (column.from > column.to || !map.adjacent(column.from, column.to)) continue;
    const std::pair back(column.to, column.from);
    const auto other = std::ranges::lower_bound(columns, back, {}, route_of);
    if (other == columns.end() || route_of(*other) != back || other->seat == column.seat) continue;

    const Battle& battle = report.battles.emplace_back(
        fight(rules.chances, seed, {column.from, column.to},
              {{column.seat, column.armies}, {other->seat, other->armies}}, most_rounds_listed(map),
              modifiers_on_border(effects, column, *other)));
    column.armies = battle.survivors(column.seat);
    other->armies = battle.survivors(other->seat);
  }
  return columns;
}

/// Step 3. The owner's arrivals join those who stayed. Returns the other sides, less the toll.
inline std::vector<Count> arrive(const War& war, std::span<const Column> columns,
                                 Position& position, Report& report) {
  std::vector<Count> invaders;
  for (const Column& column : columns) {
    if (position.owners[column.to] == column.seat) {
      position.armies[column.to] += column.armies;
    } else {
      invaders.push_back({column.to, column.seat, column.armies});
    }
  }
  merge_by(invaders, place_of);
  for (Count& side : invaders) {
    const int toll = std::min(side.armies, war.rules.toll[war.map.terrain(side.hex)] +
                                               war.effects.toll(war.rules, side.hex, side.seat));
    if (toll > 0) report.tolls.push_back({side.hex, side.seat, toll});
    side.armies -= toll;
  }
  std::erase_if(invaders, [](const Count& side) { return side.armies == 0; });
  return invaders;
}

/// Teammates fight as one side, led by whoever brought most, or else by the lower seat.
inline std::vector<Side> join_teammates(const Ruleset& rules, std::vector<Side> arrivals) {
  std::ranges::stable_sort(arrivals, std::greater{}, &Side::armies);
  std::vector<Side> sides;
  for (const Side& arrival : arrivals) {
    const auto is_ally = [&](const Side& side) { return rules.allied(side.seat, arrival.seat); };
    if (const auto leader = std::ranges::find_if(sides, is_ally); leader != sides.end()) {
      leader->armies += arrival.armies;
    } else {
      sides.push_back(arrival);
    }
  }
  return sides;
}

/// Step 4, for one hex. The side left standing owns it; if none is left, the owner keeps it.
inline void fight_for_hex(const War& war, Hex hex, const std::vector<Side>& invaders,
                          Position& position, Report& report) {
  const auto& [map, rules, seed, effects] = war;
  const auto disband_above = [&](Side& side, int most) {
    if (side.armies > most) report.disbanded.push_back({hex, side.seat, side.armies - most});
    side.armies = std::min(side.armies, most);
  };
  std::vector<Side> sides = join_teammates(rules, invaders);
  for (Side& side : sides) disband_above(side, rules.cap);

  const Seat owner = position.owners[hex];
  if (position.armies[hex] > 0) sides.push_back({owner, position.armies[hex]});
  fire_strikes(rules, seed, effects, hex, sides, report);
  if (sides.size() > 1) {
    const Battle& battle = report.battles.emplace_back(
        fight(rules.chances, seed, {hex}, sides, most_rounds_listed(map),
              modifiers_on_hex(rules, effects, hex, sides, invaders)));
    for (Side& side : sides) side.armies = battle.survivors(side.seat);
    std::erase_if(sides, [](const Side& side) { return side.armies == 0; });
  }

  Side holder = sides.empty() ? Side{owner, 0} : sides.front();
  // A leader keeps no more than it brought, so that a teammate's help can never starve it.
  const auto brought = std::ranges::find(invaders, holder.seat, &Side::seat);
  if (brought != invaders.end()) disband_above(holder, brought->armies);
  position.owners[hex] = holder.seat;
  position.armies[hex] = holder.armies;
  if (holder.seat != owner) report.captures.push_back({hex, holder.seat, owner});
}

/// Step 4. The invaders are by hex. Strikes also fall where none has come.
inline void fight_for_hexes(const War& war, std::span<const Count> invaders, Position& position,
                            Report& report) {
  const std::vector<Hex> struck = hexes_struck(war.effects);
  auto next_struck = struck.begin();
  for (auto next = invaders.begin(); next != invaders.end() || next_struck != struck.end();) {
    const bool is_only_struck =
        next == invaders.end() || (next_struck != struck.end() && *next_struck < next->hex);
    const Hex hex = is_only_struck ? *next_struck : next->hex;
    if (next_struck != struck.end() && *next_struck == hex) ++next_struck;

    std::vector<Side> sides;
    for (; next != invaders.end() && next->hex == hex; ++next)
      sides.push_back({next->seat, next->armies});
    fight_for_hex(war, hex, sides, position, report);
  }
}

/// Step 5. A block with more armies than supply loses them all, and its hexes starve.
inline void starve_overfull_blocks(const Map& map, const Ruleset& rules, Position& position,
                                   Report& report) {
  position.starved.clear();  // Last turn's starvation ends now.

  const Blocks blocks(map, rules, position);
  for (const Block& block : blocks.all()) {
    if (block.armies <= block.supply) continue;
    for (const Hex hex : block.hexes) {
      position.armies[hex] = 0;
      position.starved.push_back(hex);
    }
    report.calamities.push_back({block.name(), block.owner, block.armies, block.supply});
  }
  std::ranges::sort(position.starved);
}

/// After the turn, a resigning player's hexes pass to nobody, unstarved, its armies as natives.
inline void resign(const Map& map, const std::set<Seat>& seats, Position& position,
                   Report& report) {
  for (const Seat seat : seats_still_in(position)) {
    if (seats.contains(seat)) report.resigned.push_back(seat);
  }
  if (report.resigned.empty()) return;
  for (const Hex hex : map.land()) {
    if (seats.contains(position.owners[hex])) position.owners[hex] = nobody;
  }
  std::erase_if(position.starved, [&](Hex hex) { return position.owners[hex] == nobody; });
}

/// Notes who went out and who beat its record, and opens the next turn.
inline void close_turn(Position& position, Report& report) {
  const BySeat<int> hexes = count_hexes(position);
  ++position.turns_without_record;
  for (Career& career : position.careers) {
    if (hexes[career.seat] > career.record_hexes) {
      career.record_hexes = hexes[career.seat];
      position.turns_without_record = 0;
    }
    if (hexes[career.seat] == 0 && !career.out_on) {
      career.out_on = position.turn;
      report.out.push_back(career.seat);
    }
  }
  position.turn = position.turn.next();
}

/// As the sea opens, a starved block that it joins to a fed one is starved no longer. Else one
/// starved landing would cost a whole empire its reinforcements.
inline void open_sea(const Map& map, const Ruleset& rules, Position& position) {
  if (rules.sea_opens != position.turn.number) return;
  const Blocks joined(map, rules, position);
  std::map<int, int> starved_in_block;
  for (const Hex hex : position.starved) ++starved_in_block[joined.number_of(hex)];
  std::erase_if(position.starved, [&](Hex hex) {
    return starved_in_block[joined.number_of(hex)] < joined.of(hex).size();
  });
}

/// Each scout sees the land round its target as it is when the turn is over.
inline void take_snapshots(const Map& map, const Ruleset& rules, const Position& position,
                           Report& report) {
  std::ranges::sort(report.snapshots, {},
                    [](const Snapshot& one) { return std::tuple(one.seat, one.to, one.from); });
  for (Snapshot& snapshot : report.snapshots) {
    for (const Hex hex : map.grid().within(snapshot.to, rules.scouts.radius)) {
      if (map.passable(hex)) snapshot.hexes.push_back(look_at(position, hex));
    }
  }
}

}  // namespace hexmarch::detail
