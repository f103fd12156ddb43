// Every map importer. After a line of %% comes a tileset, and after another a --tile flag.
#include "base/catalogue.hpp"
#include "fuzz.hpp"
#include "maps/export.hpp"
#include "maps/flags.hpp"
#include "maps/upload.hpp"

namespace hexmarch::fuzz {
namespace {

std::string_view take_part(std::string_view& rest) {
  constexpr std::string_view divider = "\n%%\n";
  const std::string_view part = rest.substr(0, rest.find(divider));
  rest.remove_prefix(std::min(rest.size(), part.size() + divider.size()));
  return part;
}

void require_utf8(const server::MapImport& found) {
  Json words{write_each(found.warnings, server::in_language(server::english, server::format_text)),
             found.missing_tilesets};
  for (const auto& kind : found.kinds) words.push_back({kind.key, kind.label});
  for (const auto& layer : found.layers) words.push_back(layer.label);
  require(!words.dump().empty(), "names are UTF-8");  // `dump` throws otherwise.
}

void require_round_trip(const MapFile& file) {
  const auto back = surely([&] { return server::import_map(server::export_tiled(file)).file; });
  require(back && write_map_file(*back) == write_map_file(file), "an export imports the same");
}

}  // namespace

void try_input(std::string_view input) {
  const std::string_view bytes = take_part(input);
  std::vector<server::TilesetFile> tilesets;
  if (const auto tileset = take_part(input); !tileset.empty()) {
    tilesets.push_back({"ground.tsx", std::string(tileset)});
  }
  server::ImportFlags flags;
  if (!input.empty()) flags.tiles.emplace_back(input);
  if (bytes.size() % 2 == 0) flags.unknown = "land";

  server::ImportChoices choices;
  try {
    choices = server::read_import_flags(flags);
  } catch (const std::invalid_argument&) {
    return;
  }

  server::check_upload(bytes, tilesets);
  const auto found = server::import_map(bytes, choices, tilesets);
  require_utf8(found);
  const auto words = found.file ? server::list_import(found) : server::ask_for_flags(found);
  require(words.find('\x1B') == std::string::npos, "a file cannot steer the terminal");
  // Exporting draws pictures, which is slow, so only some are exported.
  if (found.file && found.grid.size() < 200 && bytes.size() % 16 == 0)
    require_round_trip(*found.file);
}

}  // namespace hexmarch::fuzz
