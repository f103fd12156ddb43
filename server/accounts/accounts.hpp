#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>

#include "accounts/user.hpp"
#include "base/clock.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

inline constexpr std::size_t max_name_length = 24;
inline constexpr std::chrono::days sign_in_lifetime{90};

/// Each throws InvalidInput with the cause, or returns the text as it is kept.
std::string tidy_name(std::string_view name);
std::string tidy_password(std::string_view password);

struct NewAccount {
  UserKind kind = UserKind::person;
  std::optional<std::string> name;  ///< A guest without one is given one.
  std::optional<std::string> password;
  std::optional<UserId> owner;
  std::optional<Receipt> receipt;
};

/// The token is never stored, only its hash.
struct Granted {
  User user;
  std::string token;
};

class Accounts {
 public:
  Accounts(Store& store, Clock& clock, const std::optional<std::string>& admin_token);

  /// Makes the account that the admin token acts as, if there is a token.
  Task<> start();

  /// Nothing if the token is unknown, ended or expired.
  Task<std::optional<SignIn>> identify(std::string token);

  Task<Granted> create(NewAccount account);
  Task<Granted> sign_in(std::string name, std::string password);
  Task<> sign_out(std::string token_hash);
  Task<User> change_guest(User guest, std::optional<std::string> name,
                          std::optional<std::string> password);
  Task<Granted> replace_bot_token(User owner, UserId bot);

  /// Told when a user's sign-in ends; with no hash, all of them.
  std::function<void(const UserId&, const std::optional<std::string>& token_hash)> on_signed_out;

 private:
  Granted grant(Db& db, User user, Instant now);
  Task<std::string> hash(std::string password);
  Task<bool> matches(std::optional<std::string> hash, std::string password);
  void refuse_if_swamped() const;
  void forget(const UserId& user);

  Store& store_;
  Clock& clock_;
  Workers hasher_{1};
  std::optional<SignIn> admin_;
  std::unordered_map<std::string, SignIn> known_;  ///< By token hash.
  int forgettings_ = 0;
};

}  // namespace hexmarch::server
