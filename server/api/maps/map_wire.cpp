#include "api/maps/map_wire.hpp"

#include "api/accounts/account_wire.hpp"
#include "api/games/game_wire.hpp"
#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "hexmarch/roads.hpp"
#include "maps/export.hpp"
#include "maps/library.hpp"
#include "maps/review.hpp"
#include "maps/upload.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t most_upload_names = 100;
constexpr std::size_t longest_upload_name = 255;
constexpr std::size_t most_tile_choices = 10'001;

Json write_hex_indexes(std::span<const Hex> hexes) {
  return write_each(hexes, [](Hex hex) { return hex.index; });
}

Json write_lane_ends(const Map& map) {
  Json lanes = Json::array();
  for (const Hex from : map.land()) {
    for (const Hex to : map.landings(from)) {
      if (from < to) lanes.push_back(Json::array({from.index, to.index}));
    }
  }
  return lanes;
}

Json write_road_faults(const Map& map, Language language) {
  return write_each(find_road_faults(map), [&](const RoadFault& fault) {
    return Json{{"hex", write_hex(map.grid(), fault.hex)},
                {"message", format_text(fault.message, language)}};
  });
}

Json write_fairness(const Fairness& fairness, bool is_even) {
  const auto write_share = [](const Share& share) {
    return Json{{"seat", share.seat.number},
                {"supply", share.supply},
                {"armies", share.armies},
                {"free_supply", share.free_supply}};
  };
  return {{"shares", write_each(fairness.shares, write_share)},
          {"spread_percent", fairness.spread_percent},
          {"even", is_even}};
}

std::vector<Holding> deal_as_asked(const Reader& deal, const Map& map,
                                   std::span<const Holding> old) {
  deal.allow_only({"players", "seed"});
  const int players = deal["players"].integer(min_seats, max_seats);
  std::uint64_t seed = random_seed_number();
  if (const auto given = deal.find("seed")) {
    seed = static_cast<std::uint64_t>(given->integer(0, std::numeric_limits<int>::max()));
  }
  return maps::deal_again(map, old, players, seed);
}

std::string read_uploaded_file(const Reader& from) {
  std::optional<std::string> bytes = from_base64(from.text());
  if (!bytes) from.fail(Text("server.maps.fileNotBase64"));
  return std::move(*bytes);
}

std::vector<TilesetFile> read_uploaded_tilesets(const Reader& body) {
  std::vector<TilesetFile> files;
  if (const auto tilesets = body.find("tilesets")) {
    for (const Reader& tileset : tilesets->items(most_upload_names)) {
      tileset.allow_only({"name", "file"});
      std::string name = read_text(tileset["name"], longest_upload_name);
      std::string bytes = read_uploaded_file(tileset["file"]);
      files.push_back({std::move(name), std::move(bytes)});
    }
  }
  return files;
}

TileMeaning read_tile_meaning(const Reader& from) {
  return static_cast<TileMeaning>(from.choice(tile_meaning_names));
}

ImportChoices read_import_choices(const Reader& body) {
  ImportChoices choices{.keep_start = !body.flag("no_start")};
  if (const auto layers = body.find("layers")) {
    for (const Reader& layer : layers->items(most_upload_names)) {
      choices.layers.push_back(read_text(layer, longest_upload_name));
    }
  }
  if (const auto tiles = body.find("tiles")) {
    if (tiles->json().size() > most_tile_choices) tiles->fail(Text("server.maps.tooManyChoices"));
    for (const auto& [kind, meaning] : tiles->members()) {
      choices.tiles.push_back({kind, read_tile_meaning(meaning)});
    }
  }
  if (const auto unknown = body.find("unknown")) choices.unknown = read_tile_meaning(*unknown);
  if (const auto layout = body.find("layout")) {
    choices.layout = static_cast<Layout>(layout->choice(layout_names));
  }
  return choices;
}

/// Null for a map that is shipped.
Json write_author(const User& author) {
  return author.id == server_user_id ? Json() : write_user(author);
}

Json write_credit(const MapCredit& credit) {
  return {{"id", credit.withdrawn ? Json() : Json(credit.id)},
          {"name", credit.name.empty() || credit.author.deactivated == Deactivation::banned
                       ? Json()
                       : Json(credit.name)},
          {"author", write_author(credit.author)}};
}

Json write_import(const MapImport& found, Language language) {
  const auto write_layer = [](const MapLayer& layer) {
    return Json{{"key", layer.key},
                {"label", layer.label},
                {"count", layer.count},
                {"picked", layer.picked}};
  };
  const auto write_kind = [](const TileKind& kind) {
    return Json{
        {"key", kind.key},
        {"label", kind.label},
        {"count", kind.count},
        {"meaning", kind.meaning ? Json(name_in(tile_meaning_names, *kind.meaning)) : Json()}};
  };
  return {{"format", name_in(map_format_names, found.format)},
          {"layout", name_in(layout_names, found.grid.layout)},
          {"width", found.grid.width},
          {"height", found.grid.height},
          {"layers", write_each(found.layers, write_layer)},
          {"kinds", write_each(found.kinds, write_kind)},
          {"shown", write_each(found.shown, std::identity{})},
          {"missing_tilesets", found.missing_tilesets},
          {"warnings", write_each(found.warnings, in_language(language, format_text))},
          {"map", found.file ? write_map_file(*found.file) : Json()},
          {"unreachable", write_hex_indexes(found.unreachable)}};
}

}  // namespace

