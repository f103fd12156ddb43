#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "notify/notifier.hpp"
#include "notify/outgoing_message.hpp"
#include "shop/payment_settings.hpp"

namespace hexmarch::server {

class Sender;

/// Sells gold and the supporter's badge for money, through Stripe Checkout.
class Payments {
 public:
  /// Throws std::invalid_argument if a setting is wrong.
  Payments(Store& store, const Clock& clock, PaymentSettings settings, NotifySettings sending);
  ~Payments();

  [[nodiscard]] const PaymentSettings& settings() const { return settings_; }
  void stop();

  /// Returns the purchase with the address at which to pay. It grants nothing.
  Task<Purchase> begin(const User& buyer, const CommanderId& commander, const Product& product,
                       const std::optional<IdempotencyKey>& key);

  /// Stripe's webhook, which alone grants and takes back. Refuses a body that it has not signed.
  Task<> receive(std::string_view signature, std::string_view body);

  Task<std::vector<Purchase>> list(const std::optional<UserId>& buyer,
                                   std::optional<std::int64_t> before, int limit);

 private:
  Task<SendResult> ask_for_checkout(const Purchase& purchase);

  Store& store_;
  const Clock& clock_;
  PaymentSettings settings_;
  NotifySettings sending_;
  std::unique_ptr<Sender> sender_;  ///< Null while payments are off.
};

}  // namespace hexmarch::server
