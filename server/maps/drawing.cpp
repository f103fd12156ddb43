#include "maps/drawing.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace hexmarch::server::maps {

void check_kind_count(std::size_t count) {
  if (count > 10'000) throw InvalidInput(Text("server.maps.tooManyKinds"));
}

KindIndex Drawing::kind(const std::string& key, std::string_view label,
                        std::optional<TileMeaning> meaning) {
  const auto [entry, is_new] = by_key_.try_emplace(key, static_cast<KindIndex>(kinds.size()));
  if (!is_new) return entry->second;
  check_kind_count(by_key_.size());
  kinds.push_back({.key = key, .label = printable(label), .meaning = meaning});
  return entry->second;
}

DrawnLayer& Drawing::add_layer(std::string name) {
  layers.push_back({.name = std::move(name), .tiles = ByHex<KindIndex>(grid.size())});
  return layers.back();
}

Grid checked_grid(Layout layout, std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) throw InvalidInput(Text("server.map.noHexes"));
  if (width > Grid::max_side || height > Grid::max_side) {
    throw InvalidInput(Text("server.map.tooLarge", {{"width", width}, {"height", height}}));
  }
  return {layout, static_cast<int>(width), static_cast<int>(height)};
}

std::string printable(std::string_view text) {
  constexpr std::size_t most = 80;
  constexpr std::size_t most_bytes = 4 * (most + 1);
  const auto letters = icu::UnicodeString::fromUTF8(trimmed(text).substr(0, most_bytes));
  icu::UnicodeString line;
  int at = 0;
  for (std::size_t count = 0; at < letters.length() && count < most; ++count) {
    const UChar32 letter = letters.char32At(at);
    const bool harmless = u_charType(letter) != U_CONTROL_CHAR && u_isUWhiteSpace(letter) == 0 &&
                          u_hasBinaryProperty(letter, UCHAR_BIDI_CONTROL) == 0;
    line.append(harmless ? letter : UChar32{' '});
    at = letters.moveIndex32(at, 1);
  }
  std::string bytes;
  line.toUTF8String(bytes);
  return at < letters.length() ? bytes + "..." : bytes;
}

std::string in_quotes(std::string_view text) { return '"' + printable(text) + '"'; }

Text start_left_out(const InvalidInput& why) {
  return Text("server.maps.startLeftOut", {{"cause", why.text()}});
}

std::string_view trimmed(std::string_view text) {
  // Control characters go too: DOS ends a file with Ctrl-Z, and some tools pad with zeros.
  const auto is_blank = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_until(std::string_view& text, std::string_view separators) {
  const auto stop = std::ranges::find_first_of(text, separators);
  const std::string_view taken(text.begin(), stop);
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::optional<std::string_view> Lines::next() {
  while (!rest_.empty()) {
    const std::string_view before = rest_;
    const std::string_view line = take_until(rest_, "\r\n");
    if (before.substr(line.size()).starts_with("\r\n")) rest_.remove_prefix(1);
    ++number_;
    if (!trimmed(line).empty()) return line;
  }
  return std::nullopt;
}

}  // namespace hexmarch::server::maps
