#pragma once

#include <charconv>
#include <map>

#include "base/catalogue.hpp"
#include "maps/import.hpp"

// What the readers of all formats share. Nothing outside maps/ needs it.
namespace hexmarch::server::maps {

/// A place in `Drawing::kinds`.
using KindIndex = std::uint16_t;
inline constexpr KindIndex no_tile = 0;

/// Throws InvalidInput if a map may not have so many kinds of tile.
void check_kind_count(std::size_t count);

struct DrawnLayer {
  std::string name;
  ByHex<KindIndex> tiles;
  std::vector<Holding> start;
};

/// A map as its file has it, before the user's choices are applied.
class Drawing {
 public:
  MapFormat format = MapFormat::hexmarch;
  Grid grid;
  std::vector<DrawnLayer> layers;  ///< From the bottom up.
  std::vector<TileKind> kinds{
      {.key = "empty", .label = format_text(Text("server.maps.noTile"), english)}};
  std::vector<Road> roads;
  std::vector<std::string> missing_tilesets;
  std::vector<Text> warnings;

  /// Finds the kind with this key, or adds it.
  KindIndex kind(const std::string& key, std::string_view label,
                 std::optional<TileMeaning> meaning);

  /// An empty layer on top of the others. `grid` must be set.
  DrawnLayer& add_layer(std::string name);

 private:
  std::map<std::string, KindIndex> by_key_;
};

/// Throws InvalidInput unless a map may have this size.
Grid checked_grid(Layout layout, std::int64_t width, std::int64_t height);

/// Text from a file as one short line of valid UTF-8, safe for a terminal or a JSON reply.
std::string printable(std::string_view text);
std::string in_quotes(std::string_view text);
Text start_left_out(const InvalidInput& why);

std::string_view trimmed(std::string_view text);

/// Removes and returns what comes before the next of the separators, which is removed too.
std::string_view take_until(std::string_view& text, std::string_view separators);

/// Nothing unless all of the text, white space aside, is a number that fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  text = trimmed(text);
  Number number{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

/// The lines of a text that are not blank, whatever ends them.
class Lines {
 public:
  explicit Lines(std::string_view text, int lines_before = 0)
      : rest_(text), number_(lines_before) {}

  std::optional<std::string_view> next();

  /// Of the line last returned, as an editor counts.
  [[nodiscard]] int line() const { return number_; }

 private:
  std::string_view rest_;
  int number_;
};

/// Runs `read`, and puts `subject` before the message of any InvalidInput that it throws.
template <class Read>
auto blaming(const Text& subject, Read read) {
  try {
    return read();
  } catch (const InvalidInput& invalid) {
    throw InvalidInput(
        Text("server.input.inSubject", {{"subject", subject}, {"cause", invalid.text()}}));
  }
}

}  // namespace hexmarch::server::maps
