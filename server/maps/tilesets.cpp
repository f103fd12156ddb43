#include "maps/tilesets.hpp"

#include <set>

#include "base/catalogue.hpp"
#include "base/text.hpp"

namespace hexmarch::server::maps {
namespace {

std::string_view file_name_of(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

std::string_view stem_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.substr(0, name.rfind('.'));
}

/// In lower case. `deepWater_02` is deep and water.
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  unsigned char last = ' ';
  const auto is_letter = [](unsigned char code) { return code > 127 || std::isalpha(code) != 0; };
  for (const char byte : printable(name)) {
    const auto code = static_cast<unsigned char>(byte);
    if (is_letter(code)) {
      const bool hump = std::islower(last) != 0 && std::isupper(code) != 0;
      if (hump || !is_letter(last)) words.emplace_back();
      words.back() += static_cast<char>(std::tolower(code));
    }
    last = code;
  }
  return words;
}

std::set<TileMeaning> meanings_in(std::string_view name) {
  using enum TileMeaning;
  static const std::map<std::string, TileMeaning, std::less<>> known{
      {"sea", sea},           {"ocean", sea},     {"water", sea},        {"lake", sea},
      {"mountain", mountain}, {"peak", mountain}, {"volcano", mountain}, {"town", town},
      {"village", town},      {"city", city},     {"capital", city},     {"castle", city},
      {"land", land},         {"grass", land},    {"plain", land},       {"forest", land},
      {"hill", land},         {"desert", land},   {"sand", land},        {"swamp", land},
      {"snow", land},         {"mud", land}};
  std::set<TileMeaning> meanings;
  for (std::string word : words_of(name)) {
    if (word.ends_with('s') && !known.contains(word)) word.pop_back();
    if (const auto found = known.find(word); found != known.end()) meanings.insert(found->second);
  }
  // A desert town is a town, but grass with water may be either.
  if (meanings.size() > 1 && !meanings.contains(sea)) meanings.erase(land);
  return meanings;
}

/// The most telling first.
std::vector<std::string> names_of(const TiledTile& tile) {
  std::vector<std::string> names{tile.type};
  for (const auto& [name, value] : tile.properties) {
    if (value == "false" || parse_number<double>(value)) continue;
    const std::vector<std::string> words = words_of(name);
    const bool is_terrain = std::ranges::count(words, "terrain") > 0;
    names.push_back(value == "true" ? name : value);
    if (is_terrain) std::swap(names.front(), names.back());
  }
  names.emplace_back(stem_of(tile.image));
  return names;
}

TileFacts facts_from_names(std::vector<std::string> names, const std::string& fallback) {
  std::erase_if(names, [](const std::string& name) { return trimmed(name).empty(); });
  for (const std::string& name : names) {
    const std::set<TileMeaning> meanings = meanings_in(name);
    if (meanings.size() == 1) return {name, *meanings.begin()};
    if (meanings.size() > 1) return {name};
  }
  return {names.empty() ? fallback : names.front()};
}

int start_property(const TiledTile& tile, const char* name, int most) {
  const auto found = tile.properties.find(name);
  if (found == tile.properties.end()) return 0;
  const auto number = parse_number<int>(found->second);
  if (number && *number >= 0 && *number <= most) return *number;
  throw InvalidInput(Text("server.maps.propertyOutOfRange",
                          {{"name", name}, {"most", most}, {"found", in_quotes(found->second)}}));
}

Tileset read_tileset_file(std::string_view bytes) {
  const std::string text = unpack_text(bytes);
  if (trimmed(text).starts_with('<')) {
    const pugi::xml_document document = parse_map_xml(text);
    if (const pugi::xml_node root = document.child("tileset")) return read_tsx(root);
  } else if (trimmed(text).starts_with('{')) {
    const Json document = parse_map_json(text);
    const bool has_tiles = document.contains("tiles") || document.contains("tilewidth");
    if (has_tiles && !document.contains("layers")) return read_tileset_json(Reader(document));
  }
  throw InvalidInput(Text("server.maps.notTiledTileset"));
}

std::string label_of_tile(Gid number, const std::string& tileset) {
  const std::string id = std::to_string(number);
  return format_text(tileset.empty()
                         ? Text("server.maps.tileLabel", {{"id", id}})
                         : Text("server.maps.tileOfSetLabel", {{"id", id}, {"tileset", tileset}}),
                     english);
}

}  // namespace

