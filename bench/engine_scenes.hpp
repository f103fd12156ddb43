#pragma once

#include <utility>
#include <vector>

#include "hexmarch/dice.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/view.hpp"

// Square maps in mid-game, with a turn's orders. Each has the same make-up at any size.
namespace hexmarch::bench {

struct Scene {
  Map map;
  Position position;
  TurnOrders orders;
};

struct Plot {
  Terrain terrain = Terrain::open;
  Seat owner;
};

/// All land, in 50 equal realms.
inline Plot realms(Coord at, int side) {
  return {Terrain::open, Seat{1 + (at.column * 10 / side) + (10 * (at.row * 5 / side))}};
}

/// One path that winds through every other row. Seat 1 holds all but its first hex.
inline Plot winding(Coord at, int side) {
  const int bend = at.row % 4 == 1 ? side - 1 : 0;
  if (at.row % 2 == 1 && at.column != bend) return {Terrain::mountain, nobody};
  return {Terrain::open, Seat{at == Coord{0, 0} ? 2 : 1}};
}

/// Islands of two hexes, which two seats hold by turns.
inline Plot islands(Coord at, int /*side*/) {
  if (at.row % 2 == 1 || at.column % 4 >= 2) return {Terrain::sea, nobody};
  return {Terrain::open, Seat{1 + (((at.column / 4) + (at.row / 2)) % 2)}};
}

/// An empty hex gets a reinforcement. An army attacks if it can, or else goes anywhere in its
/// block, which is the hardest case for the processor's caches.
inline Order order_for(const Situation& at, Hex hex, Dice& dice) {
  const Grid& grid = at.map.grid();
  const auto move_to = [&](Hex to) { return Move{grid.coord(hex), grid.coord(to), 1}; };
  if (at.view.armies[hex] == 0) return Deploy{grid.coord(hex), 1};
  for (const Hex to : at.map.neighbours(hex)) {
    if (at.rival_owns(to)) return move_to(to);
  }
  for (const Hex to : at.map.landings(hex)) {
    if (at.rival_owns(to) && at.view.armies[to] == 0) return move_to(to);
  }
  const std::vector<Hex>& block = at.view.blocks.of(hex).hexes;
  while (true) {
    const Hex to = block[dice.next() % block.size()];
    if (to != hex) return move_to(to);
  }
}

/// One passable hex in ten is a town or city, three in four have an army, and one in `sparseness`
/// has an order. The lists are shuffled.
inline Scene make_scene(Plot (*plot_at)(Coord, int), int side, int sparseness) {
  const Grid grid{Layout::odd_r, side, side};
  const Ruleset rules;
  Dice dice(1);
  ByHex<Terrain> terrain(grid.size());
  std::vector<Holding> holdings;
  for (Hex hex; hex.index < grid.size(); ++hex.index) {
    const Plot plot = plot_at(grid.coord(hex), side);
    terrain[hex] = plot.terrain;
    if (plot.owner == nobody) continue;
    if (dice.roll(10) == 0) terrain[hex] = dice.roll(4) == 0 ? Terrain::city : Terrain::town;
    holdings.push_back({hex, plot.owner, dice.roll(4) == 0 ? 0 : 1});
  }

  Scene scene{Map(grid, std::move(terrain)), {}, {}};
  scene.position = starting_position(scene.map, rules, holdings);
  const View view = view_of(scene.map, rules, scene.position);
  for (int count = 0; const Holding& held : holdings) {
    if (count++ % sparseness != 0) continue;
    const Situation at{scene.map, rules, view, held.owner};
    scene.orders.lists[held.owner].push_back(order_for(at, held.hex, dice));
  }
  for (auto& [seat, list] : scene.orders.lists) dice.shuffle(list);
  return scene;
}

}  // namespace hexmarch::bench
