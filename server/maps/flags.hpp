#pragma once

#include "maps/import.hpp"

// An import's choices and questions, in the words of the command line.
namespace hexmarch::server {

struct ImportFlags {
  std::vector<std::string> layers;
  std::vector<std::string> tiles;  ///< Each as `7=sea` or `1,2=land`.
  std::optional<std::string> unknown;
  std::optional<std::string> layout;
  bool no_start = false;
};

/// Throws std::invalid_argument, naming the flag.
ImportChoices read_import_flags(const ImportFlags& flags);

/// The format, size and layers, and each kind of tile that shows.
std::string list_import(const MapImport& found);

/// For an import with no map yet: the kinds that need a meaning, and the flags that give one.
std::string ask_for_flags(const MapImport& found);

}  // namespace hexmarch::server
