#include "accounts/second_factors.hpp"
#include "accounts/totp.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/http/limits.hpp"
#include "api/routes.hpp"
#include "base/qr_code.hpp"

namespace hexmarch::server {
namespace {

std::string require_code(const Reader& body) {
  const std::optional<std::string> code = read_code(body);
  if (!code) throw InvalidJson("code", Text("server.input.required"));
  return *code;
}

/// The body's code, once its password has proved right.
Task<std::string> code_beside_password(const Call& call, Limits& limits, Accounts& accounts) {
  const Body body(call, {"password", "code"});
  const std::string code = require_code(body);
  co_await confirm_password(limits, accounts, call.user(), body);
  co_return code;
}

Task<Reply> get_second_factor(Call call, SecondFactors& factors) {
  const UserId& user = call.user().id;
  const SecondFactorStatus status = co_await factors.status_of(user);
  co_return json_reply(write_second_factor(status));
}

Task<Reply> post_second_factor(Call call, Limits& limits, Accounts& accounts,
                               SecondFactors& factors) {
  call.require_admin();
  const User& user = call.user();
  const Body body(call, {"password"});
  require_has_password(user);
  co_await confirm_password(limits, accounts, user, body);
  const std::string secret = co_await factors.begin(user.id);
  // The host tells two servers apart in one app. A colon would end the issuer's name.
  std::string account =
      user.name + "@" + std::string(call.request.header("host").value_or("").substr(0, 100));
  std::ranges::replace(account, ':', ' ');
  const std::string uri = totp_uri(secret, account);
  const Json offer{{"secret", to_base32(secret)}, {"uri", uri}, {"qr_code", make_qr_code(uri)}};
  co_return json_reply(offer);
}

Task<Reply> put_second_factor(Call call, Limits& limits, SecondFactors& factors) {
  call.require_admin();
  const std::string code = require_code(Body(call, {"code"}));
  limits.spend(Rate::password_tries, call.user().id);
  const auto codes = co_await factors.confirm(*call.sign_in, code);
  const Json json{{"recovery_codes", codes}};
  co_return json_reply(json);
}

Task<Reply> post_recovery_codes(Call call, Limits& limits, Accounts& accounts,
                                SecondFactors& factors) {
  const User& user = call.user();
  const std::string code = co_await code_beside_password(call, limits, accounts);
  const auto codes = co_await factors.renew_recovery_codes(user.id, code);
  const Json json{{"recovery_codes", codes}};
  co_return json_reply(json);
}

Task<Reply> delete_second_factor(Call call, Limits& limits, Accounts& accounts,
                                 SecondFactors& factors) {
  const User& user = call.user();
  const std::string code = co_await code_beside_password(call, limits, accounts);
  co_await factors.remove(user, code);
  co_return no_content();
}

}  // namespace

Routes second_factor_routes() {
  return {
      {"GET", "/me/second-factor", get_second_factor},
      {"POST", "/me/second-factor", post_second_factor},
      {"PUT", "/me/second-factor", put_second_factor},
      {"DELETE", "/me/second-factor", delete_second_factor},
      {"POST", "/me/second-factor/recovery-codes", post_recovery_codes},
  };
}

}  // namespace hexmarch::server
