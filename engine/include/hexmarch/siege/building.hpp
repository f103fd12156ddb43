#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "hexmarch/siege/wave_run.hpp"

// What legal lists do before the wave comes.
namespace hexmarch::siege {

/// Calls `visit` with each order of one kind.
template <class Kind, class Visit>
void for_each_order(const std::vector<Siege::Order>& list, Visit visit) {
  for (const Siege::Order& order : list) {
    if (const auto* const own = std::get_if<Kind>(&order)) visit(*own);
  }
}

inline Grade grade_of(const Content& content, const Siege::Build& order) {
  return {find_by_id(content.towers, order.kind), order.level.value_or(1)};
}

inline Defender& defender_of(Siege::State& state, Seat seat) {
  return *std::ranges::find(state.seats, seat, &Defender::seat);
}

struct Built {
  std::vector<PlannedSpell> spells;  ///< By seat, then hex.
  std::map<Seat, std::vector<Coord>> lost_sites;
};

inline Built carry_out(const Content& content, const Grid& grid, const Lists& lists,
                       Siege::State& state) {
  std::map<Hex, Tower> towers;
  for (Tower& tower : state.towers) towers.emplace(grid.at(tower.hex), std::move(tower));

  Built built;
  for (const auto& entry : lists) {
    const Seat seat = entry.first;
    int& gold = defender_of(state, seat).gold;
    for_each_order<Siege::Raze>(entry.second, [&](const Siege::Raze& order) {
      gold += refund_of(content, towers.extract(grid.at(order.hex)).mapped().grade(content));
    });
    for_each_order<Siege::Build>(entry.second, [&](const Siege::Build& order) {
      const auto [found, is_new] = towers.emplace(grid.at(order.hex), Tower{order.hex, seat});
      Tower& tower = found->second;
      if (tower.seat != seat) return built.lost_sites[seat].push_back(order.hex);
      gold += is_new ? 0 : worth_of(content, tower.grade(content));
      tower.kind = order.kind;
      tower.level = order.level.value_or(1);
      gold -= worth_of(content, tower.grade(content));
    });
    for_each_order<Siege::Retarget>(entry.second, [&](const Siege::Retarget& order) {
      if (Tower& tower = towers.at(grid.at(order.hex)); tower.seat == seat) tower.target = order.at;
    });
    for_each_order<Siege::Cast>(entry.second, [&](const Siege::Cast& order) {
      built.spells.push_back({seat, order.spell, order.hex, order.when.value_or(1)});
    });
  }

  std::ranges::sort(built.spells, {},
                    [&](const PlannedSpell& one) { return std::pair(one.seat, grid.at(one.hex)); });
  state.towers.clear();
  for (auto& [hex, tower] : towers) state.towers.push_back(std::move(tower));
  return built;
}

inline std::vector<Waiting> waiting_spells(const Content& content, const Field& field,
                                           const std::vector<PlannedSpell>& spells) {
  std::vector<Waiting> waiting;
  waiting.reserve(spells.size());
  for (const PlannedSpell& one : spells)
    waiting.push_back({find_by_id(content.spells, one.spell), field.axial(one.hex), one.when, {}});
  return waiting;
}

}  // namespace hexmarch::siege
