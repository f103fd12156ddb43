#include <zstd.h>

#include "base/compress.hpp"
#include "hexmarch/world.hpp"
#include "maps/export.hpp"
#include "maps/flags.hpp"
#include "maps_fixtures.hpp"

namespace hexmarch::server::map_fixtures {
namespace {

std::string gid_bytes(const std::vector<std::uint32_t>& gids) {
  std::string bytes;
  for (const std::uint32_t gid : gids) {
    for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes += static_cast<char>(gid >> shift);
  }
  return bytes;
}

std::string packed_as(const std::string& compression, const std::string& bytes) {
  if (compression == "zlib") return as_base64(deflate_bytes(bytes));
  if (compression == "gzip") return as_base64(gzip_bytes(bytes));
  if (compression.empty()) return as_base64(bytes);
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
  return as_base64(packed);
}

std::string packed_tmx(const std::string& compression, const std::string& bytes) {
  return tmx(sized(3, 2), "<layer" + sized(3, 2) + "><data encoding='base64' compression='" +
                              compression + "'>\n  " + packed_as(compression, bytes) +
                              "\n</data></layer>");
}

Json tiled_json(const Json& layer) {
  Json map = Json::parse(R"({"orientation": "hexagonal", "width": 3, "height": 2, "tilesets": [
    {"firstgid": 1, "tiles": [{"id": 0, "type": "sea"}, {"id": 1, "class": "land"},
      {"id": 2, "properties": [{"name": "terrain", "value": "mountain"}]},
      {"id": 3, "image": "art/town.png"}, {"id": 4, "type": "city"}]}]})");
  map["layers"] = Json::array({{{"type", "tilelayer"}, {"width", 3}, {"height", 2}}});
  map["layers"][0].update(layer);
  return map;
}

std::optional<TileMeaning> meaning_of_tile(const std::string& tile) {
  const std::string set = "<tileset firstgid='1'>" + tile + "</tileset>";
  return import_map(tmx(sized(1, 1), csv_layer("", 1, 1, "1"), set)).kinds.at(1).meaning;
}

std::optional<TileMeaning> meaning_of_type(const std::string& type) {
  return meaning_of_tile("<tile id='0' type='" + type + "'/>");
}

}  // namespace

TEST_CASE("Every encoding of a Tiled layer reads the same, flipped or not") {
  const std::vector<std::uint32_t> gids{1,           0x8000'0002, 0x4000'0003,
                                        0x2000'0004, 0x1000'0005, 0xF000'0002};
  const Rows expected{"~.^", "TC."};
  std::string csv;
  std::string elements;
  for (const std::uint32_t gid : gids) {
    csv += std::to_string(gid) + ",\r\n";
    elements += "<tile gid='" + std::to_string(gid) + "'/>";
  }
  CHECK(rows_of(tmx(sized(3, 2), csv_layer("", 3, 2, csv))) == expected);
  CHECK(rows_of(tmx(sized(3, 2), "<layer" + sized(3, 2) + "><data>" + elements +
                                     "</data></layer>")) == expected);
  CHECK(rows_of(tiled_json({{"data", gids}}).dump()) == expected);
  CHECK(rows_of(tiled_json({{"data", {1.0, -2147483646, 3, 4, 5, 2}}}).dump()) == expected);

  for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
    CAPTURE(compression);
    CHECK(rows_of(packed_tmx(compression, gid_bytes(gids))) == expected);
    const Json layer{{"encoding", "base64"},
                     {"compression", compression},
                     {"data", packed_as(compression, gid_bytes(gids))}};
    CHECK(rows_of(tiled_json(layer).dump()) == expected);
  }
}

TEST_CASE("A Tiled layer must hold exactly the tiles of its size") {
  for (const std::string compression : {"zlib", "gzip", "zstd"}) {
    CHECK_THROWS_WITH(import_map(packed_tmx(compression, std::string(25, '\0'))),
                      mentions("more than 24 bytes"));
    CHECK_THROWS_WITH(import_map(packed_tmx(compression, std::string(20, '\0'))),
                      mentions("5 of the 6 tiles"));
  }
  CHECK_THROWS_WITH(import_map(tmx(sized(2, 1), csv_layer("ground", 2, 1, "1,1,1"))),
                    mentions("layer \"ground\": the data has more than the 2 tiles"));
  CHECK_THROWS_WITH(import_map(tmx(sized(2, 1), csv_layer("", 2, 1, "1,4294967296"))),
                    mentions("\"4294967296\" is not the number of a tile"));
  CHECK_THROWS_WITH(import_map(tiled_json({{"data", {1, 1.5, 1, 1, 1, 1}}}).dump()),
                    mentions("\"1.5\" is not"));
  CHECK_THROWS_WITH(import_map(tmx(sized(1, 1), csv_layer("", 2, 1, "1,1"))), mentions("outside"));
}

