#include <iostream>

#include "base/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "maps/flags.hpp"

namespace hexmarch::server {
namespace {

struct ImportOptions {
  std::string path;
  std::vector<std::string> tilesets;
  ImportFlags flags;
  bool list = false;
};

MapImport import_named_files(const ImportOptions& options) {
  const ImportChoices choices = read_import_flags(options.flags);
  const std::string bytes = read_file(options.path, max_map_bytes);
  std::vector<TilesetFile> tilesets;
  tilesets.reserve(options.tilesets.size());
  for (const std::string& path : options.tilesets) {
    tilesets.push_back({path, read_file(path, max_map_bytes)});
  }
  try {
    return import_map(bytes, choices, tilesets);
  } catch (const InvalidInput& invalid) {
    throw std::invalid_argument(name_of_file(options.path) + ": " + describe_error(invalid));
  }
}

int print_import(const ImportOptions& options) {
  const MapImport found = import_named_files(options);
  for (const Text& warning : found.warnings) {
    std::cerr << "hexmarch: warning: " << format_text(warning, english) << '\n';
  }
  if (options.list) {
    std::cout << list_import(found);
  } else if (found.file) {
    print_json(write_map_file(*found.file));
  } else {
    throw std::invalid_argument(name_of_file(options.path) + ": " + ask_for_flags(found));
  }
  return 0;
}

}  // namespace

void add_map_import(const Command& parent) {
  const auto options = std::make_shared<ImportOptions>();
  const Command command =
      parent.command("import", "Print a Tiled, Worldographer, Wesnoth or typed map as Hexmarch's",
                     [options] { return print_import(*options); });
  ImportFlags& flags = options->flags;
  command.option("FILE", options->path, "The map, or - for standard input");
  command.option("--tile", flags.tiles,
                 "KIND[,KIND...]=sea, land, mountain, town, city or clear; may be repeated");
  command.option("--unknown", flags.unknown, "What unrecognised tiles become, such as land");
  command.option("--layer", flags.layers, "Use only this layer or group; may be repeated");
  command.option("--tileset", options->tilesets, "A tileset that the map names; may be repeated");
  command.option("--layout", flags.layout, "For plain rows: odd-r, even-r, odd-q or even-q");
  command.flag("--no-start", flags.no_start, "Leave the start out, so that each game deals one");
  command.flag("--list", options->list, "Print the layers and kinds of tile instead of the map");
}

}  // namespace hexmarch::server
