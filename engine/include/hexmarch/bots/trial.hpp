#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hexmarch/detail/steps.hpp"

namespace hexmarch::detail {

/// Plays lists against each other on a copy of a view, and says how well the seat came out.
class Trials {
 public:
  /// `rivals` are those whose gains count against the seat.
  Trials(const Situation& at, std::span<const Seat> rivals)
      : at_(at),
        start_{.turn = at.view.turn,
               .owners = at.view.owners,
               .armies = at.view.armies,
               .added_supply = at.view.added_supply} {
    for (const Seat rival : rivals) stake_[rival] = -1;
    stake_[at.seat] = static_cast<int>(std::max<std::size_t>(1, rivals.size()));
    for (const Block& block : at.view.blocks.all()) {
      if (stake_[block.owner] != 0)
        land_.insert(land_.end(), block.hexes.begin(), block.hexes.end());
    }
  }

  /// The lists must be legal.
  [[nodiscard]] std::int64_t score(const OrderList& ours, TurnOrders all, const Seed& seed) const {
    all.lists[at_.seat] = ours;
    Position position = start_;
    Report report;
    const War war{at_.map, at_.rules, seed, at_.effects()};
    deploy_and_leave(at_.map, at_.view, all, position, report);
    const auto columns = fight_on_borders(war, report);
    fight_for_hexes(war, arrive(war, columns, position, report), position, report);

    std::vector<Hex> held = land_;
    for (const Capture& capture : report.captures) held.push_back(capture.hex);
    const Blocks blocks(at_.map, at_.rules, position.owners, position.armies, held,
                        position.added_supply);
    std::int64_t score = 0;
    for (const Block& block : blocks.all())
      score += stake_[block.owner] * worth_of(block, position);
    return score;
  }

 private:
  static constexpr int supply_worth = 100;
  static constexpr int hex_worth = 50;
  static constexpr int starved_supply_cost = 60;
  static constexpr int free_supply_worth = 10;  // For each side on which a block touches it.

  /// Fallen armies are replaced at once, so only land counts, and whether it starves.
  [[nodiscard]] std::int64_t worth_of(const Block& block, const Position& position) const {
    const int field = at_.rules.supply.open;
    const std::int64_t land = (std::int64_t{supply_worth} * block.supply) +
                              (std::int64_t{hex_worth} * field * block.size());
    if (block.margin() < 0) return land - (std::int64_t{starved_supply_cost} * block.supply);
    std::int64_t free_supply = 0;
    for (const Hex hex : block.hexes) {
      for (const Hex next : at_.map.neighbours(hex))
        free_supply += position.owners[next] == nobody ? at_.supply(next) : 0;
    }
    return land + (free_supply_worth * free_supply);
  }

  Situation at_;
  Position start_;
  BySeat<int> stake_;
  std::vector<Hex> land_;
};

}  // namespace hexmarch::detail
