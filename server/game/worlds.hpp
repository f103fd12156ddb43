#pragma once

#include "base/fair_workers.hpp"
#include "hexmarch/world.hpp"

namespace hexmarch::server {

/// Work on a map from outside is never small, since its size does not tell all that it costs.
inline Effort effort_of_map_work(Effort estimate) {
  return std::max(estimate, most_small_effort + 1);
}

/// Generates a world on an account's share of the workers. Throws InvalidInput if there is none.
Task<World> generate_for(FairWorkers& workers, std::string account, WorldSpec spec, Ruleset rules);

}  // namespace hexmarch::server
