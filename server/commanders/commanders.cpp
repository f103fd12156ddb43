#include "commanders/commanders.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "commanders/catalogue.hpp"
#include "commanders/ledger.hpp"
#include "commanders/levels.hpp"
#include "hexmarch/cards/content.hpp"
#include "store/commanders.hpp"
#include "store/ledger.hpp"
#include "store/payouts.hpp"
#include "store/purchases.hpp"
#include "store/request_keys.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

/// A checkout lasts a day, and Stripe may take three more to report it.
constexpr std::chrono::days longest_checkout{4};

OwnCommander with_belongings(Db& db, const Commander& commander) {
  return {commander, show_commander(db, commander),
          store::find_active_commander(db, commander.user)->id == commander.id,
          store::load_balances(db, commander.owner()), store::load_card_plays(db, commander.id)};
}

/// A card that left this list as it was staked would tell who plays an anonymous game.
cards::Deck tradable_cards_of(Db& db, const Owner& owner) {
  std::map<std::string, int> copies;
  for (const Item& item : store::load_balances(db, owner)) {
    if (item.kind == ItemKind::card && item.source == Source::earned) copies[item.id] = item.amount;
  }
  for (const std::string& card : store::find_cards_staked_in_secret(db, owner)) ++copies[card];
  cards::Deck all;
  for (const auto& [card, count] : copies) all.push_back({card, count});
  return all;
}

void require_room_for_commander(Db& db, const Commander& commander, std::optional<int> quota) {
  if (std::ssize(store::list_commanders(db, commander.user)) >= max_commanders) {
    throw Refusal(HttpStatus::conflict, "too_many_commanders",
                  Text("server.commanders.tooMany", {{"most", max_commanders}}));
  }
  const Instant since = commander.created_at - std::chrono::days(1);
  if (quota && store::count_commanders_made_since(db, commander.user, since) >= *quota) {
    throw Refusal(HttpStatus::conflict, "too_many_commanders",
                  Text("server.commanders.tooManyToday", {{"most", *quota}}));
  }
}

void require_commander_unused(Db& db, const Owner& owner, Instant now) {
  for (const Status status : {Status::open, Status::running, Status::paused}) {
    if (store::find_games_of_commander(db, owner, status).empty()) continue;
    throw Refusal(HttpStatus::conflict, "commander_in_use", Text("server.commanders.inGame"));
  }
  if (store::awaits_payment(db, owner, now - longest_checkout))
    throw Refusal(HttpStatus::conflict, "commander_in_use",
                  Text("server.commanders.awaitsPayment"));
}

}  // namespace

Roster load_roster(Db& db, const UserId& user) {
  Roster roster{.account_items = store::load_balances(db, {user, ""})};
  for (const Commander& commander : store::list_commanders(db, user))
    roster.commanders.push_back(with_belongings(db, commander));
  return roster;
}

OwnCommander load_own_commander(Db& db, const UserId& user, const CommanderId& id) {
  return with_belongings(db, store::require_commander(db, user, id));
}

Task<Roster> Commanders::roster_of(const UserId& user) {
  co_return co_await store_.read([&](Db& db) { return load_roster(db, user); });
}

Task<std::optional<PublicCommander>> Commanders::active_of(const std::string& user) {
  co_return co_await store_.read([&](Db& db) -> std::optional<PublicCommander> {
    const auto account = store::find_user_by_id_or_name(db, user);
    if (!account || account->deactivated) return std::nullopt;
    const auto active = store::find_active_commander(db, account->id);
    if (!active) return std::nullopt;
    return PublicCommander{show_commander(db, *active), tradable_cards_of(db, active->owner())};
  });
}

Task<std::optional<ShownCommander>> Commanders::show_active(const UserId& user) {
  co_return co_await store_.read([&](Db& db) { return show_active_commander(db, user); });
}

Task<OwnCommander> Commanders::create(Commander commander, const std::optional<IdempotencyKey>& key,
                                      std::optional<int> daily_quota) {
  commander.id = random_id();
  commander.created_at = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    if (const auto earlier = store::claim_request_key(db, key, commander.id, commander.created_at))
      return load_own_commander(db, commander.user, *earlier);
    store::require_user(db, commander.user);
    require_room_for_commander(db, commander, daily_quota);
    require_looks(commander.portrait, store::load_balances(db, commander.owner().account()));
    store::add_commander(db, commander);
    Ledger ledger(db, commander.created_at, Cause::start);
    const auto& ready = cards::content_of().decks;
    for (const auto& [card, copies] :
         std::ranges::find(ready, commander.starter, &cards::ReadyDeck::id)->cards)
      ledger.add(commander.owner(), Item::card(card, Source::given, copies));
    return with_belongings(db, commander);
  });
}

Task<OwnCommander> Commanders::edit(const UserId& user, const CommanderId& id,
                                    const CommanderEdit& edit) {
  co_return co_await store_.write([&](Db& db) {
    Commander commander = store::require_commander(db, user, id);
    commander.name = edit.name.value_or(commander.name);
    commander.portrait = edit.portrait.value_or(commander.portrait);
    require_looks(commander.portrait, store::load_balances(db, commander.owner().account()));
    store::update_commander(db, commander);
    if (edit.makes_active) store::make_active(db, commander);
    return with_belongings(db, commander);
  });
}

Task<> Commanders::remove(const UserId& user, const CommanderId& id) {
  const Instant now = clock_.now();
  co_await store_.write([&](Db& db) {
    const auto commander = store::find_commander(db, id);
    if (!commander || commander->user != user) return;
    require_commander_unused(db, commander->owner(), now);
    Ledger ledger(db, now, Cause::deletion);
    for (const Item& item : store::load_balances(db, commander->owner()))
      ledger.take(commander->owner(), item);
    store::delete_commander(db, *commander);
  });
}

Task<std::vector<LedgerEntry>> Commanders::ledger_of(const UserId& user,
                                                     std::optional<std::int64_t> before,
                                                     int limit) {
  co_return co_await store_.read(
      [&](Db& db) { return store::list_entries(db, user, before, limit); });
}

Task<GameRewards> Commanders::rewards_of(const Game& game, const User& user) {
  co_return co_await store_.read([&](Db& db) {
    GameRewards rewards{store::find_payout(db, game.setup->number, user.id),
                        store::list_entries_about(db, user.id, game.setup->id)};
    const auto& seated = game.find(game.seat_of(user))->commander;
    if (const auto commander = seated ? store::find_commander(db, seated->id) : std::nullopt)
      rewards.commander = with_belongings(db, *commander);
    return rewards;
  });
}

Task<QuestProgress> Commanders::progress_of(const UserId& user) {
  co_return co_await store_.read([&](Db& db) {
    return QuestProgress{store::find_quests_won(db, user), store::find_quests_under_way(db, user)};
  });
}

}  // namespace hexmarch::server
