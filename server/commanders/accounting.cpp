#include "commanders/accounting.hpp"

#include "base/refusal.hpp"
#include "commanders/collection.hpp"
#include "commanders/ledger.hpp"
#include "commanders/levels.hpp"
#include "commanders/rewards.hpp"
#include "commanders/stakes.hpp"
#include "model/brought.hpp"
#include "store/commanders.hpp"
#include "store/ledger.hpp"

namespace hexmarch::server {
namespace {

/// What one account has put into a game that is yet to start.
struct Brought {
  CommanderId commander;
  cards::Deck owned_deck;
  int gold_into_cash = 0;
  std::optional<Stake> stake;

  bool operator==(const Brought&) const = default;
};

/// One who is only challenged has brought nothing yet.
std::map<UserId, Brought> all_brought_to(const Game& game) {
  const bool has_owned = has_owned_decks(game.setup->rules);
  std::map<UserId, Brought> all;
  for (const Player& player : game.players) {
    if (!player.account || player.invited) continue;
    all[player.account->id] = {player.commander ? player.commander->id : "",
                               has_owned ? deck_in(player.setup) : cards::Deck{},
                               gold_in(player.setup), player.stake};
  }
  return all;
}

/// Each coin goes back to the source that it came from.
void return_gold_for_cash(Db& db, const Game& game, const Owner& owner, Instant now) {
  std::map<Source, int> held;
  for (const LedgerEntry& entry : store::list_entries_about(db, owner.user, game.setup->id)) {
    if (entry.cause == Cause::cash || entry.cause == Cause::cash_returned)
      held[entry.item.source] -= entry.item.amount;
  }
  Ledger ledger(db, now, Cause::cash_returned, game.setup->id);
  for (const auto& [source, gold] : held) ledger.add(owner, Item::gold(gold, source));
}

Owner owner_of_brought(Db& db, const UserId& user, const Brought& brought) {
  if (brought.commander.empty())
    throw Refusal(HttpStatus::conflict, "no_commander", Text("server.commanders.needed"));
  return store::require_commander(db, user, brought.commander).owner();
}

void replace_brought(Db& db, const Game& game, const UserId& user, const Brought& before,
                     const Brought& after, Instant now) {
  const GameId& id = game.setup->id;
  const bool changes_stake = before.stake != after.stake;
  const bool changes_gold = before.gold_into_cash != after.gold_into_cash;
  if (changes_stake && before.stake)
    Ledger(db, now, Cause::stake_returned, id).add(before.stake->owner(), before.stake->item());
  if (changes_gold) return_gold_for_cash(db, game, {user, before.commander}, now);

  if (before.owned_deck != after.owned_deck && !after.owned_deck.empty())
    require_cards_of_deck(db, owner_of_brought(db, user, after), after.owned_deck,
                          game.has_stakes());
  if (changes_gold && after.gold_into_cash > 0)
    Ledger(db, now, Cause::cash, id)
        .spend(owner_of_brought(db, user, after), after.gold_into_cash, true);
  if (changes_stake && after.stake) {
    const Owner owner = owner_of_brought(db, user, after);
    require_no_debt(db, user);
    Ledger(db, now, Cause::stake, id).take(owner, after.stake->item());
    require_chosen_decks_whole(db, owner);
  }
}

void account_for_open_game(Db& db, const Game& before, const Game& after, Instant now) {
  std::map<UserId, Brought> earlier = all_brought_to(before);
  std::map<UserId, Brought> later;
  if (after.status != Status::cancelled) later = all_brought_to(after);
  for (const auto& [user, brought] : earlier) later.try_emplace(user);
  for (const auto& [user, brought] : later) {
    if (brought != earlier[user]) replace_brought(db, after, user, earlier[user], brought, now);
  }
}

}  // namespace

void account_for_change(Db& db, const Game& before, const Game& after, Instant now) {
  if (after.setup->origin) return;
  if (before.status == Status::open) return account_for_open_game(db, before, after, now);
  if (before.is_over() || !after.is_over()) return;
  settle_stakes(db, after, now);
  if (after.result) pay_for_game(db, after, now);
}

void fix_ranks(Db& db, Game& game) {
  if (!has_owned_decks(game.setup->rules)) return;
  for (Player& player : game.players) {
    set_ranks(player.setup,
              player.commander ? store::load_card_plays(db, player.commander->id) : CardPlays{});
  }
}

void bring_commander(Db& db, const Game& game, Player& player) {
  drop_gold(player.setup);
  if (player.invited) return;
  player.commander = show_active_commander(db, player.account->id);
  if (!has_owned_decks(game.setup->rules)) return;
  if (!player.commander || find_missing_card(db, {player.account->id, player.commander->id},
                                             deck_in(player.setup), game.has_stakes()))
    drop_deck(player.setup);
}

}  // namespace hexmarch::server
