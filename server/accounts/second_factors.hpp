#pragma once

#include "base/clock.hpp"
#include "model/second_factor.hpp"
#include "model/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

class Accounts;

/// Refuses unless the account has no second factor, or the code is right, which uses it up. It is
/// its app's, or a recovery code. Check the password first, or a stranger could cause the waits.
Task<> require_second_factor(Store& store, Instant now, UserId user,
                             std::optional<std::string> code);

/// For an operator. Returns the account's name, and throws if it has no second factor.
std::string reset_second_factor(Db& db, const std::string& name, Instant now);

/// Adding and removing a second factor. The caller has checked the password.
class SecondFactors {
 public:
  using RecoveryCodes = std::vector<std::string>;

  SecondFactors(Store& store, const Clock& clock, Accounts& accounts)
      : store_(store), clock_(clock), accounts_(accounts) {}

  Task<SecondFactorStatus> status_of(UserId user);
  /// Returns a new secret, which counts for nothing until it is confirmed.
  Task<std::string> begin(UserId user);
  /// Ends the user's other sign-ins, since they gave no code.
  Task<RecoveryCodes> confirm(SignIn sign_in, std::string code);
  Task<RecoveryCodes> renew_recovery_codes(UserId user, std::string code);
  Task<> remove(User user, std::string code);

 private:
  Store& store_;
  const Clock& clock_;
  Accounts& accounts_;
};

}  // namespace hexmarch::server
