#pragma once

#include "cli/command.hpp"
#include "net/client_files.hpp"

// Each is defined in the file of its name.
namespace hexmarch::server {

void add_serve(const Command& parent, ClientFiles client);
void add_backup(const Command& parent);
void add_restore(const Command& parent);
void add_doctor(const Command& parent);
void add_reset_second_factor(const Command& parent);
void add_resolve(const Command& parent);
void add_odds(const Command& parent);
void add_map_generate(const Command& parent);
void add_map_import(const Command& parent);
void add_map_export(const Command& parent);
void add_verify(const Command& parent);
void add_simulate(const Command& parent);
void add_supervise(const Command& parent);  ///< With `simulate`, which alone uses it.

}  // namespace hexmarch::server
