#include <set>

#include "base/text.hpp"
#include "maps/assemble.hpp"
#include "maps/formats.hpp"

namespace hexmarch::server::maps {
namespace {

/// What people and spreadsheets put between hexes and around rows.
constexpr std::string_view row_padding = " \t,;|\"'[]";
constexpr std::size_t max_row_bytes = 10'000;

bool is_among(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

std::optional<TileMeaning> meaning_of_symbol(std::string_view symbol) {
  const auto found = std::ranges::find_if(terrain_of_meaning, [&](Terrain terrain) {
    return symbol.size() == 1 && symbol.front() == static_cast<char>(terrain);
  });
  if (found == terrain_of_meaning.end()) return std::nullopt;
  return static_cast<TileMeaning>(found - terrain_of_meaning.begin());
}

KindIndex kind_of_symbol(Drawing& drawing, const std::string& symbol) {
  if (symbol.empty()) return no_tile;
  const auto meaning = meaning_of_symbol(symbol);
  return drawing.kind(meaning ? symbol : printable(symbol), symbol, meaning);
}

/// `#` might also be somebody's wall, so a comment must look more like words than like terrain.
bool is_row_comment(std::string_view line) {
  if (line.starts_with("sep=")) return true;  // A spreadsheet's note of its separator.
  if (!trimmed(line).starts_with('#')) return false;
  const auto letters = std::ranges::count_if(line, [](char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code > 127 || (std::isalpha(code) != 0 && !is_among("TCtc", byte));
  });
  const auto terrain = std::ranges::count_if(line, [](char byte) { return is_among("~.^", byte); });
  return letters > terrain;
}

/// Folding undoes what word processors do, such as making one ellipsis of three dots.
std::vector<std::string> split_symbols(std::string_view line) {
  std::vector<std::string> symbols;
  for (const char byte : fold_case(line)) {
    const auto code = static_cast<unsigned char>(byte);
    if (code < ' ' || is_among(row_padding, byte)) continue;
    if ((code & 0xC0U) != 0x80U) symbols.emplace_back();
    symbols.back() += static_cast<char>(std::toupper(code));
  }
  return symbols;
}

/// A spreadsheet's row has at most one symbol in each cell, and a cell may be empty. Any other row
/// gives nothing.
std::optional<std::vector<std::string>> split_sheet_row(std::string_view line) {
  constexpr std::string_view separators = ",;\t";
  if (line.find_first_of(separators) == std::string_view::npos) return std::nullopt;
  std::vector<std::string> cells;
  for (std::size_t from = 0; from <= line.size();) {
    const std::size_t end = std::min(line.find_first_of(separators, from), line.size());
    const std::vector<std::string> symbols = split_symbols(line.substr(from, end - from));
    if (symbols.size() > 1 || cells.size() > 2 * std::size_t{Grid::max_side}) return std::nullopt;
    cells.push_back(symbols.empty() ? "" : symbols.front());
    from = end + 1;
  }
  return cells;
}

struct SymbolRow {
  std::string_view line;
  int number = 0;
  std::vector<std::string> symbols;  ///< An empty one is an empty cell.
};

bool is_filled(const std::string& symbol) { return !symbol.empty(); }

/// Makes the rows equally long. Rows and columns round the edge that hold nothing are dropped.
void crop_to_filled_cells(std::vector<SymbolRow>& rows) {
  const auto has_any = [](const SymbolRow& row) {
    return std::ranges::any_of(row.symbols, is_filled);
  };
  rows.erase(std::find_if(rows.rbegin(), rows.rend(), has_any).base(), rows.end());
  rows.erase(rows.begin(), std::ranges::find_if(rows, has_any));
  std::ptrdiff_t first = max_row_bytes;
  std::ptrdiff_t end = 0;
  for (const SymbolRow& row : rows) {
    if (!has_any(row)) continue;
    const auto& cells = row.symbols;
    first = std::min(first, std::ranges::find_if(cells, is_filled) - cells.begin());
    end = std::max(end, cells.rend() - std::find_if(cells.rbegin(), cells.rend(), is_filled));
  }
  for (SymbolRow& row : rows) {
    row.symbols.resize(static_cast<std::size_t>(end));
    row.symbols.erase(row.symbols.begin(), row.symbols.begin() + first);
  }
}

/// The rows as a spreadsheet's cells, if they are a table throughout.
std::optional<std::vector<SymbolRow>> as_table(std::vector<SymbolRow> rows) {
  std::set<std::size_t> lengths;
  bool has_gap = false;
  for (SymbolRow& row : rows) {
    auto cells = split_sheet_row(row.line);
    if (!cells) return std::nullopt;
    row.symbols = std::move(*cells);
    lengths.insert(row.symbols.size());
    const auto gap =
        std::ranges::find(std::ranges::find_if(row.symbols, is_filled), row.symbols.end(), "");
    has_gap = has_gap || std::any_of(gap, row.symbols.end(), is_filled);
  }
  // Otherwise the separators are only indents and spacing.
  if (lengths.size() > 1 && !has_gap) return std::nullopt;
  crop_to_filled_cells(rows);
  return rows;
}

std::vector<SymbolRow> read_symbol_rows(std::string_view text) {
  std::vector<SymbolRow> rows;
  std::size_t filled_rows = 0;
  Lines lines(text);
  while (const auto line = lines.next()) {
    if (is_row_comment(*line)) continue;
    if (trimmed(*line).size() > max_row_bytes)
      throw InvalidInput(Text("server.maps.lineTooLong", {{"line", lines.line()}}));
    std::vector<std::string> symbols = split_symbols(trimmed(*line));
    if (symbols.size() > Grid::max_side) {
      throw InvalidInput(
          Text("server.maps.rowTooLong", {{"line", lines.line()}, {"hexes", std::ssize(symbols)}}));
    }
    if (!symbols.empty() && ++filled_rows > Grid::max_side) {
      throw InvalidInput(Text("server.maps.tooManyRows"));
    }
    const bool may_be_empty_cells = line->find_first_of(",;") != std::string_view::npos &&
                                    rows.size() < 2 * std::size_t{Grid::max_side};
    if (symbols.empty() && !may_be_empty_cells) continue;
    rows.push_back({*line, lines.line(), std::move(symbols)});
  }
  if (auto table = as_table(rows)) return std::move(*table);
  std::erase_if(rows, [](const SymbolRow& row) { return row.symbols.empty(); });
  return rows;
}

/// Rows that are typed as they look have every other one indented.
Layout layout_from_indents(std::span<const std::size_t> indents) {
  for (std::size_t row = 1; row < indents.size(); ++row) {
    const std::size_t even = indents[row - (row & 1U)];
    const std::size_t odd = indents[row - 1 + (row & 1U)];
    if (even <= odd) return Layout::odd_r;
  }
  return indents.size() > 1 ? Layout::even_r : Layout::odd_r;
}

}  // namespace

bool looks_like_rows(std::string_view text) {
  Lines lines(text);
  std::ptrdiff_t lead = 0;
  for (int seen = 0; seen < Grid::max_side;) {
    const auto line = lines.next();
    if (!line) break;
    if (is_row_comment(*line)) continue;
    ++seen;
    for (const std::string& symbol : split_symbols(line->substr(0, max_row_bytes))) {
      lead += meaning_of_symbol(symbol) ? 1 : -1;
    }
  }
  return lead > 0;
}

Drawing read_rows(std::string_view text, std::optional<Layout> layout) {
  Drawing drawing;
  drawing.format = MapFormat::rows;
  std::vector<KindIndex> tiles;
  std::vector<std::size_t> indents;
  const std::vector<SymbolRow> rows = read_symbol_rows(text);
  const std::size_t width = rows.empty() ? 0 : rows.front().symbols.size();
  for (const auto& [line, number, symbols] : rows) {
    if (symbols.size() != width) {
      throw InvalidInput(Text("server.maps.unevenRows", {{"line", number},
                                                         {"hexes", symbols.size()},
                                                         {"firstLine", rows.front().number},
                                                         {"first", in_quotes(rows.front().line)},
                                                         {"width", width}}));
    }
    indents.push_back(symbols.front().empty() ? 0 : line.find_first_not_of(" \t"));
    for (const std::string& symbol : symbols) tiles.push_back(kind_of_symbol(drawing, symbol));
  }

  const Layout shape = layout.value_or(layout_from_indents(indents));
  if (!layout && shape == Layout::even_r) {
    drawing.warnings.emplace_back(Text("server.maps.readAsEvenRows"));
  }
  drawing.grid = checked_grid(shape, static_cast<std::int64_t>(width), std::ssize(indents));
  DrawnLayer& layer = drawing.add_layer("terrain");
  for (Hex hex; const KindIndex tile : tiles) {
    layer.tiles[hex] = tile;
    ++hex.index;
  }
  return drawing;
}

Drawing read_hexmarch(const Reader& document) {
  const MapFile file = read_map_file(document);
  Drawing drawing;
  drawing.grid = file.map.grid();
  drawing.roads = file.map.roads();
  DrawnLayer& layer = drawing.add_layer("terrain");
  for (Hex hex; hex.index < file.map.size(); ++hex.index) {
    layer.tiles[hex] = kind_of_symbol(drawing, {static_cast<char>(file.map.terrain(hex))});
  }
  if (file.holdings) {
    document["holdings"].blame([&] { check_start(file.map, *file.holdings); });
    layer.start = *file.holdings;
  }
  return drawing;
}

}  // namespace hexmarch::server::maps