Tilesets::Tilesets(std::vector<Tileset> listed, std::span<const TilesetFile> files, Gid last_gid,
                   Drawing& drawing)
    : listed_(std::move(listed)), last_gid_(last_gid) {
  std::ranges::stable_sort(listed_, {}, &Tileset::first_gid);
  // Shortened once, for a name may be of any length and is used for every tile.
  for (Tileset& set : listed_) {
    set.name = printable(set.source.empty() ? std::string_view(set.name) : stem_of(set.source));
    set.source = printable(file_name_of(set.source));
  }
  for (const TilesetFile& file : files) {
    blaming(Text("server.maps.tilesetNamed", {{"name", in_quotes(file_name_of(file.name))}}),
            [&] { hand_in(file, drawing); });
  }
  for (const Tileset& set : listed_) {
    if (!set.source.empty()) drawing.missing_tilesets.push_back(set.source);
  }
}

void Tilesets::hand_in(const TilesetFile& file, Drawing& drawing) {
  Tileset given = read_tileset_file(file.bytes);
  std::vector<Tileset*> wanted;
  for (Tileset& set : listed_) {
    if (!set.source.empty()) wanted.push_back(&set);
  }
  if (wanted.empty()) throw InvalidInput(Text("server.maps.tilesetNotNeeded"));

  const auto find_wanted = [&](std::string_view name) {
    return std::ranges::find(wanted, fold_case(printable(name)),
                             [](const Tileset* set) { return fold_case(set->name); });
  };
  auto match = find_wanted(stem_of(file.name));
  if (match == wanted.end()) match = find_wanted(given.name);
  if (match == wanted.end()) {
    match = wanted.begin();
    const std::string example = in_quotes((*match)->source);
    if (wanted.size() > 1) {
      throw InvalidInput(Text("server.maps.unknownTilesetFile", {{"example", example}}));
    }
    drawing.warnings.push_back(
        Text("server.maps.tilesetSubstituted",
             {{"name", in_quotes(file_name_of(file.name))}, {"example", example}}));
  }
  Tileset& set = **match;
  given.first_gid = set.first_gid;
  given.name = given.name.empty() ? set.name : printable(given.name);
  given.source.clear();
  set = std::move(given);
}

bool Tilesets::spans_one_gid(std::size_t place) const {
  if (place + 1 < listed_.size()) {
    return listed_[place + 1].first_gid == listed_[place].first_gid + 1;
  }
  // Nothing marks the end of the last. It is taken to be like the one before, if that can be so.
  return place > 0 && last_gid_ == listed_[place].first_gid &&
         listed_[place - 1].first_gid + 1 == last_gid_;
}

TileFacts Tilesets::describe(Gid gid) const {
  const auto after = std::ranges::upper_bound(listed_, gid, {}, &Tileset::first_gid);
  if (after == listed_.begin()) return {label_of_tile(gid, "")};
  const auto place = static_cast<std::size_t>(after - listed_.begin() - 1);
  const Tileset& set = listed_[place];
  const Gid id = gid - set.first_gid;

  std::vector<std::string> names;
  if (const auto found = set.tiles.find(id); found != set.tiles.end()) {
    const TiledTile& tile = found->second;
    if (tile.properties.contains(owner_property) || tile.properties.contains(armies_property)) {
      return {.holding =
                  Holding{.owner = Seat{start_property(tile, owner_property, max_seats)},
                          .armies = start_property(tile, armies_property, Ruleset::max_cap)}};
    }
    names = names_of(tile);
  }
  if (id == 0 && (set.tile_count == 0 ? spans_one_gid(place) : set.tile_count == 1)) {
    names.push_back(set.name);
    names.emplace_back(stem_of(set.image));
  }
  return facts_from_names(std::move(names), label_of_tile(id, set.name));
}

}  // namespace hexmarch::server::maps