Json write_generated(World world, std::uint64_t seed) {
  const Fairness fairness = judge_fairness(world.map, Ruleset{}, world.start);
  const bool is_even = maps::faults_of_start(world.map, world.start, fairness).empty();
  const MapFile file{std::move(world.map), std::move(world.start)};
  return {{"map", write_map_file(file)},
          {"seed", seed},
          {"fairness", write_fairness(fairness, is_even)}};
}

Json answer_inspect(const Reader& body, Language language) {
  body.allow_only({"map", "deal"});
  const MapFile file = read_playable_map(body["map"]);
  std::vector<Holding> start = file.holdings.value_or(std::vector<Holding>{});
  if (const auto deal = body.find("deal")) start = deal_as_asked(*deal, file.map, start);

  const std::vector<Hex> unreachable = find_unreachable_land(file.map);
  const Fairness fairness = judge_fairness(file.map, Ruleset{}, start);
  std::vector<Text> warnings = maps::faults_of_land(file.map, unreachable);
  const std::vector<Text> faults = maps::faults_of_start(file.map, start, fairness);
  if (!fairness.shares.empty()) std::ranges::copy(faults, std::back_inserter(warnings));
  Json json{{"lanes", write_lane_ends(file.map)},
            {"unreachable", write_hex_indexes(unreachable)},
            {"holdings", write_value(start, file.map.grid())},
            {"fairness", write_fairness(fairness, faults.empty())},
            {"warnings", write_each(warnings, in_language(language, format_text))}};
  if (!file.map.roads().empty()) json["road_faults"] = write_road_faults(file.map, language);
  return json;
}

Json answer_import(const Reader& body, Language language) {
  body.allow_only({"file", "tilesets", "layers", "tiles", "unknown", "layout", "no_start"});
  const std::string bytes = read_uploaded_file(body["file"]);
  const std::vector<TilesetFile> tilesets = read_uploaded_tilesets(body);
  const ImportChoices choices = read_import_choices(body);
  try {
    check_upload(bytes, tilesets);
    return write_import(import_map(bytes, choices, tilesets), language);
  } catch (const InvalidInput& invalid) {
    // A fault in the file's JSON must not read as one in the request's.
    throw Refusal(HttpStatus::unusable, "unreadable_map", invalid.text());
  }
}

Json answer_export(const Reader& body, Language /*language*/) {
  body.allow_only({"map"});
  return {{"tmx", export_tiled(read_playable_map(body["map"]))}};
}

MapFile read_playable_map(const Reader& from) {
  MapFile file = read_map_file(from);
  if (file.holdings) from["holdings"].blame([&] { maps::check_start(file.map, *file.holdings); });
  return file;
}

Json write_own_map(const OwnMap& map) {
  return {{"id", map.id},
          {"name", map.name},
          {"width", map.width},
          {"height", map.height},
          {"seats", or_null(map.seats)},
          {"revision", map.revision},
          {"updated_at", format_time(map.updated_at)},
          {"credits", write_each(map.credits, write_credit)}};
}

Json write_library_map(const LibraryMap& map, Language language) {
  const auto shipped = words_of_shipped_map(map.id, language);
  return {{"id", map.id},
          {"name", shipped.empty() ? map.name : shipped.at("name")},
          {"about", shipped.empty() ? map.about : shipped.at("about")},
          {"author", write_author(map.author)},
          {"width", map.width},
          {"height", map.height},
          {"seats", map.seats},
          {"spread_percent", map.spread_percent},
          {"even", map.even},
          {"plays", map.plays},
          {"published_at", format_time(map.published_at)},
          {"credits", write_each(map.credits, write_credit)}};
}

void write_own_map(JsonWriter& out, const PackedMap& packed) {
  out.add_all(write_own_map(packed.entry));
  write_map_content(out, packed);
}

void write_map_content(JsonWriter& out, const PackedMap& packed) {
  const OwnMap& map = packed.entry;
  const UnpackedMap terrain = unpack_own_map(packed);
  const std::vector<Holding>& start = terrain.start;
  out.open_object("map");
  out.add("layout", name_in(layout_names, terrain.layout));
  out.add("terrain", terrain.rows);
  if (!terrain.roads.empty())
    out.add("roads", write_value(terrain.roads, {terrain.layout, map.width, map.height}));
  if (!start.empty()) {
    out.add_value("holdings", start, {terrain.layout, map.width, map.height});
  }
  out.close();
}

}  // namespace hexmarch::server
