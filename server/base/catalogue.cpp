#include "base/catalogue.hpp"

#include <unicode/msgfmt.h>

#include <map>
#include <nlohmann/json.hpp>

namespace hexmarch::server {
namespace {

void require_formatted(UErrorCode status, std::string_view key) {
  if (U_FAILURE(status) != 0) throw std::logic_error(std::string(key) + ": " + u_errorName(status));
}

const nlohmann::json& all_patterns() {
  static const nlohmann::json patterns = [] {
    nlohmann::json all = nlohmann::json::object();
    for (const auto& file : nlohmann::json::parse(embedded_catalogues())) all.update(file);
    return all;
  }();
  return patterns;
}

const std::string& pattern_of(std::string_view key) {
  return all_patterns().at(key).get_ref<const std::string&>();
}

/// A MessageFormat fills in its own caches, so each thread has its own.
const icu::MessageFormat& format_of_key(std::string_view key) {
  thread_local std::map<std::string, icu::MessageFormat, std::less<>> formats;
  if (const auto known = formats.find(key); known != formats.end()) return known->second;

  UErrorCode status = U_ZERO_ERROR;
  const icu::MessageFormat format(icu::UnicodeString::fromUTF8(pattern_of(key)),
                                  icu::Locale::getEnglish(), status);
  require_formatted(status, key);
  return formats.emplace(key, format).first->second;
}

// NOLINTNEXTLINE(misc-no-recursion): texts are nested only as deep as the code that makes them.
icu::UnicodeString format_with_icu(const Text& text) {
  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  for (const auto& [name, value] : text.arguments()) {
    names.push_back(icu::UnicodeString::fromUTF8(name));
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
      values.emplace_back(*number);
    } else if (const auto* words = std::get_if<std::string>(&value)) {
      values.emplace_back(icu::UnicodeString::fromUTF8(*words));
    } else {
      values.emplace_back(format_with_icu(*std::get<std::shared_ptr<const Text>>(value)));
    }
  }
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString formatted;
  format_of_key(text.key())
      .format(names.data(), values.data(), static_cast<int>(names.size()), formatted, status);
  require_formatted(status, text.key());
  return formatted;
}

}  // namespace

std::string format_text(const Text& text) {
  std::string bytes;
  return format_with_icu(text).toUTF8String(bytes);
}

std::map<std::string, std::string> format_texts_under(std::string_view prefix) {
  std::map<std::string, std::string> texts;
  for (const auto& one : all_patterns().items()) {
    if (one.key().starts_with(prefix))
      texts.emplace(one.key().substr(prefix.size()), format_text(Text(one.key())));
  }
  return texts;
}

std::string describe_error(const std::exception& error) {
  const auto* const for_people = dynamic_cast<const TextError*>(&error);
  return for_people != nullptr ? format_text(for_people->text()) : error.what();
}

}  // namespace hexmarch::server
