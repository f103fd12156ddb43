#include "base/csv.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace hexmarch::server {
namespace {

bool starts_formula(std::string_view text) {
  // Japanese spreadsheets also take the full-width signs.
  constexpr auto signs =
      std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
  return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

/// A spreadsheet that splits at semicolons ignores these quotes, so a cell may also begin after
/// one.
std::string csv_cell(std::string_view text) {
  std::string cell;
  bool may_begin = true;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char letter = text.front();
    if (may_begin && starts_formula(text)) cell += '\'';
    cell.append(letter == '"' ? 2 : 1, letter);
    const bool separates = std::string_view(",;\t\r\n").find(letter) != std::string_view::npos;
    may_begin = separates || (may_begin && (letter == ' ' || letter == '"'));
  }
  return cell.find_first_of("\",;\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells)
    (line += &cell == cells.data() ? "" : ",") += csv_cell(cell);
  return line + "\r\n";
}

}  // namespace hexmarch::server
