#pragma once

#include <boost/container_hash/hash.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "base/clock.hpp"

namespace hexmarch::server {

enum class Rate : std::uint8_t {
  requests,        ///< By account; by address for strangers.
  saves,           ///< The same, but apart, so that nothing else can use them up.
  sign_ups,        ///< By address.
  sign_ins,        ///< By address.
  password_tries,  ///< By name and address; by account once it is signed in.
  new_games,       ///< By account.
  hard_work,       ///< By account or address: maps, records, stories and exports.
  messages,        ///< By account: chat, signals, reports and offers to trade.
  deliveries,      ///< By account or address: mails and tests that a request sets off.
  checkouts,       ///< By account.
  clubs,           ///< By account: changes to clans, entries and requests to be paired.
};

/// Rates and quotas, so that one user cannot crowd out the rest.
class Limits {
 public:
  Limits(const Clock& clock, bool enforced) : clock_(clock), enforced_(enforced) {}

  /// Refuses with 429 when `who` has used up its allowance.
  void spend(Rate rate, const std::string& who);

  /// Counts bytes that have come or gone as further uses. It refuses nothing.
  void charge(Rate rate, const std::string& who, std::size_t bytes);

  [[nodiscard]] bool are_enforced() const { return enforced_; }

  /// Nothing if limits are lifted.
  [[nodiscard]] std::optional<int> quota(int most) const {
    return enforced_ ? std::optional(most) : std::nullopt;
  }

 private:
  const Clock& clock_;
  bool enforced_;
  using Counted = std::pair<Rate, std::string>;
  std::unordered_map<Counted, Duration, boost::hash<Counted>>
      allowance_full_at_;  ///< By the steady clock.
  std::size_t sweep_at_size_ = 0;
};

}  // namespace hexmarch::server
