#include <iostream>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "maps/export.hpp"

namespace hexmarch::server {

void add_map_export(const Command& parent) {
  const auto path = std::make_shared<std::string>();
  const Command command = parent.command("export", "Print a map as a TMX file for Tiled", [path] {
    std::cout << read_json_file(
        *path, [](const Reader& document) { return export_tiled(read_map_file(document)); });
    return 0;
  });
  command.option("FILE", *path, "A map in Hexmarch's format, or - for standard input");
}

}  // namespace hexmarch::server
