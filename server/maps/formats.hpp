#pragma once

#include "maps/markup.hpp"

// One reader for each format but Tiled's, which is in tiled.hpp. All throw InvalidInput.
namespace hexmarch::server::maps {

bool looks_like_rows(std::string_view text);
Drawing read_rows(std::string_view text, std::optional<Layout> layout);

Drawing read_hexmarch(const Reader& document);

bool looks_like_wesnoth(std::string_view text);
Drawing read_wesnoth(std::string_view text);

Drawing read_worldographer(pugi::xml_node map);

}  // namespace hexmarch::server::maps
