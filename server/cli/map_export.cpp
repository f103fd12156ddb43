#include "cli/commands.hpp"

namespace hexmarch::server {

void add_map_export(const Command& /*parent*/) {}

}  // namespace hexmarch::server
