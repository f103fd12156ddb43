#include "accounts/accounts.hpp"
#include "accounts/administration.hpp"
#include "accounts/links.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/http/credentials.hpp"
#include "api/http/limits.hpp"
#include "api/routes.hpp"
#include "base/text.hpp"
#include "game/games.hpp"
#include "hexmarch/json/map.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_bots_per_user = 50;

NewAccount read_new_account(const Call& call) {
  const Body body(call, {"name", "password", "guest", "bot"});
  NewAccount account{
      .name = read_name(body), .password = read_password(body), .language = call.language()};
  if (body.flag("guest")) account.kind = UserKind::guest;
  if (body.flag("bot")) {
    if (body.flag("guest")) body["bot"].fail(Text("server.accounts.botWithGuest"));
    if (call.user().owner)
      throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.accounts.botMakesBot"));
    account.kind = UserKind::bot;
    account.owner = call.user().id;
  }
  if (account.kind != UserKind::guest && !account.name)
    throw InvalidJson("name", Text("server.input.required"));
  if ((account.kind == UserKind::person) != account.password.has_value()) {
    throw InvalidJson("password", account.password ? Text("server.accounts.passwordNotAllowed")
                                                   : Text("server.input.required"));
  }

  // A repeat is checked against the password's slow hash; a quick one of it must not be stored.
  account.request_key = call.request_key(account.name.value_or("") + "/" +
                                         std::string(name_in(user_kind_names, account.kind)));
  if (account.request_key && account.kind == UserKind::guest &&
      call.request.header("idempotency-key")->size() < 16) {
    throw InvalidInput(Text("server.accounts.guestKeyTooShort"));
  }
  return account;
}

Task<Reply> post_user(Call call, Limits& limits, Credentials& credentials, Accounts& accounts,
                      Administration& administration) {
  NewAccount account = read_new_account(call);
  const bool by_admin = call.sign_in && call.user().admin;
  if (!by_admin) {
    limits.spend(Rate::sign_ups, call.request.address);
    const std::optional<int> quota = limits.quota(max_bots_per_user);
    co_await accounts.require_room_for(account, quota);
  }
  const Device device = device_of(call);
  const NewSignIn signed_in = co_await accounts.create(std::move(account), device);
  if (by_admin) co_await administration.note_account_made(call.user(), signed_in.user);
  co_return sign_in_reply(credentials, call, signed_in, 201);
}

Task<Reply> post_login(Call call, Limits& limits, Credentials& credentials, Accounts& accounts) {
  const Body body(call, {"name", "password", "code"});
  // A name that looks empty can no longer be taken, but may have been.
  const std::string name =
      body["name"].blame([&] { return single_line(body["name"].text(), 200); });
  const std::string password = read_text(body["password"], 1000);
  limits.spend(Rate::sign_ins, call.request.address);
  limits.spend(Rate::password_tries, call.request.address + " " + fold_case(name));
  const Device device = device_of(call);
  const std::optional<std::string> code = read_code(body);
  const NewSignIn signed_in = co_await accounts.sign_in(name, password, code, device);
  co_return sign_in_reply(credentials, call, signed_in, 200);
}

Task<Reply> post_logout(Call call, Credentials& credentials, Accounts& accounts) {
  if (call.sign_in) co_await accounts.sign_out(call.sign_in->token_hash);
  co_return credentials.with_cookie(no_content(), call, "");
}

Task<Reply> post_link_inspection(Call call, Limits& limits, Accounts& accounts) {
  const Body body(call, {"token"});
  const std::string& token = body["token"].text();
  limits.spend(Rate::sign_ins, call.request.address);
  const LinkDetails link = co_await accounts.inspect_link(token);
  const Json details{{"purpose", name_in(link_purpose_names, link.purpose)},
                     {"name", or_null(link.name)}};
  co_return json_reply(details);
}

Task<Reply> post_link_redemption(Call call, Limits& limits, Credentials& credentials,
                                 Accounts& accounts, Games& games) {
  const Body body(call, {"token", "name", "password", "code"});
  const LinkUse use{body["token"].text(), read_name(body), read_password(body), read_code(body)};
  limits.spend(Rate::sign_ins, call.request.address);
  const Device device = device_of(call);
  const NewSignIn signed_in = co_await accounts.redeem(use, device);
  co_await games.refresh_user(signed_in.user);
  co_return sign_in_reply(credentials, call, signed_in, 200);
}

Task<Reply> get_me(Call call) { co_return json_reply(write_me(call.user())); }

Task<Reply> patch_me(Call call, Limits& limits, Accounts& accounts, Games& games) {
  const User& guest = call.user();
  const Body body(call, {"name", "password"});
  const auto name = read_name(body);
  const auto password = read_password(body);
  limits.spend(Rate::sign_ins, call.request.address);
  const User user = co_await accounts.change_guest(guest, name, password);
  co_await games.refresh_user(user);
  co_return json_reply(write_me(user));
}

Task<Reply> put_password(Call call, Limits& limits, Accounts& accounts) {
  const User& user = call.user();
  const Body body(call, {"current", "password"});
  const std::string current = read_text(body["current"], 1000);
  const std::optional<std::string> password = read_password(body);
  if (!password) throw InvalidJson("password", Text("server.input.required"));
  require_has_password(user);
  limits.spend(Rate::password_tries, user.id);
  co_await accounts.require_password(user.id, current);
  co_await accounts.change_password(*call.sign_in, *password);
  co_return no_content();
}

Task<Reply> get_sign_ins(Call call, Accounts& accounts) {
  const auto sign_ins = co_await accounts.sign_ins_of(call.user().id);
  const auto write_one = [&](const ListedSignIn& one) { return write_sign_in(one, *call.sign_in); };
  const Json list{{"sign_ins", write_each(sign_ins, write_one)}};
  co_return json_reply(list);
}

Task<Reply> delete_sign_in(Call call, Accounts& accounts) {
  const auto sign_ins = co_await accounts.sign_ins_of(call.user().id);
  for (const ListedSignIn& sign_in : sign_ins) {
    if (id_of(sign_in) == call.path("id")) co_await accounts.sign_out(sign_in.token_hash);
  }
  co_return no_content();
}

Task<Reply> get_bots(Call call, Accounts& accounts) {
  const UserId& owner = call.user().id;
  const auto bots = co_await accounts.bots_of(owner);
  const Json list{{"bots", write_each(bots, write_user)}};
  co_return json_reply(list);
}

Task<Reply> post_bot_token(Call call, Credentials& credentials, Accounts& accounts) {
  const UserId bot = call.path("id");
  const NewSignIn signed_in = co_await accounts.replace_bot_token(call.user(), bot);
  co_return sign_in_reply(credentials, call, signed_in, 200);
}

}  // namespace

Routes account_routes() {
  return {
      {"POST", "/users", post_user},
      {"POST", "/login", post_login},
      {"POST", "/logout", post_logout},
      {"POST", "/links/inspect", post_link_inspection},
      {"POST", "/links/redeem", post_link_redemption},
      {"GET", "/me", get_me},
      {"PATCH", "/me", patch_me},
      {"PUT", "/me/password", put_password},
      {"GET", "/me/sign-ins", get_sign_ins},
      {"DELETE", "/me/sign-ins/{id}", delete_sign_in},
      {"GET", "/me/bots", get_bots},
      {"POST", "/me/bots/{id}/token", post_bot_token},
  };
}

}  // namespace hexmarch::server
