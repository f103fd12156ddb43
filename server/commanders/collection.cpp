#include "commanders/collection.hpp"

#include "base/refusal.hpp"
#include "hexmarch/cards/deck.hpp"
#include "model/brought.hpp"
#include "store/commanders.hpp"
#include "store/games.hpp"
#include "store/ledger.hpp"

namespace hexmarch::server {

std::optional<cards::Copies> find_missing_card(Db& db, const Owner& owner, const cards::Deck& deck,
                                               bool stakes) {
  const std::vector<Item> items = store::load_balances(db, owner);
  std::map<std::string, int> wanted;
  for (const auto& [card, copies] : deck) wanted[card] += copies;
  for (const auto& [card, copies] : wanted) {
    const int barred = stakes ? count_in(items, ItemKind::card, card, Source::bought) : 0;
    const int held = count_in(items, ItemKind::card, card) - barred;
    if (held < copies) return cards::Copies{card, held};
  }
  return std::nullopt;
}

void require_cards_of_deck(Db& db, const Owner& owner, const cards::Deck& deck, bool stakes) {
  const auto missing = find_missing_card(db, owner, deck, stakes);
  if (!missing) return;
  throw Refusal(
      HttpStatus::conflict, "deck_not_owned",
      Text("server.commanders.deckNotOwned", {{"card", Text(cards::name_key_of(missing->card))},
                                              {"held", missing->copies},
                                              {"stakes", stakes ? "yes" : "no"}}));
}

void require_chosen_decks_whole(Db& db, const Owner& owner) {
  for (const GameId& id : store::find_games_of_commander(db, owner, Status::open)) {
    const std::optional<Game> game = store::find_sound_game(db, id);
    if (!game || !has_owned_decks(game->setup->rules)) continue;
    const cards::Deck deck = deck_in(game->find(game->seat_of({.id = owner.user}))->setup);
    if (const auto missing = find_missing_card(db, owner, deck, game->has_stakes())) {
      throw Refusal(HttpStatus::conflict, "card_in_deck",
                    Text("server.commanders.cardInDeck",
                         {{"card", Text(cards::name_key_of(missing->card))}}));
    }
  }
}

}  // namespace hexmarch::server
