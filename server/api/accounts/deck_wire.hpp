#pragma once

#include "hexmarch/json/values.hpp"
#include "model/saved_deck.hpp"

namespace hexmarch::server {

inline Json write_saved_deck(const SavedDeck& deck) {
  return {{"id", deck.id},
          {"name", deck.name},
          {"revision", deck.revision},
          {"updated_at", format_time(deck.updated_at)},
          {"cards", write_value(deck.cards)}};
}

}  // namespace hexmarch::server
