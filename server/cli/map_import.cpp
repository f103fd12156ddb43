#include "cli/commands.hpp"

namespace hexmarch::server {

void add_map_import(const Command& /*parent*/) {}

}  // namespace hexmarch::server
