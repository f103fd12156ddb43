#pragma once

#include "hexmarch/text.hpp"
#include "hexmarch/voyage/content_data.hpp"

namespace hexmarch::voyage {

/// A game keeps the version that it began with.
inline const Content& content_of(int version = newest_content) {
  static const std::vector<Content> versions = make_all_content();
  return versions.at(static_cast<std::size_t>(version - 1));
}

/// Some of an event's words, such as `derelict.title`. scripts/check-events.mjs checks these keys.
inline Text story_text(const std::string& place) { return Text{"server.story." + place}; }

}  // namespace hexmarch::voyage
