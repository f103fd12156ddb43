#include "base/compress.hpp"
#include "maps/flags.hpp"
#include "maps_fixtures.hpp"

namespace hexmarch::server::map_fixtures {
namespace {

/// Three columns of two hexes.
std::string wxx(const std::string& orientation, const std::string& features = "") {
  return gzip_bytes(as_utf16(
      "<?xml version='1.1' encoding='utf-16'?>\n<map hexOrientation='" + orientation +
      "'><terrainmap>Classic/Water Sea\t7\tFlat Farmland\t0\tClassic/Mountains\t2\tHills\t1"
      "\tUnderdark Open\t3</terrainmap><tiles viewLevel='WORLD' tilesWide='3' tilesHigh='2'>"
      "<tilerow>\n7\t0\tZ\n0\t0\tZ\n</tilerow><tilerow>\n1\t0\tZ\n\n0\t0\tZ\n</tilerow>"
      "<tilerow>\n2\t0\tZ\n3\t0\tZ\n</tilerow></tiles><features>" +
      features + "</features></map>"));
}

std::string wxx_feature(const std::string& type, int x, int y) {
  return "<feature type='" + type +
         "'><label><location viewLevel='WORLD' x='150' y='150'/></label>" +
         "<location viewLevel='WORLD' x='" + std::to_string(x) + ".5' y='" + std::to_string(y) +
         "'/></feature>";
}

/// One row inside a border.
std::string wesnoth_row(const std::string& cells) {
  const auto width = static_cast<std::size_t>(std::ranges::count(cells, ',') + 1);
  const std::string border = "Xv" + repeat(", Xv", width + 1) + "\n";
  return border + "Xv, " + cells + ", Xv\n" + border;
}

}  // namespace

TEST_CASE("Typed rows read the same from any editor") {
  const Rows expected{"~...", "T^C."};
  for (const std::string& text :
       {std::string("~...\nT^C."), std::string("\xEF\xBB\xBF~...  \r\n\r\nT^C.\r\n\x1A"),
        std::string("~...\rt^c.\r"), as_utf16("~...\r\nT^C.\r\n"), gzip_bytes("~...\nT^C."),
        std::string("# My isle, again\n~ . . .\n T ^ C .\n"), std::string("~…\nT\u00A0^C."),
        std::string("sep=;\n\"~\";.;.;.\nT;^;C;.\n;;;\n"), std::string("~\t.\t.\t.\nT,^,C,."),
        std::string("```text\n~...\nT^C.\n```\n"), std::string("[\n\"~...\",\n\"T^C.\"\n]")}) {
    CAPTURE(text);
    const MapImport found = import_map(text);
    CHECK(rows_of(found) == expected);
    CHECK(found.format == MapFormat::rows);
    CHECK(found.grid.layout == Layout::odd_r);
  }
  CHECK(rows_of("T,C\nC,T") == Rows{"TC", "CT"});
}

TEST_CASE("Typed rows take their layout from a choice, or else from their indents") {
  CHECK(import_map(" . .\n. .\n . .").grid.layout == Layout::even_r);
  CHECK(import_map(" . .\n . .\n . .").grid.layout == Layout::odd_r);
  CHECK(import_map(" . .\n. .", {.layout = Layout::even_q}).grid.layout == Layout::even_q);
  CHECK_THROWS_WITH(import_map(wesnoth_row("Gg"), {.layout = Layout::odd_r}), mentions("is odd-q"));
}

TEST_CASE("Strange symbols in rows are asked about, and ragged rows are refused") {
  CHECK(questions_of(import_map("#..#\n.é..")) == std::map<std::string, int>{{"#", 2}, {"é", 1}});
  CHECK(rows_of("#..#\n.x..", {.tiles = {{"x", TileMeaning::town}}, .unknown = TileMeaning::sea}) ==
        Rows{"~..~", ".T.."});
  CHECK_THROWS_WITH(import_map("...\r\n\r\n..\r\n"), mentions("line 3 has 2 hexes, but line 1"));
}

TEST_CASE("A spreadsheet's empty cells are asked about, but not those round its edge") {
  using Questions = std::map<std::string, int>;
  CHECK(questions_of(import_map(".,,T\n~,,.")) == Questions{{"empty", 2}});
  CHECK(rows_of(".,,T\n~,,.", {.unknown = TileMeaning::sea}) == Rows{".~T", "~~."});
  CHECK(rows_of(".;T\n;\n;C", {.unknown = TileMeaning::sea}) == Rows{".T", "~~", "~C"});
  CHECK(rows_of(".\t\tT\n~\t.", {.unknown = TileMeaning::mountain}) == Rows{".^T", "~.^"});
  CHECK(rows_of(",,,\n,.,T,\n,~,.,\n,,,\n") == Rows{".T", "~."});
  CHECK(rows_of(".\tT\n\t~\t.") == Rows{".T", "~."});
}

TEST_CASE("A file that is no map is refused with what it is") {
  CHECK_THROWS_WITH(import_map(" \n"), mentions("empty"));
  CHECK_THROWS_WITH(import_map("Dear all. See you.", {.unknown = TileMeaning::land}),
                    mentions("no known kind of map"));
  CHECK_THROWS_WITH(import_map("<svg/>"), mentions("this XML is no known map"));
  CHECK_THROWS_WITH(import_map("\n<map>\n<a></map>"), mentions("not valid XML at line 3"));
  CHECK_THROWS_WITH(import_map("// Mine\n{}"), mentions("comments"));
  CHECK_THROWS_WITH(import_map(named_tiles), mentions("tileset, not a map"));
  CHECK_THROWS_WITH(import_map(wxx("ROWS").substr(0, 60)), mentions("cut short"));
}

TEST_CASE("Hexmarch's own file keeps its start, which must fit the map") {
  Json file = Json::parse(R"({"layout": "even-q", "terrain": ["T~C"], "holdings": [
    {"hex": [0, 0], "owner": 1, "armies": 2}, {"hex": [2, 0], "owner": 2, "armies": 2}]})");
  const MapImport found = import_map(file.dump());
  CHECK(write_map_file(found.file.value()) == file);
  CHECK_THAT(warnings_of(found), mentions("different supply"));
  CHECK_FALSE(import_map(file.dump(), {.keep_start = false}).file.value().holdings);

  file["holdings"][1]["owner"] = 3;
  CHECK_THAT(warnings_of(import_map(file.dump())), mentions("no gap"));
  file["holdings"][1]["hex"][0] = 1;
  CHECK_THROWS_WITH(import_map(file.dump()), mentions("holdings: [1, 0] is sea"));
}

