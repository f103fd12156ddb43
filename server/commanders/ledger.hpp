#pragma once

#include <string>

#include "model/commander.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// Moves gold, cards and looks for one cause. It is used inside that cause's transaction, which a
/// Refusal undoes.
class Ledger {
 public:
  Ledger(Db& db, Instant now, Cause cause, std::string subject = "")
      : db_(db), now_(now), cause_(cause), subject_(std::move(subject)) {}

  /// Gold goes first to its account's debt. A commander that has been deleted gets nothing.
  void add(const Owner& owner, const Item& item);

  /// Refuses if the owner has too few from that source.
  void take(const Owner& owner, const Item& item);

  /// Takes bought gold if it may, and then earned. Returns the source of what that pays for.
  Source spend(const Owner& owner, int gold, bool may_use_bought);

  /// Takes bought gold that is no longer paid for. What is missing becomes a debt.
  void take_back(const Owner& owner, int gold);

 private:
  void append(const Owner& owner, Item item, int amount);
  void collect_debt(const UserId& user);

  Db& db_;
  Instant now_;
  Cause cause_;
  std::string subject_;
};

/// Refuses a guest or a bot account, which cannot trade, stake or pay.
void require_person(const User& user);
void require_no_debt(Db& db, const UserId& user);

/// Refuses if the owner has too few from that source.
void require_balance(Db& db, const Owner& owner, const Item& item);

}  // namespace hexmarch::server
