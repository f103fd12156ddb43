#include "maps/assemble.hpp"

#include <set>

#include "base/text.hpp"
#include "hexmarch/roads.hpp"

namespace hexmarch::server::maps {
namespace {

/// A layer goes by its own name, its group's, or any run of the names in its path.
bool is_named(const MapLayer& layer, const std::string& name) {
  return fold_case('/' + layer.label + '/').find(fold_case('/' + name + '/')) != std::string::npos;
}

void pick_layer(std::vector<MapLayer>& layers, const std::string& wanted) {
  const bool is_key = std::ranges::count(layers, wanted, &MapLayer::key) > 0;
  bool found = false;
  std::string known;
  for (MapLayer& layer : layers) {
    known += (known.empty() ? "" : ", ") + layer.key + " " + in_quotes(layer.label);
    if (is_key ? layer.key != wanted : !is_named(layer, wanted)) continue;
    layer.picked = found = true;
  }
  if (!found)
    throw InvalidInput(
        Text("server.maps.unknownLayer", {{"wanted", in_quotes(wanted)}, {"known", known}}));
}

std::vector<MapLayer> list_layers(const Drawing& drawing, const ImportChoices& choices) {
  std::vector<MapLayer> layers;
  for (const DrawnLayer& layer : drawing.layers) {
    const auto blank = std::ranges::count(layer.tiles, no_tile);
    layers.push_back(
        {.key = std::to_string(layers.size() + 1),
         .label = layer.name,
         .count = static_cast<int>(layer.tiles.size() - blank + std::ssize(layer.start)),
         .picked = choices.layers.empty()});
  }
  for (const std::string& wanted : std::set(choices.layers.begin(), choices.layers.end())) {
    pick_layer(layers, wanted);
  }
  return layers;
}

void assign_tiles(std::vector<TileKind>& kinds, std::span<const TileChoice> choices) {
  std::map<std::string, std::vector<TileKind*>> by_key;
  std::map<std::string, std::vector<TileKind*>> by_label;
  for (TileKind& kind : kinds) {
    by_key[kind.key].push_back(&kind);
    by_label[fold_case(kind.label)].push_back(&kind);
  }
  for (const auto& [name, meaning] : choices) {
    const auto& named = by_key.contains(name) ? by_key[name] : by_label[fold_case(name)];
    if (named.empty())
      throw InvalidInput(Text("server.maps.unknownKind", {{"name", in_quotes(name)}}));
    for (TileKind* const kind : named) kind->meaning = meaning;
  }
  if (kinds[no_tile].meaning == TileMeaning::clear) {
    throw InvalidInput(Text("server.maps.emptyIsClear"));
  }
}

/// Gives the kinds that have no meaning this one, and says which they were.
std::vector<bool> assign_unknown(std::vector<TileKind>& kinds, std::optional<TileMeaning> meaning) {
  std::vector<bool> was_unknown;
  for (TileKind& kind : kinds) {
    const bool fits = meaning && (meaning != TileMeaning::clear || &kind != &kinds[no_tile]);
    was_unknown.push_back(!kind.meaning);
    if (!kind.meaning && fits) kind.meaning = meaning;
  }
  return was_unknown;
}

/// Looks down through the picked layers. Returns on how many hexes an unknown tile covers a known.
int stack_layers(const Drawing& drawing, const std::vector<bool>& was_unknown, MapImport& found) {
  found.shown = ByHex<KindIndex>(found.grid.size());
  ByHex<char> covers_known(found.grid.size());
  for (std::size_t place = drawing.layers.size(); place-- > 0;) {
    if (!found.layers[place].picked) continue;
    for (Hex hex; hex.index < found.grid.size(); ++hex.index) {
      const KindIndex tile = drawing.layers[place].tiles[hex];
      if (tile == no_tile) continue;
      const bool is_clear = found.kinds[tile].meaning == TileMeaning::clear;
      if (found.shown[hex] == no_tile) {
        ++found.kinds[tile].count;
        if (!is_clear) found.shown[hex] = tile;
      } else if (was_unknown[found.shown[hex]] && !was_unknown[tile] && !is_clear) {
        covers_known[hex] = 1;
      }
    }
  }
  found.kinds[no_tile].count = static_cast<int>(std::ranges::count(found.shown, no_tile));
  return static_cast<int>(std::ranges::count(covers_known, 1));
}

Map make_map(const MapImport& found) {
  ByHex<Terrain> terrain(found.grid.size());
  for (Hex hex; hex.index < found.grid.size(); ++hex.index) {
    const TileMeaning meaning = *found.kinds[found.shown[hex]].meaning;
    terrain[hex] = terrain_of_meaning.at(static_cast<std::size_t>(meaning));
  }
  return {found.grid, std::move(terrain)};
}

/// Wesnoth's units climb and wade, so its starts may be cut off from each other here.
void refuse_cut_off_start(const Map& map, std::span<const Holding> start,
                          std::span<const Hex> unreachable) {
  for (const Holding& held : start) {
    if (!std::ranges::binary_search(unreachable, held.hex)) continue;
    throw InvalidInput(
        Text("server.maps.startCutOff", {{"hex", to_string(map.grid().coord(held.hex))}}));
  }
}

void add_start(const Drawing& drawing, MapImport& found) {
  const Map& map = found.file->map;
  std::vector<Holding> start;
  // With more holdings than hexes one is listed twice, and the rest would change nothing.
  for (std::size_t place = 0; place < drawing.layers.size() && std::ssize(start) <= map.size();
       ++place) {
    if (!found.layers[place].picked) continue;
    std::ranges::copy(drawing.layers[place].start, std::back_inserter(start));
  }
  if (start.empty()) return;
  try {
    check_start(map, start);
    if (found.format == MapFormat::wesnoth) refuse_cut_off_start(map, start, found.unreachable);
  } catch (const InvalidInput& why) {
    found.warnings.push_back(start_left_out(why));
    return;
  }
  std::ranges::sort(start, {}, &Holding::hex);
  std::ranges::move(faults_of_start(map, start, judge_fairness(map, Ruleset{}, start)),
                    std::back_inserter(found.warnings));
  found.file->holdings = std::move(start);
}

}  // namespace

MapImport assemble(Drawing drawing, const ImportChoices& choices) {
  MapImport found{.format = drawing.format,
                  .grid = drawing.grid,
                  .layers = list_layers(drawing, choices),
                  .kinds = std::move(drawing.kinds),
                  .missing_tilesets = std::move(drawing.missing_tilesets),
                  .warnings = std::move(drawing.warnings)};
  assign_tiles(found.kinds, choices.tiles);
  const std::vector<bool> was_unknown = assign_unknown(found.kinds, choices.unknown);
  if (const int covered = stack_layers(drawing, was_unknown, found); covered > 0) {
    found.warnings.push_back(Text("server.maps.unrecognisedTilesCover", {{"hexes", covered}}));
  }
  if (std::ranges::any_of(found.kinds, needs_meaning)) return found;

  if (const TileKind& empty = found.kinds[no_tile]; empty.count > 0 && was_unknown[no_tile]) {
    found.warnings.push_back(Text("server.maps.hexesWithoutTile", {{"hexes", empty.count}}));
  }
  found.file = MapFile{make_map(found).with_roads(drawing.roads), std::nullopt};
  found.unreachable = find_unreachable_land(found.file->map);
  std::ranges::move(faults_of_land(found.file->map, found.unreachable),
                    std::back_inserter(found.warnings));
  for (const RoadFault& fault : find_road_faults(found.file->map))
    found.warnings.push_back(fault.message);
  if (choices.keep_start) add_start(drawing, found);
  return found;
}

}  // namespace hexmarch::server::maps
