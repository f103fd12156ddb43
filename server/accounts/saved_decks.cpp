#include "accounts/saved_decks.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "commanders/collection.hpp"
#include "store/commanders.hpp"
#include "store/decks.hpp"
#include "store/request_keys.hpp"

namespace hexmarch::server {
namespace {

void keep_deck(Db& db, const UserId& user, const SavedDeck& deck) {
  if (deck.commander)
    require_cards_of_deck(db, store::require_commander(db, user, *deck.commander).owner(),
                          deck.cards, false);
  store::save_deck(db, user, deck);
}

}  // namespace

Task<std::vector<SavedDeck>> SavedDecks::list(const UserId& user) {
  co_return co_await store_.read([&](Db& db) { return store::list_decks(db, user); });
}

Task<SavedDeck> SavedDecks::load(const UserId& user, const std::string& id) {
  co_return co_await store_.read([&](Db& db) { return store::require_deck(db, user, id); });
}

Task<SavedDeck> SavedDecks::add(const UserId& user, SavedDeck deck,
                                const std::optional<IdempotencyKey>& key,
                                std::optional<int> quota) {
  deck.id = random_id();
  co_return co_await store_.write([&](Db& db) {
    if (const auto earlier = store::claim_request_key(db, key, deck.id, deck.updated_at))
      return store::require_deck(db, user, *earlier);
    if (quota && store::count_decks(db, user) >= *quota) {
      throw Refusal(HttpStatus::conflict, "too_many_decks",
                    Text("server.decks.tooManyDecks", {{"quota", *quota}}));
    }
    keep_deck(db, user, deck);
    return deck;
  });
}

Task<SavedDeck> SavedDecks::replace(const UserId& user, SavedDeck deck,
                                    std::optional<Revision> replaces) {
  co_return co_await store_.write([&](Db& db) {
    const Revision revision = store::require_deck(db, user, deck.id).revision;
    if (replaces.value_or(revision) != revision)
      throw Refusal(HttpStatus::stale, "stale_revision", Text("server.decks.stale"));
    deck.revision = revision + 1;
    keep_deck(db, user, deck);
    return deck;
  });
}

Task<> SavedDecks::remove(const UserId& user, const std::string& id) {
  co_return co_await store_.write([&](Db& db) { store::delete_deck(db, user, id); });
}

}  // namespace hexmarch::server
