#pragma once

#include <exception>
#include <map>
#include <string>
#include <string_view>

#include "base/language.hpp"
#include "base/time.hpp"
#include "hexmarch/text.hpp"

namespace hexmarch::server {

/// By schema/messages, with English in a catalogue's gaps. Safe on any thread.
std::string format_text(const Text& text, Language language);
/// Every message whose key begins so, by the rest of its key. None may take arguments.
std::map<std::string, std::string> format_texts_under(std::string_view prefix, Language language);
/// The day and month in UTC, such as "3 Jan".
std::string format_day(Instant instant, Language language);
/// For a terminal or a log: a TextError's text in English, and any other's `what()`.
std::string describe_error(const std::exception& error);

/// What reads the same in every language, such as a user's name.
Text untranslated(std::string_view text);

/// A text in each language, for storing what several people will read. By the languages' tags.
using Translations = std::map<std::string, std::string, std::less<>>;
Translations translate(const Text& text);

/// Gives a function of a value and a language that language.
template <class Write>
auto in_language(Language language, Write write) {
  return [language, write](const auto& value) { return write(value, language); };
}

}  // namespace hexmarch::server
