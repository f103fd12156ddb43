#include "shop/payments.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "commanders/ledger.hpp"
#include "hexmarch/json/parse.hpp"
#include "notify/sender.hpp"
#include "shop/stripe.hpp"
#include "store/commanders.hpp"
#include "store/ledger.hpp"
#include "store/purchases.hpp"
#include "store/request_keys.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

/// Only a full refund takes the badge. Gold is taken in proportion.
int amount_due(const Purchase& purchase) {
  const auto& [gold, price] = purchase.product;
  if (purchase.state != PurchaseState::paid) return 0;
  if (gold == 0) return purchase.returned < price ? 1 : 0;
  return static_cast<int>(std::int64_t{gold} * (price - purchase.returned) / price);
}

/// Grants or takes back the difference from what is due, so that no repeat can count twice.
void settle_purchase(Db& db, Purchase purchase, Instant now) {
  if (purchase.payment)
    purchase.returned =
        amount_returned(store::load_reversals(db, *purchase.payment), purchase.product.price);
  const int more = amount_due(purchase) - purchase.granted;
  Ledger ledger(db, now, more > 0 ? Cause::purchase : Cause::refund, purchase.id);
  Owner owner{purchase.buyer.id, purchase.commander};

  if (purchase.buyer.deactivated == Deactivation::deleted) {
    purchase.granted = 0;
  } else if (purchase.product.gold == 0) {
    more > 0 ? ledger.add(owner.account(), Item::badge(more))
             : ledger.take(owner.account(), Item::badge(-more));
    purchase.granted += more;
  } else if (more < 0) {
    ledger.take_back(owner, -more);
    purchase.granted += more;
  } else {
    auto commander = store::find_commander(db, owner.commander);
    if (!commander) commander = store::find_active_commander(db, owner.user);
    if (commander) {
      ledger.add(commander->owner(), Item::gold(more, Source::bought));
      purchase.granted += more;
    }
  }
  store::update_purchase(db, purchase);
}

void follow_checkout(Db& db, const CheckoutNews& news, bool is_live, Instant now) {
  std::optional<Purchase> purchase = store::find_purchase(db, news.purchase);
  if (!purchase || purchase->checkout.value_or(news.checkout) != news.checkout) {
    if (news.state == PurchaseState::paid)
      spdlog::warn("Stripe reports a payment for no known purchase: {}",
                   detail::quote(news.checkout));
    return;
  }
  const bool is_final =
      purchase->state != PurchaseState::open && purchase->state != PurchaseState::processing;
  const bool is_paid = news.state == PurchaseState::paid;
  if (purchase->state == PurchaseState::paid || (is_final && !is_paid)) return;

  purchase->state = news.state;
  purchase->checkout = news.checkout;
  purchase->payment = news.payment;
  purchase->url.reset();
  if (is_paid && (news.price != purchase->product.price || news.currency != purchase->currency ||
                  news.is_live != is_live)) {
    spdlog::warn("purchase {} was paid with another amount, currency or mode", purchase->id);
    purchase->state = PurchaseState::mismatched;
  }
  settle_purchase(db, std::move(*purchase), now);
}

void follow_reversal(Db& db, const ReversalNews& news, Instant now) {
  store::add_reversal(db, news.payment, news.reversal);
  if (auto purchase = store::find_purchase_by_payment(db, news.payment))
    settle_purchase(db, std::move(*purchase), now);
}

}  // namespace

Payments::Payments(Store& store, const Clock& clock, PaymentSettings settings,
                   NotifySettings sending)
    : store_(store), clock_(clock), settings_(std::move(settings)), sending_(std::move(sending)) {
  check_settings(settings_);
  sending_.allow_private_urls = true;  // The address is the operator's, and no user's.
  if (settings_.is_on()) sender_ = std::make_unique<Sender>(Sender::Way::web, sending_);
}

Payments::~Payments() = default;

void Payments::stop() {
  if (sender_) sender_->stop();
}

Task<SendResult> Payments::ask_for_checkout(const Purchase& purchase) {
  using namespace std::chrono_literals;
  constexpr std::array<Duration, 2> waits{500ms, 1s};
  for (std::size_t retries = 0;; ++retries) {
    Task<SendResult> sending =
        sender_->send([&] { return checkout_request(settings_, purchase, sending_.public_url); });
    SendResult result = co_await std::move(sending);
    if (retries == waits.size() || !is_worth_retrying(result)) co_return result;
    co_await sleep_for(waits.at(retries));
  }
}

Task<Purchase> Payments::begin(const User& buyer, const CommanderId& commander,
                               const Product& product, const std::optional<IdempotencyKey>& key) {
  require_person(buyer);
  Purchase purchase{.id = random_id(),
                    .buyer = buyer,
                    .commander = commander,
                    .created_at = clock_.now(),
                    .product = product,
                    .currency = settings_.currency};
  co_await store_.write([&](Db& db) {
    if (const auto earlier = store::claim_request_key(db, key, purchase.id, purchase.created_at)) {
      purchase = store::find_purchase(db, *earlier).value();
      return;
    }
    const Owner owner = store::require_commander(db, buyer.id, commander).owner();
    if (product.gold == 0 && store::balance_of(db, owner.account(), Item::badge()) > 0)
      throw Refusal(HttpStatus::conflict, "already_owned", Text("server.shop.alreadyOwned"));
    store::add_purchase(db, purchase);
  });
  if (purchase.checkout) co_return purchase;

  const SendResult result = co_await ask_for_checkout(purchase);
  const std::optional<Checkout> checkout = read_checkout(result);
  co_await store_.write([&](Db& db) {
    purchase = store::find_purchase(db, purchase.id).value();
    if (purchase.checkout) return;
    purchase.state = checkout ? PurchaseState::open : PurchaseState::failed;
    if (checkout) std::tie(purchase.checkout, purchase.url) = std::tie(checkout->id, checkout->url);
    store::update_purchase(db, purchase);
  });
  if (purchase.checkout) co_return purchase;
  throw Refusal(HttpStatus::conflict, "no_checkout", Text("server.payments.noCheckout"));
}

Task<> Payments::receive(std::string_view signature, std::string_view body) {
  const Instant now = clock_.now();
  if (!is_signed_by_stripe(signature, body, *settings_.stripe_webhook_secret, now))
    throw Refusal(HttpStatus::invalid, "bad_signature", Text("server.payments.badSignature"));
  const StripeNews news = read_stripe_event(body);
  co_await store_.write([&](Db& db) {
    if (const auto* const checkout = std::get_if<CheckoutNews>(&news))
      follow_checkout(db, *checkout, settings_.is_live(), now);
    if (const auto* const reversal = std::get_if<ReversalNews>(&news))
      follow_reversal(db, *reversal, now);
  });
}

Task<std::vector<Purchase>> Payments::list(const std::optional<UserId>& buyer,
                                           std::optional<std::int64_t> before, int limit) {
  co_return co_await store_.read(
      [&](Db& db) { return store::list_purchases(db, buyer, before, limit); });
}

}  // namespace hexmarch::server
