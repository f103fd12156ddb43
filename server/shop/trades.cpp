#include "shop/trades.hpp"

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "commanders/collection.hpp"
#include "commanders/ledger.hpp"
#include "hexmarch/json/reader.hpp"
#include "model/notice.hpp"
#include "store/commanders.hpp"
#include "store/ledger.hpp"
#include "store/request_keys.hpp"
#include "store/talk.hpp"
#include "store/trades.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int most_trades_listed = 100;

std::vector<Item> items_of(const TradeGoods& goods) {
  std::vector<Item> items{Item::gold(goods.gold)};
  for (const auto& [card, copies] : goods.cards)
    items.push_back(Item::card(card, Source::earned, copies));
  return items;
}

/// An offer to one who blocks its proposer looks like any other, and is never seen.
bool is_hidden_from_partner(Db& db, const Trade& trade) {
  return trade.proposer.user.deactivated ||
         store::has_blocked(db, trade.partner.user.id, trade.proposer.user.id);
}

std::optional<Trade> find_own_trade(Db& db, const UserId& user, const std::string& id,
                                    Instant now) {
  auto trade = store::find_trade(db, id, now);
  const bool is_own =
      trade && (trade->proposer.user.id == user ||
                (trade->partner.user.id == user && !is_hidden_from_partner(db, *trade)));
  return is_own ? trade : std::nullopt;
}

Trade require_own_trade(Db& db, const UserId& user, const std::string& id,
                        std::optional<Revision> seen, Instant now) {
  auto trade = find_own_trade(db, user, id, now);
  if (!trade) throw Refusal(HttpStatus::not_found, "no_such_trade", Text("server.trades.noSuch"));
  if (seen.value_or(trade->revision) != trade->revision)
    throw Refusal(HttpStatus::stale, "stale_revision", Text("server.trades.changed"));
  return std::move(*trade);
}

TradeSide find_partner(Db& db, const NewTrade& request) {
  const auto user = store::find_user_named(db, request.partner);
  if (!user || user->deactivated)
    throw InvalidJson("to", Text("server.accounts.unknownName", {{"name", request.partner}}));
  if (user->id == request.proposer.id) throw InvalidJson("to", Text("server.trades.withYourself"));
  const auto commander = store::find_active_commander(db, user->id);
  if (!commander || user->kind != UserKind::person)
    throw InvalidJson("to", Text("server.trades.cannotTrade", {{"name", user->name}}));
  return {*user, *commander, request.offer.gets};
}

void hand_over_goods(Db& db, Ledger& ledger, const TradeSide& from) {
  require_no_debt(db, from.user.id);
  for (const Item& item : items_of(from.gives)) ledger.take(from.commander.owner(), item);
  require_chosen_decks_whole(db, from.commander.owner());
}

void exchange_goods(Db& db, const Trade& trade, Instant now) {
  Ledger ledger(db, now, Cause::trade, trade.id);
  hand_over_goods(db, ledger, trade.partner);
  try {
    hand_over_goods(db, ledger, trade.proposer);
  } catch (const Refusal&) {
    // The cause would tell of another's gold, debt or deck.
    throw Refusal(HttpStatus::conflict, "offer_not_covered",
                  Text("server.trades.notCovered", {{"name", trade.proposer.user.name}}));
  }
  for (const Item& item : items_of(trade.proposer.gives))
    ledger.add(trade.partner.commander.owner(), item);
  for (const Item& item : items_of(trade.partner.gives))
    ledger.add(trade.proposer.commander.owner(), item);
}

/// It names nobody, so it outlives no account's deletion.
Notice trade_notice(const User& reader, const Text& title, const Text& text, Instant now) {
  return {.kind = NoticeKind::trade,
          .kinds = {NoticeKind::trade},
          .title = format_text(title, reader.language()),
          .text = format_text(text, reader.language()),
          .path = "/shop/trades",
          .at = now,
          .language = reader.language()};
}

}  // namespace

