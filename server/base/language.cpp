#include "base/language.hpp"

#include <unicode/localematcher.h>

#include <string>

namespace hexmarch::server {

std::string_view Language::tag() const { return embedded_catalogues()[index].tag; }

const std::vector<Language>& all_languages() {
  static const std::vector<Language> languages = [] {
    std::vector<Language> all(embedded_catalogues().size());
    for (std::uint8_t index = 0; Language & one : all) one.index = index++;
    return all;
  }();
  return languages;
}

std::optional<Language> language_tagged(std::string_view tag) {
  for (const Language language : all_languages()) {
    if (language.tag() == tag) return language;
  }
  return std::nullopt;
}

Language language_accepted(std::string_view header) {
  constexpr std::size_t longest_header = 256;
  if (header.empty() || header.size() > longest_header) return english;
  // The client sends just this, and matching costs as much as all else in a refusal.
  if (const auto exact = language_tagged(header)) return *exact;
  static const icu::LocaleMatcher matcher = [] {
    icu::LocaleMatcher::Builder builder;
    for (const Language language : all_languages())
      builder.addSupportedLocale(icu::Locale(std::string(language.tag()).c_str()));
    UErrorCode status = U_ZERO_ERROR;
    return builder.build(status);
  }();
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale* const best = matcher.getBestMatchForListString(header, status);
  if (best == nullptr) return english;
  return language_tagged(best->toLanguageTag<std::string>(status)).value_or(english);
}

}  // namespace hexmarch::server
