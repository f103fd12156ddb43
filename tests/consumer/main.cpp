#include <hexmarch/resolve.hpp>
#include <hexmarch/world.hpp>
#include <iostream>

int main() {
  using namespace hexmarch;
  const Ruleset rules;
  const World world = generate_world({.players = 2, .width = 20, .height = 15, .seed = 1});
  const Position start = starting_position(world.map, rules, world.start);
  const Outcome outcome = resolve(world.map, rules, start, TurnOrders{}, Seed{});
  std::cout << "Turn " << outcome.position.turn.number << " is open.\n";
}
