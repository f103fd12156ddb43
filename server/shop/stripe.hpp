#pragma once

#include <optional>
#include <string>
#include <variant>

#include "model/purchase.hpp"
#include "notify/outgoing_message.hpp"
#include "shop/payment_settings.hpp"

// What goes to Stripe and comes from it.
namespace hexmarch::server {

/// The same for the same purchase, so that it can be sent again.
OutgoingMessage checkout_request(const PaymentSettings& settings, const Purchase& purchase,
                                 const std::string& public_url);
bool is_worth_retrying(const SendResult& result);

struct Checkout {
  std::string id;
  std::string url;
};
/// Logs the cause if there is none.
std::optional<Checkout> read_checkout(const SendResult& result);

/// `header` is the request's Stripe-Signature.
bool is_signed_by_stripe(std::string_view header, std::string_view body, std::string_view secret,
                         Instant now);

struct CheckoutNews {
  std::string purchase;
  std::string checkout;
  PurchaseState state = PurchaseState::open;
  std::optional<std::string> payment;
  int price = 0;
  std::string currency;
  bool is_live = false;
};

struct ReversalNews {
  std::string payment;
  Reversal reversal;
};

/// The first is for an event that does not concern a purchase.
using StripeNews = std::variant<std::monostate, CheckoutNews, ReversalNews>;

/// Throws InvalidInput, naming the member.
StripeNews read_stripe_event(std::string_view body);

/// How much of its price a buyer has got back, whatever the order in which the news came.
int amount_returned(std::span<const Reversal> reversals, int price);

}  // namespace hexmarch::server
