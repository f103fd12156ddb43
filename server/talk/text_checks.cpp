#include "talk/text_checks.hpp"

#include <algorithm>
#include <limits>
#include <sstream>
#include <utility>

#include "base/text.hpp"
#include "hexmarch/types.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_message_lines = 30;
constexpr std::size_t max_signal_letters = 14;

/// Empty if nothing in it can be seen.
std::string tidy_message_line(std::string line) {
  if (line.ends_with('\r')) line.pop_back();
  std::ranges::replace(line, '\t', ' ');
  if (looks_empty(line)) return {};
  try {
    return single_line(line, 3 * line.size());  // The length of the whole is checked later.
  } catch (const InvalidInput&) {
    throw InvalidInput(Text("server.talk.noControlCharacters"));
  }
}

}  // namespace

std::string tidy_message(std::string_view text, std::size_t most) {
  check_typed_text(text, most);
  std::istringstream lines{std::string(text)};
  std::string tidy;
  bool after_blank = false;
  for (std::string typed; std::getline(lines, typed);) {
    const std::string line = tidy_message_line(typed);
    const bool starts_paragraph = std::exchange(after_blank, line.empty());
    if (line.empty()) continue;
    if (!tidy.empty()) tidy += starts_paragraph ? "\n\n" : "\n";
    tidy += line;
  }
  if (tidy.empty()) throw InvalidInput(Text("server.input.empty"));
  check_length(tidy, most);
  if (std::ranges::count(tidy, '\n') >= max_message_lines) {
    throw InvalidInput(Text("server.talk.tooManyLines", {{"most", max_message_lines}}));
  }
  return tidy;
}

std::string check_signal_text(std::string_view text) {
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  if (text.size() <= max_signal_letters && std::ranges::all_of(text, is_capital)) {
    return std::string(text);
  }
  throw InvalidInput(Text("server.talk.badSignalText"));
}

}  // namespace hexmarch::server
