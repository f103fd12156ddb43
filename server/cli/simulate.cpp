#include "cli/commands.hpp"

namespace hexmarch::server {

void add_simulate(const Command& /*parent*/) {}

}  // namespace hexmarch::server
