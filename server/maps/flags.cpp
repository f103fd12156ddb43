#include "maps/flags.hpp"

#include <spdlog/fmt/fmt.h>

#include "base/text.hpp"
#include "maps/drawing.hpp"

namespace hexmarch::server {
namespace {

template <class Choice, class Names>
Choice read_flag_word(std::string_view flag, std::string_view word, const Names& names) {
  const auto found = std::ranges::find(names, fold_case(maps::trimmed(word)));
  if (found != names.end()) return static_cast<Choice>(found - names.begin());
  std::string known;
  for (const std::string_view name : names) (known += known.empty() ? "" : ", ") += name;
  throw std::invalid_argument(
      fmt::format("{} takes one of {}, not {}", flag, known, maps::in_quotes(word)));
}

void read_tile_flag(std::string_view text, std::vector<TileChoice>& tiles) {
  const std::size_t equals = text.rfind('=');
  if (equals == 0 || equals == std::string_view::npos) {
    throw std::invalid_argument("--tile takes KIND=TERRAIN, such as 7=sea, not " +
                                maps::in_quotes(text));
  }
  const auto meaning =
      read_flag_word<TileMeaning>("--tile", text.substr(equals + 1), tile_meaning_names);
  for (std::string_view kinds = text.substr(0, equals); !kinds.empty();) {
    tiles.push_back({std::string(maps::trimmed(maps::take_until(kinds, ","))), meaning});
  }
}

/// Names come from the file, and a suggested flag may be pasted into a shell.
std::string shell_word(std::string_view text) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("-_.=").find(letter) != std::string_view::npos;
  };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string{letter};
  return word + "'";
}

std::string table_of_layers(const MapImport& found) {
  std::string table = fmt::format("  {:<6} {:>6}  name\n", "layer", "hexes");
  for (const MapLayer& layer : found.layers) {
    table += fmt::format("  {:<6} {:>6}  {}{}\n", layer.key, layer.count, layer.label,
                         layer.picked ? "" : " (left out)");
  }
  return table;
}

/// Commonest first.
std::vector<TileKind> kinds_by_count(const MapImport& found, bool (*wanted)(const TileKind&)) {
  std::vector<TileKind> kinds;
  std::ranges::copy_if(found.kinds, std::back_inserter(kinds), wanted);
  std::ranges::stable_sort(kinds, std::greater{}, &TileKind::count);
  return kinds;
}

std::string table_of_kinds(std::span<const TileKind> kinds) {
  std::size_t width = 6;
  for (const TileKind& kind : kinds) width = std::max(width, kind.key.size());
  std::string table =
      fmt::format("  {:<{}} {:>6}  {:<8}  name\n", "kind", width, "hexes", "becomes");
  for (const auto& [key, label, count, meaning] : kinds) {
    const auto becomes = meaning ? tile_meaning_names.at(static_cast<std::size_t>(*meaning)) : "?";
    table += fmt::format("  {:<{}} {:>6}  {:<8}  {}\n", key, width, count, becomes, label);
  }
  return table;
}

}  // namespace

ImportChoices read_import_flags(const ImportFlags& flags) {
  ImportChoices choices{.layers = flags.layers, .keep_start = !flags.no_start};
  for (const std::string& text : flags.tiles) read_tile_flag(text, choices.tiles);
  if (flags.unknown) {
    choices.unknown = read_flag_word<TileMeaning>("--unknown", *flags.unknown, tile_meaning_names);
  }
  if (flags.layout)
    choices.layout = read_flag_word<Layout>("--layout", *flags.layout, layout_names);
  return choices;
}

std::string list_import(const MapImport& found) {
  const auto shows = [](const TileKind& kind) { return kind.count > 0; };
  return fmt::format("{}, {} by {}, {}\n\n{}\n{}",
                     map_format_names.at(static_cast<std::size_t>(found.format)), found.grid.width,
                     found.grid.height,
                     layout_names.at(static_cast<std::size_t>(found.grid.layout)),
                     table_of_layers(found), table_of_kinds(kinds_by_count(found, shows)));
}

std::string ask_for_flags(const MapImport& found) {
  const std::vector<TileKind> kinds = kinds_by_count(found, needs_meaning);
  std::string text = "the file does not say what terrain these tiles are:\n\n";
  text += table_of_kinds(kinds) + "\nSay what each becomes: sea, land, mountain, town, city, or ";
  text += "clear to show the layer beneath. For example:\n ";
  for (const TileKind& kind : std::span(kinds).first(std::min<std::size_t>(kinds.size(), 3))) {
    const bool is_empty = kind.key == found.kinds.front().key;
    text += " --tile " + shell_word(kind.key + (is_empty ? "=sea" : "=land"));
  }
  text += "\nOr settle all that are left at once, as with --unknown land.";
  if (!found.missing_tilesets.empty()) {
    text += "\nThe names may be in a tileset, which is read only if you hand it in: --tileset " +
            shell_word(found.missing_tilesets.front());
  }
  if (found.layers.size() > 1) {
    text += "\nThe topmost tile counts. To use only some layers, give --layer for each:\n\n" +
            table_of_layers(found);
    text.pop_back();
  }
  return text;
}

}  // namespace hexmarch::server
