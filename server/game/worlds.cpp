#include "game/worlds.hpp"

namespace hexmarch::server {

// Most worlds are found at the first attempts, but an awkward shape can take thousands.
Task<World> generate_for(FairWorkers& workers, std::string account, WorldSpec spec, Ruleset rules) {
  const Effort each_attempt = rules.has_war ? work_of_attempt(spec) : most_small_effort;
  if (const auto attempts = static_cast<int>(most_medium_effort / each_attempt); attempts >= 2) {
    const Lease lease = co_await workers.lease(Purpose::request, account, most_medium_effort);
    auto world = co_await lease.run([&] { return try_generating_world(spec, rules, attempts); });
    if (world) co_return std::move(*world);
  }
  const Lease lease = co_await workers.lease(Purpose::request, account, most_medium_effort + 1);
  co_return co_await lease.run([&] { return generate_world(spec, rules); });
}

}  // namespace hexmarch::server
