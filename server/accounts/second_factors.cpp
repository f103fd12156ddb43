#include "accounts/second_factors.hpp"

#include <fmt/format.h>

#include "accounts/accounts.hpp"
#include "accounts/totp.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "store/admin.hpp"
#include "store/second_factors.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

/// People type spaces, dashes, capitals and full-width digits.
std::string plain_code(const std::string& typed) {
  std::string code = fold_case(typed);
  std::erase_if(code, [](char letter) { return letter == ' ' || letter == '-'; });
  return code;
}

Refusal wrong_code() {
  return {HttpStatus::forbidden, "wrong_code", Text("server.secondFactor.wrongCode")};
}

Refusal no_second_factor() {
  return {HttpStatus::conflict, "no_second_factor", Text("server.secondFactor.none")};
}

bool is_in_force(const std::optional<SecondFactor>& factor) { return factor && factor->added_at; }

/// Nothing before the fifth wrong code in a row; then 30 seconds, doubling up to a day.
Duration wait_after(int failures) {
  constexpr int free_failures = 4;
  if (failures <= free_failures) return {};
  const std::chrono::seconds wait(30 << std::min(failures - free_failures - 1, 12));
  return std::min<Duration>(wait, std::chrono::days(1));
}

/// A wrong code is returned and not thrown, so that the count of failures is kept.
bool use_code(Db& db, const UserId& user, SecondFactor factor, const std::string& code,
              Instant now) {
  // A recovery code is too long to guess, so it serves even while somebody else is guessing.
  if (store::delete_recovery_code(db, user, sha256(code))) return true;
  if (factor.next_try_at > now) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*factor.next_try_at - now).count();
    throw Refusal(HttpStatus::too_often, "too_many_codes",
                  Text("server.secondFactor.tooManyCodes", {{"seconds", seconds}}),
                  static_cast<int>(seconds));
  }
  const auto step = step_of_code(factor.secret, code, now);
  const bool is_right = step > factor.last_step;
  if (is_right) factor.last_step = *step;
  factor.failures = is_right ? 0 : factor.failures + 1;
  factor.next_try_at = now + wait_after(factor.failures);
  store::save_second_factor(db, user, factor);
  return is_right;
}

SecondFactors::RecoveryCodes make_recovery_codes(Db& db, const UserId& user) {
  SecondFactors::RecoveryCodes codes(10);
  std::vector<std::string> hashes;
  for (std::string& code : codes) {
    const std::string letters = random_id() + random_id();
    code = fmt::format("{}-{}-{}-{}", letters.substr(0, 4), letters.substr(4, 4),
                       letters.substr(8, 4), letters.substr(12, 4));
    hashes.push_back(sha256(plain_code(code)));
  }
  store::replace_recovery_codes(db, user, hashes);
  return codes;
}

void require_in_force(Db& db, const UserId& user) {
  if (!is_in_force(store::find_second_factor(db, user))) throw no_second_factor();
}

}  // namespace

Task<> require_second_factor(Store& store, Instant now, UserId user,
                             std::optional<std::string> code) {
  // Most accounts have none, and need not wait for the writer to learn it.
  const bool has_one =
      co_await store.read([&](Db& db) { return is_in_force(store::find_second_factor(db, user)); });
  if (!has_one) co_return;
  if (!code)
    throw Refusal(HttpStatus::forbidden, "code_required", Text("server.secondFactor.codeRequired"));
  const bool passes = co_await store.write([&](Db& db) {
    const auto factor = store::find_second_factor(db, user);
    return !is_in_force(factor) || use_code(db, user, *factor, plain_code(*code), now);
  });
  if (!passes) throw wrong_code();
}

std::string reset_second_factor(Db& db, const std::string& name, Instant now) {
  const std::optional<User> user = store::find_user_named(db, name);
  if (!user) throw InvalidInput(Text("server.accounts.unknownName", {{"name", name}}));
  require_in_force(db, user->id);
  store::delete_second_factor(db, user->id);
  store::audit(db, {now, *user, "reset_second_factor", {}, user->name});
  return user->name;
}

Task<SecondFactorStatus> SecondFactors::status_of(UserId user) {
  co_return co_await store_.read(
      [&](Db& db) { return store::load_second_factor_status(db, user); });
}

Task<std::string> SecondFactors::begin(UserId user) {
  const SecondFactor factor{.secret = make_totp_secret()};
  co_await store_.write([&](Db& db) {
    if (is_in_force(store::find_second_factor(db, user)))
      throw Refusal(HttpStatus::conflict, "has_second_factor", Text("server.secondFactor.hasOne"));
    store::save_second_factor(db, user, factor);
  });
  co_return factor.secret;
}

Task<SecondFactors::RecoveryCodes> SecondFactors::confirm(SignIn sign_in, std::string code) {
  const User& user = sign_in.user;
  const Instant now = clock_.now();
  RecoveryCodes codes;
  const std::function add = [&](Db& db) {
    auto factor = store::find_second_factor(db, user.id);
    if (!factor || factor->added_at)
      throw Refusal(HttpStatus::conflict, "not_begun", Text("server.secondFactor.notBegun"));
    const auto step = step_of_code(factor->secret, plain_code(code), now);
    if (!step) throw wrong_code();
    factor->added_at = now;
    factor->last_step = *step;
    store::save_second_factor(db, user.id, *factor);
    store::audit(db, {now, user, "add_second_factor", {}, user.name});
    codes = make_recovery_codes(db, user.id);
  };
  co_await accounts_.end_other_sign_ins(sign_in, add);
  co_return codes;
}

Task<SecondFactors::RecoveryCodes> SecondFactors::renew_recovery_codes(UserId user,
                                                                       std::string code) {
  Task<> checking = require_second_factor(store_, clock_.now(), user, std::move(code));
  co_await std::move(checking);
  co_return co_await store_.write([&](Db& db) {
    require_in_force(db, user);
    return make_recovery_codes(db, user);
  });
}

Task<> SecondFactors::remove(User user, std::string code) {
  const Instant now = clock_.now();
  Task<> checking = require_second_factor(store_, now, user.id, std::move(code));
  co_await std::move(checking);
  co_await store_.write([&](Db& db) {
    require_in_force(db, user.id);
    store::delete_second_factor(db, user.id);
    store::audit(db, {now, user, "remove_second_factor", {}, user.name});
  });
}

}  // namespace hexmarch::server
