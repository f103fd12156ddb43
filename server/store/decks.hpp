#pragma once

#include "model/saved_deck.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// The last saved first.
std::vector<SavedDeck> list_decks(Db& db, const UserId& user);
int count_decks(Db& db, const UserId& user);
/// Refuses a deck that is gone, or another's.
SavedDeck require_deck(Db& db, const UserId& user, const std::string& id);
void save_deck(Db& db, const UserId& user, const SavedDeck& deck);
void delete_deck(Db& db, const UserId& user, const std::string& id);

}  // namespace hexmarch::server::store
