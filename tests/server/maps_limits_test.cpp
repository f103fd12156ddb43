#include "base/compress.hpp"
#include "maps_fixtures.hpp"

namespace hexmarch::server::map_fixtures {

TEST_CASE("A map of any format may be 500 hexes each way and no more") {
  using Make = std::string (*)(std::size_t, std::size_t);
  const std::vector<Make> formats{
      [](std::size_t width, std::size_t height) {
        return repeat(std::string(width, '.') + '\n', height);
      },
      [](std::size_t width, std::size_t height) {
        return Json{{"terrain", Rows(height, std::string(width, '.'))}}.dump();
      },
      [](std::size_t width, std::size_t height) {
        return repeat(repeat("Gg,", width + 1) + "Gg\n", height + 2);
      },
      [](std::size_t width, std::size_t height) {
        return "<map hexOrientation='ROWS'><terrainmap>Flat\t0</terrainmap><tiles tilesWide='" +
               std::to_string(width) + "' tilesHigh='" + std::to_string(height) + "'>" +
               repeat("<tilerow>" + repeat("0\n", height) + "</tilerow>", width) + "</tiles></map>";
      },
      [](std::size_t width, std::size_t height) {
        const auto [x, y] = std::pair(static_cast<int>(width), static_cast<int>(height));
        return tmx(sized(x, y), csv_layer("", x, y, repeat("2,", width * height)));
      },
      [](std::size_t width, std::size_t height) {
        const auto [x, y] = std::pair(static_cast<int>(width), static_cast<int>(height));
        return infinite_tmx(chunk_at(-9, -9, 1, 1, "2") + chunk_at(x - 10, y - 10, 1, 1, "2"));
      }};
  for (const Make make : formats) {
    CAPTURE(make(1, 1));
    CHECK(import_map(make(500, 500)).grid.size() == 250'000);
    CHECK_THROWS_WITH(import_map(make(501, 1)), mentions("at most 500"));
    CHECK_THROWS_WITH(import_map(make(1, 501)), mentions("at most 500"));
  }
}

TEST_CASE("A huge size is refused before any tile is read") {
  CHECK_THROWS_WITH(import_map(tmx(sized(2'000'000'000, 2'000'000'000), "")),
                    mentions("2000000000 by 2000000000"));
  CHECK_THROWS_WITH(import_map(infinite_tmx(chunk_at(-2'000'000'000, 0, 1, 1, "2") +
                                            chunk_at(2'000'000'000, 0, 1, 1, "2"))),
                    mentions("4000000001 by 1"));
  CHECK(rows_of(infinite_tmx(chunk_at(0, 0, 1, 1, "2") + chunk_at(9000, 0, 1, 1, "0"))) ==
        Rows{"."});
}

TEST_CASE("A map file may have 64 MiB, packed or not") {
  std::string text = ".." + std::string(max_map_bytes - 2, ' ');
  CHECK(rows_of(text) == Rows{".."});
  text += ' ';
  CHECK_THROWS_WITH(import_map(text), mentions("over 64 MiB"));
  CHECK_THROWS_WITH(import_map(gzip_bytes(text)), mentions("more than 67108864 bytes"));
}

TEST_CASE("A document's parts are counted before it is parsed") {
  // Each is cut short, so one that passes the count fails as malformed, with no tree built.
  const auto check = [](std::string text, std::string_view part, std::size_t room) {
    for (std::size_t count = 0; count < room; ++count) text += part;
    CHECK_THROWS_WITH(import_map(text), mentions("not valid"));
    CHECK_THROWS_WITH(import_map(text += part), mentions("too many values"));
  };
  check("<", "=", 1'999'999);
  check("{", R"("":0,)", 1'999'999);
  check(R"({"":[)", "0,", 3'999'998);
}

TEST_CASE("A Tiled map's layers, groups, tilesets, cells and kinds are limited") {
  const std::string layer = csv_layer("", 1, 1, "2");
  const auto read = [](const std::string& layers, const std::string& sets = named_tiles) {
    return import_map(tmx(sized(1, 1), layers, sets));
  };
  CHECK(read(repeat(layer, 100)).layers.size() == 100);
  CHECK_THROWS_WITH(read(repeat(layer, 101)), mentions("at most 100 layers"));

  CHECK(read(repeat("<group>", 20) + layer + repeat("</group>", 20)).file);
  CHECK_THROWS_WITH(read(repeat("<group>", 21) + layer + repeat("</group>", 21)),
                    mentions("at most 20 deep"));

  CHECK(read(layer, repeat(named_tiles, 1000)).file);
  CHECK_THROWS_WITH(read(layer, repeat(named_tiles, 1001)), mentions("at most 1000 tilesets"));

  CHECK_THROWS_WITH(read(layer + csv_layer("", 9'999'999, 1, "")), mentions("0 of the 9999999"));
  CHECK_THROWS_WITH(read(layer + csv_layer("", 10'000'000, 1, "")), mentions("10 million cells"));

  std::string gids;
  for (int gid = 1; gid <= 10'000; ++gid) gids += std::to_string(gid) + ',';
  const auto with_last_row = [&](const std::string& gid) {
    return import_map(tmx(sized(100, 101), csv_layer("", 100, 101, gids + repeat(gid, 100)), ""));
  };
  CHECK(questions_of(with_last_row("1,")).size() == 10'000);
  CHECK_THROWS_WITH(with_last_row("10001,"), mentions("at most 10000 kinds"));
}

}  // namespace hexmarch::server::map_fixtures
