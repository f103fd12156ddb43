#pragma once

#include <string>

#include "hexmarch/cards/content_types.hpp"
#include "model/game.hpp"

namespace hexmarch::server {

struct SavedDeck {
  std::string id;
  std::string name;
  Revision revision = 1;
  Instant updated_at;
  cards::Deck cards;
  std::optional<CommanderId> commander;  ///< If it is built from that one's cards.
};

}  // namespace hexmarch::server
