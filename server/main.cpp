#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace hexmarch::server;
  return run_command_line(argc, argv, [](const Command& hexmarch) {
    add_serve(hexmarch, embedded_client());
    add_backup(hexmarch);
    add_restore(hexmarch);
    add_doctor(hexmarch);
    add_reset_second_factor(hexmarch);

    add_resolve(hexmarch);
    add_odds(hexmarch);

    const Command map = hexmarch.group("map", "Make, import and export maps");
    add_map_generate(map);
    add_map_import(map);
    add_map_export(map);

    add_verify(hexmarch);
    add_simulate(hexmarch);
    add_supervise(hexmarch);
  });
}
