#pragma once

#include "accounts/accounts.hpp"
#include "model/administration.hpp"

namespace hexmarch::server {

struct AccountWithLink {
  User user;
  std::string link;
};

struct AccountEdit {
  std::optional<bool> banned;
  std::optional<bool> admin;
};

struct SiteEdit {
  std::optional<SignUp> sign_up;
  std::optional<std::string> notice;
};

/// What admins do to accounts and to the site. Each act is audited.
class Administration {
 public:
  Administration(Store& store, const Clock& clock, Accounts& accounts, std::string public_url)
      : store_(store), clock_(clock), accounts_(accounts), public_url_(std::move(public_url)) {}

  /// Those whose name holds `part`, by name, from the one that follows `after`.
  Task<std::vector<User>> list_users(const std::string& part, const std::string& after, int limit);
  Task<std::optional<User>> find_active_user(const std::string& name);
  /// Each has no password until its player sets one, and so counts as a guest.
  Task<std::vector<AccountWithLink>> make_accounts(const User& admin,
                                                   const std::vector<std::string>& names,
                                                   const std::optional<IdempotencyKey>& key);
  /// For an account that an admin made by signing it up.
  Task<> note_account_made(const User& admin, const User& made);
  /// Gives the account, and then those of its bot accounts that a ban has changed with it.
  Task<std::vector<User>> edit_account(const User& admin, const UserId& id, AccountEdit edit);

  Task<std::string> make_link(const User& admin, const UserId& id, LinkPurpose purpose);
  Task<std::vector<std::string>> make_invitations(const User& admin, int count);

  Task<Site> site();
  Task<Site> edit_site(const User& admin, const SiteEdit& edit);

  Task<std::vector<AuditEntry>> audit_log(std::optional<std::int64_t> before, int limit);
  Task<std::vector<SharedAddress>> shared_addresses();

 private:
  Store& store_;
  const Clock& clock_;
  Accounts& accounts_;
  std::string public_url_;
};

}  // namespace hexmarch::server
