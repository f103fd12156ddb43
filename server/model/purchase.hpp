#pragma once

#include <optional>
#include <string>

#include "model/ledger.hpp"

namespace hexmarch::server {

/// What an operator sells.
struct Product {
  int gold = 0;   ///< 0 for the supporter's badge.
  int price = 0;  ///< In Stripe's unit of the currency, such as cents.

  [[nodiscard]] std::string id() const {
    return gold == 0 ? "supporter" : "gold-" + std::to_string(gold);
  }
};

enum class PurchaseState : std::uint8_t {
  open,        ///< The buyer has yet to pay.
  processing,  ///< By a method that takes days.
  paid,
  failed,
  expired,
  mismatched,  ///< Stripe reported another amount, currency or mode, so nothing was granted.
};
inline constexpr std::array<std::string_view, 6> purchase_state_names{
    "open", "processing", "paid", "failed", "expired", "mismatched"};

struct Purchase {
  std::int64_t number = 0;
  std::string id;
  User buyer;
  CommanderId commander;
  Instant created_at;
  Product product;
  std::string currency;
  PurchaseState state = PurchaseState::open;
  std::optional<std::string> checkout;  ///< This and the next are Stripe's ids.
  std::optional<std::string> payment;
  std::optional<std::string> url;  ///< Where the buyer pays.
  int returned = 0;                ///< Of the price.
  int granted = 0;                 ///< The gold or the badge, less what was taken back.
};

/// Stripe's news of a payment's money going back, or failing to.
struct Reversal {
  enum class Kind : std::uint8_t { refunded, refund_failed, dispute_lost };

  Kind kind = Kind::refunded;
  std::string subject;        ///< Tells it from others of its kind.
  std::int64_t at = 0;        ///< By Stripe's clock, in seconds.
  std::int64_t begun_at = 0;  ///< When a refund that failed was made.
  int amount = 0;             ///< For `refunded`, the total so far.
};
inline constexpr std::array<std::string_view, 3> reversal_kind_names{"refunded", "refund_failed",
                                                                     "dispute_lost"};

}  // namespace hexmarch::server
