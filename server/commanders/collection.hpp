#pragma once

#include <optional>

#include "hexmarch/cards/content_types.hpp"
#include "model/commander.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

// Whether a commander has the cards of a deck.
namespace hexmarch::server {

/// The first card of which it has too few. With `stakes`, those that money paid for do not count.
std::optional<cards::Copies> find_missing_card(Db& db, const Owner& owner, const cards::Deck& deck,
                                               bool stakes);
void require_cards_of_deck(Db& db, const Owner& owner, const cards::Deck& deck, bool stakes);

/// For after cards have left. Refuses if a game that has yet to start needs one of them.
void require_chosen_decks_whole(Db& db, const Owner& owner);

}  // namespace hexmarch::server