TEST_CASE("Tiled's stagger gives the layout, and other orientations are refused") {
  const auto layout = [](const std::string& stagger) {
    return import_map(tmx(sized(1, 1) + stagger, csv_layer("", 1, 1, "2"))).grid.layout;
  };
  CHECK(layout("") == Layout::odd_r);
  CHECK(layout("staggeraxis='y' staggerindex='even'") == Layout::even_r);
  CHECK(layout("staggeraxis='x' staggerindex='odd'") == Layout::odd_q);
  CHECK(layout("staggeraxis='x' staggerindex='even'") == Layout::even_q);
  CHECK_THROWS_WITH(layout("staggeraxis='z'"), mentions("x or y"));
  CHECK_THROWS_WITH(import_map("<map orientation='staggered'/>"), mentions("only hexagonal"));
}

TEST_CASE("Cropping an infinite map keeps each hex's neighbours") {
  for (const auto& [axis, index] : {std::pair("x", "odd"), std::pair("x", "even"),
                                    std::pair("y", "odd"), std::pair("y", "even")}) {
    const std::string stagger =
        std::string("staggeraxis='") + axis + "' staggerindex='" + index + "'";
    for (int corner = 0; corner < 16; ++corner) {
      const int left = (corner % 4) - 3;
      const int top = (corner / 4) - 2;
      CAPTURE(stagger, left, top);
      const MapImport found =
          import_map(infinite_tmx(chunk_at(left - 1, top - 1, 3, 3, "0,0,0,0,2,2,0,2,2"), stagger));
      REQUIRE(rows_of(found) == Rows{"..", ".."});

      // In Tiled, a pushed first line touches the far hex of the second.
      const int first_line = axis == std::string("x") ? left : top;
      const bool pushed = (first_line % 2 != 0) == (index == std::string("odd"));
      CHECK(found.file->map.adjacent(Hex{0}, Hex{3}) == pushed);
      CHECK(found.file->map.adjacent(Hex{1}, Hex{2}) == !pushed);
    }
  }
}

TEST_CASE("Chunks in JSON are joined, and the gaps between them are asked about") {
  Json map = tiled_json(Json::parse(R"({"chunks": [
    {"x": -2, "y": -1, "width": 2, "height": 1, "data": [4, 2]},
    {"x": 1, "y": -1, "width": 1, "height": 1, "data": "BQAAAA=="}]})"));
  map["infinite"] = true;
  CHECK(questions_of(import_map(map.dump())) == std::map<std::string, int>{{"empty", 1}});
  const MapImport found = import_map(map.dump(), {.tiles = {{"empty", TileMeaning::sea}}});
  CHECK(rows_of(found) == Rows{"T.~C"});
  CHECK(found.grid.layout == Layout::even_r);
}

TEST_CASE("The topmost picked tile counts, unless it is clear") {
  const std::string map =
      tmx(sized(3, 1), csv_layer("ground", 3, 1, "1,2,3") + "<group name='above'>" +
                           csv_layer("towns", 3, 1, "0,4,0") + csv_layer("fog", 3, 1, "6,6,0") +
                           "</group><objectgroup name='notes'/>");
  const MapImport asked = import_map(map);
  CHECK_FALSE(asked.file);
  CHECK(questions_of(asked) == std::map<std::string, int>{{"6", 2}});
  CHECK(asked.kinds.at(asked.shown[Hex{0}]).key == "6");
  CHECK(asked.kinds.at(asked.shown[Hex{2}]).meaning == TileMeaning::mountain);
  CHECK(asked.layers.at(2).label == "above/fog");
  CHECK_THAT(ask_for_flags(asked), mentions("--tile 6=land") && mentions("--layer"));

  CHECK(rows_of(map, {.tiles = {{"6", TileMeaning::clear}}}) == Rows{"~T^"});
  CHECK(rows_of(map, {.unknown = TileMeaning::clear}) == Rows{"~T^"});
  CHECK(rows_of(map, {.layers = {"Towns", "1"}}) == Rows{"~T^"});
  CHECK(rows_of(map, {.layers = {"ground"}}) == Rows{"~.^"});
  CHECK(rows_of(map, {.layers = {"above"}, .unknown = TileMeaning::sea}) == Rows{"~~~"});
  CHECK(rows_of(map, {.layers = {"1"}, .tiles = {{"Sea", TileMeaning::city}}}) == Rows{"C.^"});

  const MapImport covered = import_map(map, {.unknown = TileMeaning::land});
  CHECK(rows_of(covered) == Rows{"..^"});
  CHECK_THAT(warnings_of(covered), mentions("cover known terrain on 2 hexes"));

  CHECK_THROWS_WITH(import_map(map, {.layers = {"sky"}}), mentions("only 1 \"ground\", 2"));
  CHECK_THROWS_WITH(import_map(map, {.tiles = {{"9"}}}), mentions("no kind of tile \"9\""));
  CHECK_THROWS_WITH(import_map(map, {.tiles = {{"empty", TileMeaning::clear}}}),
                    mentions("nothing lies beneath"));
}