TEST_CASE("Land that nobody can reach is warned of") {
  CHECK(import_map("..~~T").warnings.empty());
  CHECK_THAT(warnings_of(import_map("...~^T.")), mentions("2 hexes, starting at [5, 0]"));
  CHECK_THAT(warnings_of(import_map("~.~")), mentions("too little land"));
}

TEST_CASE("Each of Worldographer's tile rows is a column") {
  const MapImport asked = import_map(wxx("COLUMNS"));
  CHECK(asked.grid == Grid{Layout::odd_q, 3, 2});
  CHECK(questions_of(asked) == std::map<std::string, int>{{"underdark-open", 1}});

  const MapImport found =
      import_map(wxx("ROWS"), {.tiles = {{"Underdark Open", TileMeaning::sea}}});
  CHECK(found.grid.layout == Layout::odd_r);
  CHECK(rows_of(found) == Rows{"~.^", "..~"});
  CHECK_THROWS_WITH(import_map(wxx("SQUARE")), mentions("square tiles"));
}

TEST_CASE("Worldographer's settlements go to the nearest hex") {
  const ImportChoices choices{.unknown = TileMeaning::land};
  const std::string in_columns = wxx_feature("Classic/Settlement Capital", 375, 440) +
                                 wxx_feature("Classic/Settlement Village", 375, 300) +
                                 wxx_feature("Settlement Village", 640, 310) +
                                 wxx_feature("Classic/Resource Mines", 150, 450) +
                                 wxx_feature("Settlement Town", 9000, 150);
  const MapImport found = import_map(wxx("COLUMNS", in_columns), choices);
  CHECK(rows_of(found) == Rows{"~C^", "..T"});
  CHECK_THAT(warnings_of(found), mentions("left out: 1"));
  CHECK(rows_of(wxx("ROWS", wxx_feature("Settlement City", 440, 375)), choices) ==
        Rows{"~.^", "C.."});
}

