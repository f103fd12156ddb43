#pragma once

#include <pugixml.hpp>

#include "maps/drawing.hpp"

namespace hexmarch::server::maps {

/// A file's text as UTF-8, unpacked if it is gzip. Throws InvalidInput if the file is too
/// large, or unpacks to more than `most_bytes`.
std::string unpack_text(std::string_view bytes, std::size_t most_bytes = max_map_bytes);

/// At least as many as the tags and attributes, since pugixml has no limit of its own.
std::ptrdiff_t count_xml_parts(std::string_view text);

/// Both refuse a document whose tree would take too much memory. XML entities are left as text.
pugi::xml_document parse_map_xml(std::string_view text);
Json parse_map_json(std::string_view text);

/// Throws InvalidInput if the attribute is no whole number, or is missing and has no fallback.
int whole_attribute(pugi::xml_node element, const char* name,
                    std::optional<int> fallback = std::nullopt);

/// All the text directly inside an element, even where comments break it up.
std::string text_inside(pugi::xml_node element);

}  // namespace hexmarch::server::maps
