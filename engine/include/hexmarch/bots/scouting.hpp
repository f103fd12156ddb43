#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hexmarch/detail/list_builder.hpp"
#include "hexmarch/dice.hpp"

namespace hexmarch::detail {

/// Sends scouts behind rivals' fronts, to the land that the seat has not seen for longest.
class ScoutPlanner {
 public:
  explicit ScoutPlanner(const Situation& at) : at_(at), builder_(at), age_(at.map.size()) {
    for (const Hex hex : at.map.land()) age_[hex] = at.view.sees(hex) ? 0 : oldest;
    for (const Sighting& seen : at.view.remembered)
      age_[seen.hex] = std::min(oldest, at.view.turn.number - seen.turn.number);
  }

  OrderList plan(Dice& dice) {
    std::vector<Hex> front;
    int supply = 0;
    for (const Block& block : at_.view.blocks.all()) {
      // A small block needs every army, and a starved one has none.
      if (block.owner != at_.seat || block.starved || block.supply < supply_per_scout) continue;
      supply += block.supply;
      for (const Hex hex : block.hexes) {
        if (at_.borders_rival(hex)) front.push_back(hex);
      }
    }
    const int scouts = std::min(at_.rules.scouts.per_turn, supply / supply_per_scout);
    for (int sent = 0; sent < scouts && !front.empty(); ++sent) send_scout(front, dice);
    return builder_.orders();
  }

 private:
  static constexpr int oldest = 4;  // In turns. Older news is worth no more than none.
  static constexpr int supply_per_scout = 50;
  static constexpr int tries = 40;

  void send_scout(const std::vector<Hex>& front, Dice& dice) {
    const Grid& grid = at_.map.grid();
    const int reach = std::min(at_.rules.scouts.range, at_.rules.scouts.radius + 3);
    std::optional<std::pair<Hex, Hex>> best;
    int most_news = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
      const Hex from = front[dice.next() % front.size()];
      const Coord home = grid.coord(from);
      const auto to = grid.find({home.column - reach + dice.roll((2 * reach) + 1),
                                 home.row - reach + dice.roll((2 * reach) + 1)});
      if (!to || grid.distance(from, *to) > reach) continue;
      int news = 0;
      for (const Hex hex : grid.within(*to, at_.rules.scouts.radius)) news += age_[hex];
      if (news <= most_news || !has_army_for_scout(from)) continue;
      most_news = news;
      best = {from, *to};
    }
    if (!best) return;
    const auto [from, to] = *best;
    if (builder_.staying(from) == 0) builder_.deploy(from, 1);
    builder_.scout(from, to);
    for (const Hex hex : grid.within(to, at_.rules.scouts.radius)) age_[hex] = 0;
  }

  [[nodiscard]] bool has_army_for_scout(Hex from) const {
    return builder_.staying(from) > 0 || builder_.reinforcements_left(from) > 0;
  }

  Situation at_;
  ListBuilder builder_;
  ByHex<int> age_;  // 0 for sea and mountains.
};

}  // namespace hexmarch::detail
