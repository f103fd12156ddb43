#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/purchase.hpp"

namespace hexmarch::server {

struct PaymentSettings {
  std::optional<std::string> stripe_key;
  std::optional<std::string> stripe_webhook_secret;
  std::string stripe_url = "https://api.stripe.com";
  std::string currency = "usd";
  std::vector<std::string> gold_packs{"300=299", "700=599", "1500=1099"};
  int supporter_price = 499;  ///< 0 if the badge is not for sale.

  [[nodiscard]] bool is_on() const { return stripe_key.has_value(); }
  /// Whether the key moves real money.
  [[nodiscard]] bool is_live() const;
  [[nodiscard]] std::vector<Product> products() const;
};

/// Each throws std::invalid_argument with the cause, or returns the text as it is kept.
std::string tidy_currency(const std::string& text);
std::string tidy_gold_pack(const std::string& text);

/// Throws std::invalid_argument, naming the setting, unless they fit together.
void check_settings(const PaymentSettings& settings);

/// How many of Stripe's units make one of the currency: 100 cents, or 1 yen.
int units_in(std::string_view currency);

}  // namespace hexmarch::server
