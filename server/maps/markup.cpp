#include "maps/markup.hpp"

#include "base/compress.hpp"
#include "base/text.hpp"

namespace hexmarch::server::maps {
namespace {

[[noreturn]] void refuse_large_tree() { throw InvalidInput(Text("server.maps.tooManyValues")); }

/// Text pasted from a chat or a web page has code fences and no-break spaces. They become spaces,
/// so that lines keep their numbers.
std::string without_paste_marks(std::string text) {
  constexpr std::string_view no_break_space = "\u00A0";
  for (auto at = text.find(no_break_space); at != std::string::npos;
       at = text.find(no_break_space, at)) {
    text[at] = text[at + 1] = ' ';
  }
  std::string_view content = trimmed(text);
  if (!content.starts_with("```")) return text;
  const auto blank = [&](std::string_view part) {
    std::fill_n(text.begin() + (part.data() - text.data()), part.size(), ' ');
  };
  blank(take_until(content, "\r\n"));
  if (content.ends_with("```")) blank(content.substr(content.size() - 3));
  return text;
}

}  // namespace

std::ptrdiff_t count_xml_parts(std::string_view text) {
  return std::ranges::count(text, '<') + std::ranges::count(text, '=');
}

std::string unpack_text(std::string_view bytes, std::size_t most_bytes) {
  if (bytes.size() > max_map_bytes) throw InvalidInput(Text("server.maps.fileTooLarge"));
  const bool is_gzip = bytes.starts_with("\x1F\x8B");
  return without_paste_marks(is_gzip ? decode_text(inflate_bytes(bytes, most_bytes))
                                     : decode_text(bytes));
}

pugi::xml_document parse_map_xml(std::string_view text) {
  if (count_xml_parts(text) > 2'000'000) refuse_large_tree();
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
  if (result) return document;
  const std::string_view before = text.substr(0, static_cast<std::size_t>(result.offset));
  throw InvalidInput(Text("server.maps.notXml", {{"line", std::ranges::count(before, '\n') + 1},
                                                 {"cause", result.description()}}));
}

Json parse_map_json(std::string_view text) {
  try {
    return parse_json(text, {.values = 4'000'000, .parts = 2'000'000});
  } catch (const JsonTooLarge&) {
    refuse_large_tree();
  }
}

int whole_attribute(pugi::xml_node element, const char* name, std::optional<int> fallback) {
  const pugi::xml_attribute attribute = element.attribute(name);
  if (const auto number = attribute.empty() ? fallback : parse_number<int>(attribute.value())) {
    return *number;
  }
  const std::string tag = "<" + std::string(element.name()) + ">";
  if (attribute.empty())
    throw InvalidInput(Text("server.maps.attributeMissing", {{"tag", tag}, {"name", name}}));
  throw InvalidInput(Text("server.maps.attributeNotWhole",
                          {{"tag", tag}, {"name", name}, {"value", in_quotes(attribute.value())}}));
}

std::string text_inside(pugi::xml_node element) {
  std::string text;
  for (const pugi::xml_node child : element.children()) text += child.value();
  return text;
}

}  // namespace hexmarch::server::maps