TEST_CASE("Wesnoth's codes go by their first letters, and its border is dropped") {
  const std::string map =
      wesnoth_row("Kh^Vov, Gg^Kov, Ww^Vm, Gg^Xm, Wo^Bw|, Wwf, Wwr, Mm, Ql, _off^_usr, Ch, Aa^Fpa");
  const MapImport found = import_map(map);
  CHECK(rows_of(found) == Rows{"CCT^..~^^^.."});
  CHECK(found.grid.layout == Layout::odd_q);
  CHECK(rows_of("border_size=1\r\nusage=map\r\n\r\n" + map) == rows_of(found));
  CHECK(rows_of("[scenario]\n name=\"A, b\"\n map_data=\"" + map + "\"\n[/scenario]") ==
        rows_of(found));
  CHECK(rows_of(wesnoth_row("\u00A0Gg ,\tWw")) == Rows{".~"});
  CHECK_THAT(ask_for_flags(import_map(wesnoth_row("Zz^Y|"))), mentions("--tile 'Zz^Y|=land'"));
}

TEST_CASE("Wesnoth's rarer base codes are known") {
  CHECK(rows_of(wesnoth_row("Tb^Tf, Tb, Ft, Vt, Exos, _s, _f")) == Rows{"...T^^^"});
}

TEST_CASE("A Wesnoth map's border is as its header states") {
  const MapImport found = import_map("border_size=0\nusage=map\n\n1 Kh, Gg, Ww\nMm, Gg, 2 Kh\n");
  CHECK(rows_of(found) == Rows{"C.~", "^.C"});
  CHECK(found.grid.layout == Layout::odd_q);
  CHECK(found.file.value().holdings ==
        std::vector<Holding>{{Hex{0}, Seat{1}, 1}, {Hex{5}, Seat{2}, 1}});
  CHECK_THROWS_WITH(import_map("border_size=2\n" + wesnoth_row("Gg")),
                    mentions("line 1: border_size"));
}

TEST_CASE("A broken Wesnoth map is refused with its line") {
  CHECK_THROWS_WITH(import_map(wesnoth_row("Gg, Grass")), mentions("line 2, cell 3: \"Grass\""));
  CHECK_THROWS_WITH(import_map("[a]\nmap_data=\"\nGg, Gg\nGg\n\""), mentions("line 4 has 1 hex,"));
  CHECK_THROWS_WITH(import_map("Gg, Gg, Gg\nGg, Gg, Gg"), mentions("nothing inside its border"));
  CHECK_THROWS_WITH(import_map("[a]\nmap_data=\"{maps/a.map}\""), mentions("another file"));
}

TEST_CASE("Wesnoth's starts are kept if a game can be played from them") {
  CHECK(import_map(wesnoth_row("5 Kh, book Gg, 2 Kh")).file.value().holdings ==
        std::vector<Holding>{{Hex{0}, Seat{2}, 1}, {Hex{2}, Seat{1}, 1}});

  const auto left_out = [](const std::string& map) {
    const MapImport found = import_map(map);
    CHECK_FALSE(found.file.value().holdings);
    return warnings_of(found);
  };
  CHECK_THAT(left_out(wesnoth_row("1 Kh, Gg")), mentions("2 to 50"));
  CHECK_THAT(left_out(wesnoth_row("1 Kh, 1 Kh")), mentions("player 1 has two"));
  CHECK_THAT(left_out(wesnoth_row("1 Kh, Gg, 2 Ww")), mentions("[2, 0] is sea"));
  CHECK_THAT(left_out(wesnoth_row("1 Kh, Gg, Mm, 2 Kh")), mentions("[3, 0] is cut off"));
  CHECK_THAT(left_out("2 " + wesnoth_row("1 Kh, Gg")), mentions("player 2 starts on the border"));
}

TEST_CASE("Import flags are read, and a wrong one is named") {
  const ImportChoices choices = read_import_flags({.tiles = {"#, x=Mountain"}, .unknown = "sea"});
  CHECK(rows_of("#x?....", choices) == Rows{"^^~...."});
  CHECK_THAT(list_import(import_map("#x?....", choices)), mentions("rows, 7 by 1, odd-r"));
  CHECK_THROWS_WITH(read_import_flags({.tiles = {"7"}}), mentions("KIND=TERRAIN"));
  CHECK_THROWS_WITH(read_import_flags({.unknown = "lava"}), mentions("--unknown takes one of sea"));
}

TEST_CASE("Names from a file reach people as one short line of UTF-8") {
  const std::string name = "a&#27;[2J&#10;\xFF" + repeat("é", 100);
  CHECK(import_map(tmx(sized(1, 1), csv_layer(name, 1, 1, "2"))).layers.at(0).label ==
        "a [2J \uFFFD" + repeat("é", 73) + "...");
}

}  // namespace hexmarch::server::map_fixtures
