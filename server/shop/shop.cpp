#include "shop/shop.hpp"

#include "base/refusal.hpp"
#include "commanders/catalogue.hpp"
#include "commanders/collection.hpp"
#include "commanders/ledger.hpp"
#include "store/commanders.hpp"
#include "store/ledger.hpp"
#include "store/request_keys.hpp"

namespace hexmarch::server {
namespace {

void sell_item(Db& db, const ShopDeal& deal, Instant now) {
  Ledger ledger(db, now, Cause::buy);
  const Owner& buyer = deal.owner;
  if (deal.kind == ItemKind::card) {
    const Source source = ledger.spend(buyer, price_of_card(deal.id), deal.is_bought);
    return ledger.add(buyer, Item::card(deal.id, source));
  }
  const std::optional<int> price = find_look(deal.id)->price;
  if (!price) throw Refusal(HttpStatus::conflict, "not_for_sale", Text("server.shop.notForSale"));
  if (price == 0 ||
      count_in(store::load_balances(db, buyer.account()), ItemKind::look, deal.id) > 0)
    throw Refusal(HttpStatus::conflict, "already_owned", Text("server.shop.alreadyOwned"));
  ledger.add(buyer.account(), Item::look(deal.id, ledger.spend(buyer, *price, true)));
}

void buy_card(Db& db, const ShopDeal& deal, Instant now) {
  const Source source = deal.is_bought ? Source::bought : Source::earned;
  Ledger ledger(db, now, Cause::sell);
  ledger.take(deal.owner, Item::card(deal.id, source));
  require_chosen_decks_whole(db, deal.owner);
  ledger.add(deal.owner, Item::gold(offer_for_card(deal.id), source));
}

}  // namespace

Task<OwnCommander> Shop::carry_out(const ShopDeal& deal,
                                   void (*move)(Db&, const ShopDeal&, Instant)) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    store::require_commander(db, deal.owner.user, deal.owner.commander);
    if (!store::claim_request_key(db, deal.key, deal.id, now)) move(db, deal, now);
    return load_own_commander(db, deal.owner.user, deal.owner.commander);
  });
}

Task<OwnCommander> Shop::sell_to(const ShopDeal& deal) { return carry_out(deal, sell_item); }

Task<OwnCommander> Shop::buy_from(const ShopDeal& deal) { return carry_out(deal, buy_card); }

}  // namespace hexmarch::server
