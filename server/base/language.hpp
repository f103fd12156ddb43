#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hexmarch::server {

/// One of those that the program has a catalogue for.
struct Language {
  std::uint8_t index = 0;

  /// Such as `de`.
  [[nodiscard]] std::string_view tag() const;
  bool operator==(const Language&) const = default;
};

inline constexpr Language english{};

/// English comes first.
const std::vector<Language>& all_languages();
std::optional<Language> language_tagged(std::string_view tag);
/// The best for the value of an Accept-Language header; English if none suits.
Language language_accepted(std::string_view header);

struct EmbeddedCatalogue {
  std::string_view tag;
  std::string_view files;  ///< As a JSON array.
};
/// English comes first. The build makes the definition.
std::span<const EmbeddedCatalogue> embedded_catalogues();

}  // namespace hexmarch::server
