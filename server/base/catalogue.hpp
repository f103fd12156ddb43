#pragma once

#include <exception>
#include <map>
#include <string>
#include <string_view>

#include "hexmarch/text.hpp"

namespace hexmarch::server {

/// The text in English, by schema/messages/en.json. Safe on any thread.
std::string format_text(const Text& text);
/// Every message whose key begins so, by the rest of its key. None may take arguments.
std::map<std::string, std::string> format_texts_under(std::string_view prefix);
/// For a terminal or a log: a TextError's text in English, and any other's `what()`.
std::string describe_error(const std::exception& error);

/// The catalogue's files, as a JSON array. The build makes the definition.
std::string_view embedded_catalogues();

}  // namespace hexmarch::server
