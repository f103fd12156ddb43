#pragma once

#include "hexmarch/json/values.hpp"
#include "model/saved_deck.hpp"

namespace hexmarch::server {

inline Json write_saved_deck(const SavedDeck& deck) {
  Json json{{"id", deck.id},
            {"name", deck.name},
            {"revision", deck.revision},
            {"updated_at", format_time(deck.updated_at)},
            {"cards", write_value(deck.cards)}};
  if (deck.commander) json["commander"] = *deck.commander;
  return json;
}

}  // namespace hexmarch::server