Task<std::vector<Trade>> Trades::list(const UserId& user) {
  const Instant now = clock_.now();
  co_return co_await store_.read(
      [&](Db& db) { return store::list_trades(db, user, now, most_trades_listed); });
}

std::function<void()> Trades::store_offer(Db& db, const Trade& trade, std::optional<int> quota) {
  const Instant now = trade.offered_at;
  const TradeSide& proposer = trade.proposer;
  require_no_debt(db, proposer.user.id);
  for (const Item& item : items_of(proposer.gives))
    require_balance(db, proposer.commander.owner(), item);
  store::save_trade(db, trade);
  if (quota && store::count_trades_offered(db, proposer.user.id, now) > *quota) {
    throw Refusal(HttpStatus::conflict, "too_many_trades",
                  Text("server.trades.tooMany", {{"most", *quota}}));
  }
  if (is_hidden_from_partner(db, trade)) return nullptr;
  return notifier_.record_on_page(
      db, trade.partner.user.id, "trade/offer",
      trade_notice(trade.partner.user, Text("server.trades.offeredTitle"),
                   Text("server.trades.offeredText"), now));
}

Task<Trade> Trades::propose(const NewTrade& request) {
  require_person(request.proposer);
  const UserId& user = request.proposer.id;
  Trade trade{.id = random_id(), .offered_at = clock_.now()};
  const auto once_stored = co_await store_.write([&](Db& db) -> std::function<void()> {
    if (const auto earlier =
            store::claim_request_key(db, request.key, trade.id, trade.offered_at)) {
      trade = require_own_trade(db, user, *earlier, std::nullopt, trade.offered_at);
      return nullptr;
    }
    trade.proposer = {request.proposer, store::require_commander(db, user, request.commander),
                      request.offer.gives};
    trade.partner = find_partner(db, request);
    return store_offer(db, trade, request.quota);
  });
  if (once_stored) once_stored();
  co_return trade;
}

Task<Trade> Trades::replace(const User& user, const std::string& id, Revision seen,
                            const TradeOffer& offer, std::optional<int> quota) {
  const Instant now = clock_.now();
  Trade trade;
  const auto once_stored = co_await store_.write([&](Db& db) {
    trade = require_own_trade(db, user.id, id, seen, now);
    if (trade.partner.user.id == user.id) std::swap(trade.proposer, trade.partner);
    trade.proposer.gives = offer.gives;
    trade.partner.gives = offer.gets;
    ++trade.revision;
    trade.offered_at = now;
    return store_offer(db, trade, quota);
  });
  if (once_stored) once_stored();
  co_return trade;
}

Task<> Trades::confirm(const User& user, const std::string& id, Revision seen) {
  const Instant now = clock_.now();
  const auto once_stored = co_await store_.write([&](Db& db) -> std::function<void()> {
    const std::vector<LedgerEntry> earlier = store::list_entries_about(db, user.id, id);
    if (!earlier.empty() && earlier.front().cause == Cause::trade) return nullptr;
    const Trade trade = require_own_trade(db, user.id, id, seen, now);
    if (trade.proposer.user.id == user.id)
      throw Refusal(HttpStatus::conflict, "own_offer", Text("server.trades.ownOffer"));
    exchange_goods(db, trade, now);
    store::delete_trade(db, id);
    return notifier_.record_on_page(
        db, trade.proposer.user.id, "trade/done",
        trade_notice(trade.proposer.user, Text("server.trades.doneTitle"),
                     Text("server.trades.doneText"), now));
  });
  if (once_stored) once_stored();
}

Task<> Trades::remove(const UserId& user, const std::string& id) {
  const Instant now = clock_.now();
  co_await store_.write([&](Db& db) {
    if (find_own_trade(db, user, id, now)) store::delete_trade(db, id);
  });
}

}  // namespace hexmarch::server
