#include "base/catalogue.hpp"

#include <unicode/datefmt.h>
#include <unicode/msgfmt.h>
#include <unicode/timezone.h>

#include <map>
#include <nlohmann/json.hpp>

namespace hexmarch::server {
namespace {

void require_formatted(UErrorCode status, std::string_view key) {
  if (U_FAILURE(status) != 0) throw std::logic_error(std::string(key) + ": " + u_errorName(status));
}

using Patterns = std::map<std::string, std::string, std::less<>>;

Patterns read_patterns(std::string_view files) {
  Patterns patterns;
  for (const auto& file : nlohmann::json::parse(files)) patterns.merge(file.get<Patterns>());
  return patterns;
}

const Patterns& patterns_of(Language language) {
  static const std::vector<Patterns> all = [] {
    std::vector<Patterns> read;
    for (const EmbeddedCatalogue& one : embedded_catalogues())
      read.push_back(read_patterns(one.files));
    return read;
  }();
  return all.at(language.index);
}

const std::string& pattern_of(const std::string& key, Language language) {
  const auto own = patterns_of(language).find(key);
  return own != patterns_of(language).end() ? own->second : patterns_of(english).at(key);
}

icu::Locale locale_of(Language language) { return {pattern_of("format.locale", language).c_str()}; }

/// A MessageFormat fills in its own caches, so each thread has its own.
const icu::MessageFormat& format_of_key(std::string_view key, Language language) {
  using Formats = std::map<std::string, icu::MessageFormat, std::less<>>;
  thread_local std::vector<Formats> by_language(all_languages().size());
  Formats& formats = by_language.at(language.index);
  if (const auto known = formats.find(key); known != formats.end()) return known->second;

  UErrorCode status = U_ZERO_ERROR;
  const auto pattern = icu::UnicodeString::fromUTF8(pattern_of(std::string(key), language));
  const icu::MessageFormat format(pattern, locale_of(language), status);
  require_formatted(status, key);
  return formats.emplace(key, format).first->second;
}

// NOLINTNEXTLINE(misc-no-recursion): texts are nested only as deep as the code that makes them.
icu::UnicodeString format_with_icu(const Text& text, Language language) {
  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  for (const auto& [name, value] : text.arguments()) {
    names.push_back(icu::UnicodeString::fromUTF8(name));
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
      values.emplace_back(*number);
    } else if (const auto* words = std::get_if<std::string>(&value)) {
      values.emplace_back(icu::UnicodeString::fromUTF8(*words));
    } else {
      values.emplace_back(format_with_icu(*std::get<std::shared_ptr<const Text>>(value), language));
    }
  }
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString formatted;
  format_of_key(text.key(), language)
      .format(names.data(), values.data(), static_cast<int>(names.size()), formatted, status);
  require_formatted(status, text.key());
  return formatted;
}

}  // namespace

std::string format_text(const Text& text, Language language) {
  // Most names are such, and ICU takes long over each.
  if (text.key() == "server.untranslated" && !text.arguments().empty())
    return std::get<std::string>(text.arguments().front().value);
  std::string bytes;
  return format_with_icu(text, language).toUTF8String(bytes);
}

std::map<std::string, std::string> format_texts_under(std::string_view prefix, Language language) {
  std::map<std::string, std::string> texts;
  const Patterns& all = patterns_of(english);
  for (auto one = all.lower_bound(prefix); one != all.end() && one->first.starts_with(prefix);
       ++one)
    texts.emplace(one->first.substr(prefix.size()), format_text(Text(one->first), language));
  return texts;
}

std::string format_day(Instant instant, Language language) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::DateFormat> format(
      icu::DateFormat::createInstanceForSkeleton("MMMd", locale_of(language), status));
  require_formatted(status, "a day");
  format->setTimeZone(*icu::TimeZone::getGMT());
  icu::UnicodeString day;
  std::string bytes;
  return format->format(static_cast<UDate>(instant.time_since_epoch().count()), day)
      .toUTF8String(bytes);
}

std::string describe_error(const std::exception& error) {
  const auto* const for_people = dynamic_cast<const TextError*>(&error);
  return for_people != nullptr ? format_text(for_people->text(), english) : error.what();
}

Text untranslated(std::string_view text) { return Text("server.untranslated", {{"text", text}}); }

Translations translate(const Text& text) {
  Translations all;
  for (const Language language : all_languages())
    all.emplace(language.tag(), format_text(text, language));
  return all;
}

}  // namespace hexmarch::server
