#pragma once

#include "base/task.hpp"
#include "model/saved_deck.hpp"

namespace hexmarch::server {

class Store;

/// The decks of cards that users keep.
class SavedDecks {
 public:
  explicit SavedDecks(Store& store) : store_(store) {}

  Task<std::vector<SavedDeck>> list(const UserId& user);
  /// Refuses a deck that is gone, or another's.
  Task<SavedDeck> load(const UserId& user, const std::string& id);
  Task<SavedDeck> add(const UserId& user, SavedDeck deck, const std::optional<IdempotencyKey>& key,
                      std::optional<int> quota);
  Task<SavedDeck> replace(const UserId& user, SavedDeck deck, std::optional<Revision> replaces);
  Task<> remove(const UserId& user, const std::string& id);

 private:
  Store& store_;
};

}  // namespace hexmarch::server