TEST_CASE("A tile is known by whole words of its names") {
  CHECK(meaning_of_type("deepWater_02") == TileMeaning::sea);
  CHECK(meaning_of_type("SNOW MOUNTAINS") == TileMeaning::mountain);
  CHECK(meaning_of_type("desert-village") == TileMeaning::town);
  CHECK(meaning_of_type("grass") == TileMeaning::land);
  CHECK_FALSE(meaning_of_type("season"));
  CHECK_FALSE(meaning_of_type("grass_water"));
  CHECK(meaning_of_tile("<tile id='0' class='Castle'/>") == TileMeaning::city);
  CHECK(meaning_of_tile("<tile id='0'><image source='water/peak.png'/></tile>") ==
        TileMeaning::mountain);

  const auto with_property = [](const std::string& type, const std::string& property) {
    return meaning_of_tile("<tile id='0' type='" + type + "'><properties><property " + property +
                           "/></properties></tile>");
  };
  CHECK(with_property("grass", "name='Terrain' value='lake'") == TileMeaning::sea);
  CHECK(with_property("grass", "name='sound' value='lake'") == TileMeaning::land);
  CHECK(with_property("", "name='isWater' value='true'") == TileMeaning::sea);
  CHECK_FALSE(with_property("", "name='isWater' value='false'"));
}

TEST_CASE("A tileset in another file is used only if it is handed in") {
  const std::string map = tmx(sized(2, 1), csv_layer("", 2, 1, "2,12"),
                              "<tileset firstgid='1' source='../art/a.tsx'/>"
                              "<tileset firstgid='11' source='..\\art\\b.tsj'/>");
  const MapImport alone = import_map(map);
  CHECK(alone.missing_tilesets == Rows{"a.tsx", "b.tsj"});
  CHECK_THAT(ask_for_flags(alone), mentions("--tileset a.tsx"));

  std::vector<TilesetFile> files{
      {"here/B.tsj", R"({"tilewidth": 8, "tileproperties": {"1": {"kind": "village"}}})"},
      {"a.tsx", named_tiles}};
  CHECK(rows_of(import_map(map, {}, files)) == Rows{".T"});
  files[1].name = "renamed.tsx";
  CHECK_THAT(warnings_of(import_map(map, {}, files)), mentions("stands in for"));
  CHECK_THROWS_WITH(import_map(map, {}, std::span(files).last(1)), mentions("no such file"));
  files[0].bytes = map;
  CHECK_THROWS_WITH(import_map(map, {}, files), mentions("not a Tiled tileset"));
  CHECK_THROWS_WITH(import_map("T.", {}, files), mentions("only a Tiled map"));
}

TEST_CASE("A tileset's own name counts only if it has one tile") {
  const std::string sets =
      "<tileset firstgid='1' source='hex_water.tsx'/><tileset firstgid='2' source='grass.tsx'/>";
  CHECK(rows_of(tmx(sized(2, 1), csv_layer("", 2, 1, "1,2"), sets)) == Rows{"~."});
  CHECK(questions_of(import_map(tmx(sized(3, 1), csv_layer("", 3, 1, "1,2,3"), sets))) ==
        std::map<std::string, int>{{"2", 1}, {"3", 1}});
}

TEST_CASE("A tileset's long name is cut short in the labels of its tiles") {
  const std::string set = "<tileset firstgid='1' source='a/" + repeat("x", 5000) + ".tsx'/>";
  const MapImport found = import_map(tmx(sized(1, 1), csv_layer("", 1, 1, "3"), set));
  CHECK(found.kinds.at(1).label == "tile 2 of " + repeat("x", 70) + "...");
  CHECK(found.missing_tilesets == Rows{repeat("x", 80) + "..."});
}

TEST_CASE("Entities in XML are not expanded") {
  const std::string map = "<!DOCTYPE map [<!ENTITY x 'water'>]>" +
                          tmx(sized(1, 1), csv_layer("", 1, 1, "1"),
                              "<tileset firstgid='1'><tile id='0' type='&x;'/></tileset>");
  CHECK(import_map(map).kinds.at(1).label == "&x;");
}

TEST_CASE("An exported map reads back the same") {
  const World world = generate_world({.players = 5, .natives = true, .seed = 4});
  for (const Layout layout : {Layout::odd_r, Layout::even_r, Layout::odd_q, Layout::even_q}) {
    const MapFile file{Map(layout, world.map.rows()), world.start};
    CHECK(write_map_file(import_map(export_tiled(file)).file.value()) == write_map_file(file));
  }
  CHECK_FALSE(import_map(export_tiled({world.map})).file.value().holdings);

  MapFile small{Map(Layout::odd_r, Rows{"T~C"}), {{{Hex{0}, Seat{50}, 100}, {Hex{2}, Seat{1}, 0}}}};
  CHECK(import_map(export_tiled(small)).file.value().holdings == small.holdings);
  CHECK_FALSE(import_map(export_tiled(small), {.layers = {"terrain"}}).file.value().holdings);
  small.holdings->push_back({Hex{1}, Seat{2}, 1});
  CHECK_THROWS_WITH(export_tiled(small), mentions("[1, 0] is sea"));
}

}  // namespace hexmarch::server::map_fixtures
