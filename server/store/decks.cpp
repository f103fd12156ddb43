#include "store/decks.hpp"

#include "base/refusal.hpp"
#include "store/codec.hpp"
#include "store/sqlite.hpp"

#define DECK_COLUMNS "id, name, revision, updated_at, commander, cards"

namespace hexmarch::server::store {
namespace {

SavedDeck read_deck(Row& row) {
  SavedDeck deck;
  row.read(deck.id, deck.name, deck.revision, deck.updated_at, deck.commander);
  deck.cards = unpack<cards::Deck>(row.next<Blob>());
  return deck;
}

}  // namespace

std::vector<SavedDeck> list_decks(Db& db, const UserId& user) {
  return db.all(read_deck,
                "SELECT " DECK_COLUMNS
                " FROM decks WHERE user = ? ORDER BY updated_at DESC, rowid DESC",
                user);
}

int count_decks(Db& db, const UserId& user) {
  return *db.value<int>("SELECT count(*) FROM decks WHERE user = ?", user);
}

SavedDeck require_deck(Db& db, const UserId& user, const std::string& id) {
  auto deck =
      db.first(read_deck, "SELECT " DECK_COLUMNS " FROM decks WHERE user = ? AND id = ?", user, id);
  if (!deck) throw Refusal(HttpStatus::not_found, "no_such_deck", Text("server.decks.noSuchDeck"));
  return std::move(*deck);
}

void save_deck(Db& db, const UserId& user, const SavedDeck& deck) {
  db.run("REPLACE INTO decks (" DECK_COLUMNS ", user) VALUES (?, ?, ?, ?, ?, ?, ?)", deck.id,
         deck.name, deck.revision, deck.updated_at, deck.commander, pack(deck.cards), user);
}

void delete_deck(Db& db, const UserId& user, const std::string& id) {
  db.run("DELETE FROM decks WHERE user = ? AND id = ?", user, id);
}

}  // namespace hexmarch::server::store
