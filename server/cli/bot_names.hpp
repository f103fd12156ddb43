#pragma once

#include <string>

#include "arena/program_seats.hpp"

namespace hexmarch::server {

// Bots as `--bots` names them.

std::string name_of_bot(const Bot& bot);
Bot read_bot(std::string_view name, const Ruleset& rules, const Programs& programs);

/// Reads one `--program NAME=COMMAND`.
void add_program(Programs& programs, const std::string& option);

}  // namespace hexmarch::server
