#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>

#include "accounts/hasher.hpp"
#include "accounts/names.hpp"
#include "base/callbacks.hpp"
#include "base/clock.hpp"
#include "model/account_data.hpp"
#include "model/link.hpp"
#include "model/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// From its last use.
inline constexpr std::chrono::days sign_in_lifetime{90};

struct NewAccount {
  UserKind kind = UserKind::person;
  std::optional<std::string> name;  ///< A guest without one is given one.
  std::optional<std::string> password;
  std::optional<UserId> owner;
  std::optional<IdempotencyKey> request_key;
  Language language;
};

/// What a one-time link is used with. Which members it needs depends on its purpose.
struct LinkUse {
  std::string token;
  std::optional<std::string> name;
  std::optional<std::string> password;
  std::optional<std::string> code;  ///< Of the second factor, if the account has one.
};

/// The token is never stored, only its hash.
struct NewSignIn {
  User user;
  std::string token;
};

struct LinkDetails {
  LinkPurpose purpose = LinkPurpose::sign_in;
  std::optional<std::string> name;  ///< Of its account, if it has one.
};

class Accounts {
 public:
  Accounts(Store& store, Clock& clock, const std::optional<std::string>& admin_token);

  /// Also makes the account that the admin token acts as, if there is a token.
  Task<> start();

  /// The token of a link that makes an admin. Unless asked, there is none once there is an admin.
  Task<std::optional<std::string>> admin_link(bool even_if_there_is_one);

  /// Nothing if the token is unknown, ended or expired.
  Task<std::optional<SignIn>> identify(std::string token);

  /// Once a day at most.
  [[nodiscard]] bool is_due_for_renewal(const SignIn& sign_in) const;
  Task<> renew(SignIn sign_in);

  /// Browsers do not keep the cookies of two ports apart, so each database has its own name.
  [[nodiscard]] const std::string& cookie_name() const { return cookie_name_; }

  /// Refuses an account that the site, or its owner, has no room for.
  Task<> require_room_for(const NewAccount& account, std::optional<int> bot_quota);
  Task<NewSignIn> create(NewAccount account, Device device);
  Task<NewSignIn> sign_in(std::string name, std::string password, std::optional<std::string> code,
                          Device device);
  /// Refuses a link that could not be used.
  Task<LinkDetails> inspect_link(const std::string& token);
  Task<NewSignIn> redeem(LinkUse use, Device device);
  Task<> sign_out(std::string token_hash);
  Task<std::vector<ListedSignIn>> sign_ins_of(const UserId& user);
  Task<std::vector<User>> bots_of(const UserId& owner);
  Task<User> change_guest(User guest, std::optional<std::string> name,
                          std::optional<std::string> password);
  Task<NewSignIn> replace_bot_token(User owner, UserId bot);

  /// Refuses unless it is right, or the account has none.
  Task<> require_password(UserId user, std::string password);

  /// Ends every other sign-in.
  Task<> change_password(SignIn sign_in, std::string password);
  /// In one transaction with `reason`.
  Task<> end_other_sign_ins(SignIn sign_in, std::function<void(Db&)> reason);

  /// Changes an account in one transaction. Deactivate it, and it is signed out everywhere.
  Task<User> change(UserId id, std::function<void(Db&, User&)> edit);
  Task<User> change(UserId id, const std::function<void(User&)>& edit) {
    return change(std::move(id), [edit](Db& /*db*/, User& user) { edit(user); });
  }

  /// For a change that is already stored, such as a new clan tag.
  Task<User> reload(UserId id);

  /// Runs in the transaction that bans or deletes an account. Its result is called after that.
  std::function<Callbacks(Db&, const User&)> on_deactivated;

  /// Told when a user's sign-in ends; with no hash, all of them.
  std::function<void(const UserId&, const std::optional<std::string>& token_hash)> on_signed_out;

 private:
  Task<std::optional<User>> find_by_password(std::string name, std::string password);
  void forget(const UserId& user);
  void forget_all();

  Store& store_;
  Clock& clock_;
  Hasher hasher_;
  std::optional<SignIn> admin_;
  std::unordered_map<std::string, SignIn> known_;  ///< By token hash.
  std::unordered_multimap<UserId, std::string> hashes_of_;
  std::int64_t invalidations_ = 0;
  std::unordered_map<UserId, std::int64_t> changed_at_;  ///< This and the next count invalidations.
  std::int64_t all_invalidated_at_ = 0;
  std::string cookie_name_;
};

}  // namespace hexmarch::server
