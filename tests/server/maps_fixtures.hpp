#pragma once

#include <sodium.h>

#include "base/catalogue.hpp"
#include "catch.hpp"
#include "maps/import.hpp"

namespace hexmarch::server::map_fixtures {

using Rows = std::vector<std::string>;

inline Rows rows_of(const MapImport& found) {
  REQUIRE(found.file);
  return found.file->map.rows();
}

inline Rows rows_of(std::string_view bytes, const ImportChoices& choices = {}) {
  return rows_of(import_map(bytes, choices));
}

inline std::string warnings_of(const MapImport& found) {
  return write_each(found.warnings, in_language(english, format_text)).dump();
}

/// The kinds that still need a meaning, with their counts.
inline std::map<std::string, int> questions_of(const MapImport& found) {
  std::map<std::string, int> questions;
  for (const TileKind& kind : found.kinds) {
    if (needs_meaning(kind)) questions[kind.key] = kind.count;
  }
  return questions;
}

inline std::string repeat(const std::string& text, std::size_t times) {
  std::string all;
  all.reserve(text.size() * times);
  while (times-- > 0) all += text;
  return all;
}

inline std::string as_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

/// For ASCII text; big-endian with a mark, as Worldographer writes it.
inline std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFE\xFF";
  for (const char letter : text) bytes += {'\0', letter};
  return bytes;
}

/// Gids 1 to 5 are ~ . ^ T C, and 6 has no name.
inline constexpr const char* named_tiles = R"(<tileset firstgid="1" name="set" tilecount="6">
  <tile id="0" type="sea"/><tile id="1" type="land"/><tile id="2" type="mountain"/>
  <tile id="3" type="town"/><tile id="4" type="city"/></tileset>)";

inline std::string sized(int width, int height) {
  return " width='" + std::to_string(width) + "' height='" + std::to_string(height) + "' ";
}

inline std::string tmx(const std::string& attributes, const std::string& layers,
                       const std::string& tilesets = named_tiles) {
  return "<map orientation='hexagonal' " + attributes + ">" + tilesets + layers + "</map>";
}

inline std::string csv_layer(const std::string& name, int width, int height,
                             const std::string& cells) {
  return "<layer name='" + name + "'" + sized(width, height) + "><data encoding='csv'>" + cells +
         "</data></layer>";
}

inline std::string chunk_at(int x, int y, int width, int height, const std::string& cells) {
  return "<chunk x='" + std::to_string(x) + "' y='" + std::to_string(y) + "'" +
         sized(width, height) + ">" + cells + "</chunk>";
}

inline std::string infinite_tmx(const std::string& chunks, const std::string& attributes = "") {
  return tmx("infinite='1'" + sized(1, 1) + attributes,
             "<layer><data encoding='csv'>" + chunks + "</data></layer>");
}

}  // namespace hexmarch::server::map_fixtures
