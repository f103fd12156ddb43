#include "base/text.hpp"
#include "maps/formats.hpp"

namespace hexmarch::server::maps {
namespace {

/// Unless its header says otherwise, a map is saved with a ring of hexes around it that nobody
/// plays on.
constexpr std::size_t most_with_border = Grid::max_side + 2;

struct WesnothStart {
  int player = 0;
  Coord at;
};

bool is_code_part(std::string_view part) {
  return !part.empty() && part.size() <= 4 && std::ranges::all_of(part, [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("/|\\_").find(letter) != std::string_view::npos;
  });
}

/// `Base` or `Base^Overlay`.
bool is_terrain_code(std::string_view code) {
  const std::size_t caret = code.find('^');
  return is_code_part(code.substr(0, caret)) &&
         (caret == std::string_view::npos || is_code_part(code.substr(caret + 1)));
}

/// Add-ons invent codes, but keep to the first letters.
std::optional<TileMeaning> meaning_of_code(std::string_view code) {
  if (code == "_off^_usr" || code == "_s" || code == "_f") return TileMeaning::mountain;
  const std::string_view base = take_until(code, "^");
  const std::string_view overlay = code;
  const auto begins = [](std::string_view part, std::string_view letters) {
    return part.find_first_of(letters) == 0;
  };
  if (begins(base, "K") || begins(overlay, "K")) return TileMeaning::city;
  if (begins(base, "V") || begins(overlay, "V")) return TileMeaning::town;
  if (begins(overlay, "XQ")) return TileMeaning::mountain;
  if (begins(overlay, "B") || base == "Wwf") return TileMeaning::land;
  if (begins(base, "W")) return TileMeaning::sea;
  if (begins(base, "MXQE")) return TileMeaning::mountain;
  if (begins(base, "GRDHASUICTF")) return TileMeaning::land;
  return std::nullopt;
}

/// A cell's code follows its labels, if it has any.
std::string_view code_in_cell(std::string_view cell) {
  cell = trimmed(cell);
  return cell.substr(cell.find_last_of(" \t") + 1);
}

bool is_wesnoth_header(std::string_view line) {
  const std::string_view name = trimmed(take_until(line, "="));
  return name.starts_with('#') || name == "border_size" || name == "usage";
}

/// Nothing unless the line is the header that gives it.
std::optional<int> read_border_size(std::string_view line, const Lines& lines) {
  if (trimmed(take_until(line, "=")) != "border_size") return std::nullopt;
  const auto size = parse_number<int>(line);
  if (size == 0 || size == 1) return size;
  throw InvalidInput(Text("server.maps.badBorderSize", {{"line", lines.line()}}));
}

/// Where a scenario's `map_data` or `map_file` is set, to the end of the text.
std::optional<std::string_view> find_scenario_map(std::string_view text) {
  Lines lines(text);
  while (auto line = lines.next()) {
    const std::string_view name = trimmed(take_until(*line, "="));
    if (name != "map_data" && name != "map_file") continue;
    return text.substr(static_cast<std::size_t>(line->data() - text.data()));
  }
  return std::nullopt;
}

/// The lines of the map itself, still numbered as in the file.
Lines lines_of_map(std::string_view text) {
  const auto setting = find_scenario_map(text);
  if (!setting) return Lines(text);
  std::string_view rest = trimmed(*setting);
  const bool is_quoted = trimmed(take_until(rest, "\"")).empty();
  const std::string_view rows = take_until(rest, "\"");
  if (!is_quoted || rows.find(',') == std::string_view::npos) {
    throw InvalidInput(Text("server.maps.mapInOtherFile"));
  }
  const auto before = text.substr(0, static_cast<std::size_t>(rows.data() - text.data()));
  return Lines(rows, static_cast<int>(std::ranges::count(before, '\n')));
}

std::vector<std::string_view> split_cells(std::string_view line, const Lines& lines) {
  std::vector<std::string_view> cells;
  for (line = trimmed(line); !line.empty();) {
    if (cells.size() == most_with_border)
      throw InvalidInput(Text("server.maps.tooManyCellsInLine", {{"line", lines.line()}}));
    cells.push_back(trimmed(take_until(line, ",")));
    if (is_terrain_code(code_in_cell(cells.back()))) continue;
    throw InvalidInput(
        Text("server.maps.badTerrainCode",
             {{"line", lines.line()}, {"cell", cells.size()}, {"code", in_quotes(cells.back())}}));
  }
  return cells;
}

void note_starts(std::string_view cell, Coord at, std::vector<WesnothStart>& starts) {
  cell.remove_suffix(code_in_cell(cell).size());
  while (!cell.empty() && starts.size() <= max_seats) {
    if (const auto player = parse_number<int>(take_until(cell, " \t"))) {
      starts.push_back({*player, at});
    }
  }
}

/// Players take the seats in the order of their numbers, each with one hex and one army.
std::vector<Holding> seat_players(std::vector<WesnothStart> starts, const Grid& grid) {
  if (starts.size() < min_seats || starts.size() > max_seats) {
    throw InvalidInput(Text("server.maps.startCount"));
  }
  std::ranges::sort(starts, {}, &WesnothStart::player);
  const auto twice = std::ranges::adjacent_find(starts, {}, &WesnothStart::player);
  if (twice != starts.end()) {
    throw InvalidInput(Text("server.maps.twoStarts", {{"player", twice->player}}));
  }
  std::vector<Holding> holdings;
  for (Seat seat{1}; const auto& [player, at] : starts) {
    const auto hex = grid.find(at);
    if (!hex) throw InvalidInput(Text("server.maps.startOnBorder", {{"player", player}}));
    holdings.push_back({*hex, seat, 1});
    ++seat.number;
  }
  return holdings;
}

}  // namespace

bool looks_like_wesnoth(std::string_view text) {
  if (find_scenario_map(text)) return true;
  Lines lines(text);
  while (auto line = lines.next()) {
    if (is_wesnoth_header(*line) || line->find(',') == std::string_view::npos) continue;
    const std::string_view code = code_in_cell(take_until(*line, ","));
    // Plain rows may have commas too, but nothing like `Gg`.
    return is_terrain_code(code) && code.size() > 1 &&
           code.find_first_not_of("TCtc^") != std::string_view::npos &&
           (code.front() == '_' || std::isupper(static_cast<unsigned char>(code.front())) != 0);
  }
  return false;
}

Drawing read_wesnoth(std::string_view text) {
  std::vector<std::vector<std::string_view>> rows;
  Lines lines = lines_of_map(text);
  int border = 1;
  while (const auto line = lines.next()) {
    border = read_border_size(*line, lines).value_or(border);
    if (is_wesnoth_header(*line)) continue;
    if (rows.size() == most_with_border) throw InvalidInput(Text("server.maps.tooManyRows"));
    rows.push_back(split_cells(*line, lines));
    if (rows.back().size() == rows.front().size()) continue;
    throw InvalidInput(Text("server.maps.unevenWesnothRow", {{"line", lines.line()},
                                                             {"hexes", std::ssize(rows.back())},
                                                             {"count", rows.front().size()}}));
  }
  const int both_sides = 2 * border;
  if (std::ssize(rows) <= both_sides || std::ssize(rows.front()) <= both_sides) {
    throw InvalidInput(Text("server.maps.onlyBorder"));
  }

  Drawing drawing;
  drawing.format = MapFormat::wesnoth;
  // The board is odd-q, whether or not a border surrounds it.
  drawing.grid = checked_grid(Layout::odd_q, std::ssize(rows.front()) - both_sides,
                              std::ssize(rows) - both_sides);
  DrawnLayer& layer = drawing.add_layer("terrain");
  std::vector<WesnothStart> starts;
  for (Coord at{-border, -border}; const auto& row : rows) {
    for (const std::string_view cell : row) {
      note_starts(cell, at, starts);
      if (const auto hex = drawing.grid.find(at)) {
        const std::string code(code_in_cell(cell));
        layer.tiles[*hex] = drawing.kind(code, code, meaning_of_code(code));
      }
      ++at.column;
    }
    at = {-border, at.row + 1};
  }
  try {
    if (!starts.empty()) layer.start = seat_players(std::move(starts), drawing.grid);
  } catch (const InvalidInput& why) {
    drawing.warnings.push_back(start_left_out(why));
  }
  return drawing;
}

}  // namespace hexmarch::server::maps
