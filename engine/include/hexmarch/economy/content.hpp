#pragma once

#include <vector>

#include "hexmarch/economy/content_data.hpp"

namespace hexmarch::economy {

/// What a content file's schema cannot say. Throws InvalidInput, naming the thing or the good.
inline void validate(const Content& content) {
  const auto refuse = [](const std::string& id, const Text& cause) {
    throw InvalidInput(Text("server.input.inMember", {{"member", id}, {"cause", cause}}));
  };
  for (const Thing& thing : content.things) {
    if (content.thing(thing.id) != &thing) refuse(thing.id, Text("server.economy.content.twice"));
  }
  for (const Good& good : content.goods) {
    const Thing* const thing = content.thing(good.id);
    if (content.good(good.id) != &good) refuse(good.id, Text("server.economy.content.twice"));
    if (good.id != "food" && good.id != "minerals" && (thing == nullptr || !thing->is_unit()))
      refuse(good.id, Text("server.economy.content.notAGood"));
    if (good.floor >= good.ceiling) refuse(good.id, Text("server.economy.content.prices"));
  }
}

/// A game keeps the version that it began with.
inline const Content& content_of(int version = newest_content) {
  static const std::vector<Content> versions = [] {
    std::vector<Content> all = make_all_content();
    for (const Content& content : all) validate(content);
    return all;
  }();
  return versions.at(static_cast<std::size_t>(version - 1));
}

/// Of a thing or a good.
inline Text name_of_thing(const std::string& id) {
  const std::string key = "economy.name." + id;
  return Text(key);
}

}  // namespace hexmarch::economy
