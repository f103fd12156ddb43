#include <iostream>

#include "base/crypto.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/world.hpp"

namespace hexmarch::server {
namespace {

struct GenerateOptions {
  WorldSpec spec;
  std::optional<std::uint64_t> seed;
};

int print_world(GenerateOptions options) {
  options.spec.seed = options.seed.value_or(random_seed_number());
  World world = generate_world(options.spec);
  print_json(write_map_file({std::move(world.map), std::move(world.start)}));
  if (!options.seed) std::cerr << "To make this map again: --seed " << options.spec.seed << '\n';
  return 0;
}

}  // namespace

void add_map_generate(const Command& parent) {
  const auto options = std::make_shared<GenerateOptions>();
  const Command command = parent.command("generate", "Print a fair world with its start",
                                         [options] { return print_world(*options); });
  command.option("--players", options->spec.players, "2 to 50");
  command.option("--width", options->spec.width, "In hexes, up to 500");
  command.option("--height", options->spec.height, "In hexes, up to 500");
  command.option("--continents", options->spec.continents, "Many make islands");
  command.option("--empires", options->spec.empires, "1 to 3 for each player; 2 or 3 unless set");
  command.option("--seed", options->seed, "The same seed gives the same map; random unless set");
  command.flag("--natives", options->spec.natives, "Natives guard the free towns and cities");
}

}  // namespace hexmarch::server
