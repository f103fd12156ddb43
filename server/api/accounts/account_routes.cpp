#include "accounts/links.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/routes.hpp"
#include "base/text.hpp"
#include "hexmarch/json/map.hpp"
#include "store/admin.hpp"
#include "store/sign_ins.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_bots_per_user = 50;

NewAccount read_new_account(const Call& call) {
  const Body body(call, {"name", "password", "guest", "bot"});
  NewAccount account{.name = read_name(body), .password = read_password(body)};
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

void require_room_for(Db& db, const NewAccount& account, std::optional<int> bot_quota) {
  if (!account.owner) return require_sign_up_open(db, false);
  if (!bot_quota || std::ssize(store::find_bots_of(db, *account.owner)) < *bot_quota) return;
  throw Refusal(HttpStatus::conflict, "too_many_bots", Text("server.accounts.tooManyBots"));
}

Task<Reply> post_user(Services& services, Call call) {
  NewAccount account = read_new_account(call);
  const bool by_admin = call.sign_in && call.user().admin;
  if (!by_admin) {
    services.limits.spend(Rate::sign_ups, call.request.address);
    const std::optional<int> quota = services.limits.quota(max_bots_per_user);
    co_await services.store.read([&](Db& db) { require_room_for(db, account, quota); });
  }
  const Device device = device_of(call);
  const NewSignIn signed_in = co_await services.accounts.create(std::move(account), device);
  if (by_admin) {
    const AuditEntry entry{
        services.clock.now(), call.user(), "create_user", {}, signed_in.user.name};
    co_await services.store.write([&](Db& db) {
      store::audit(db, entry);
      store::mark_made_by_admin(db, signed_in.user.id);
    });
  }
  co_return sign_in_reply(services, call, signed_in, 201);
}

Task<Reply> post_login(Services& services, Call call) {
  const Body body(call, {"name", "password"});
  // A name that looks empty can no longer be taken, but may have been.
  const std::string name =
      body["name"].blame([&] { return single_line(body["name"].text(), 200); });
  const std::string password = read_text(body["password"], 1000);
  services.limits.spend(Rate::sign_ins, call.request.address);
  services.limits.spend(Rate::password_tries, call.request.address + " " + fold_case(name));
  const Device device = device_of(call);
  const NewSignIn signed_in = co_await services.accounts.sign_in(name, password, device);
  co_return sign_in_reply(services, call, signed_in, 200);
}

Task<Reply> post_logout(Services& services, Call call) {
  if (call.sign_in) co_await services.accounts.sign_out(call.sign_in->token_hash);
  co_return with_cookie(no_content(), services, call, "");
}

Task<Reply> post_link_inspection(Services& services, Call call) {
  const Body body(call, {"token"});
  const std::string& token = body["token"].text();
  services.limits.spend(Rate::sign_ins, call.request.address);
  const Instant now = services.clock.now();
  co_return co_await services.store.read([&](Db& db) {
    const Link link = require_link(db, token, now);
    if (link.purpose == LinkPurpose::invitation) require_sign_up_open(db, true);
    return json_reply(
        {{"purpose", name_in(link_purpose_names, link.purpose)},
         {"name", link.user ? Json(store::require_user(db, *link.user).name) : Json()}});
  });
}

Task<Reply> post_link_redemption(Services& services, Call call) {
  const Body body(call, {"token", "name", "password"});
  const LinkUse use{body["token"].text(), read_name(body), read_password(body)};
  services.limits.spend(Rate::sign_ins, call.request.address);
  const Device device = device_of(call);
  const NewSignIn signed_in = co_await services.accounts.redeem(use, device);
  co_await services.games.refresh_user(signed_in.user);
  co_return sign_in_reply(services, call, signed_in, 200);
}

Task<Reply> get_me(Services& /*services*/, Call call) {
  const Json me{{"user", write_user(call.user())}};
  co_return json_reply(me);
}

Task<Reply> patch_me(Services& services, Call call) {
  const User& guest = call.user();
  const Body body(call, {"name", "password"});
  const auto name = read_name(body);
  const auto password = read_password(body);
  services.limits.spend(Rate::sign_ins, call.request.address);
  const User user = co_await services.accounts.change_guest(guest, name, password);
  co_await services.games.refresh_user(user);
  const Json me{{"user", write_user(user)}};
  co_return json_reply(me);
}

Task<Reply> put_password(Services& services, Call call) {
  const User& user = call.user();
  const Body body(call, {"current", "password"});
  const std::string current = read_text(body["current"], 1000);
  const std::optional<std::string> password = read_password(body);
  if (!password) throw InvalidJson("password", Text("server.input.required"));
  if (user.kind != UserKind::person) {
    throw Refusal(HttpStatus::conflict, "no_password", Text("server.accounts.noPassword"));
  }
  services.limits.spend(Rate::password_tries, user.id);
  co_await services.accounts.require_password(user.id, current);
  co_await services.accounts.change_password(*call.sign_in, *password);
  co_return no_content();
}

Task<std::vector<store::ListedSignIn>> sign_ins_of(Services& services, const Call& call) {
  const UserId& user = call.user().id;
  const Instant now = services.clock.now();
  co_return co_await services.store.read(
      [&](Db& db) { return store::list_sign_ins(db, user, now); });
}

Task<Reply> get_sign_ins(Services& services, Call call) {
  const auto sign_ins = co_await sign_ins_of(services, call);
  const auto write_one = [&](const store::ListedSignIn& one) {
    return write_sign_in(one, *call.sign_in);
  };
  const Json list{{"sign_ins", write_each(sign_ins, write_one)}};
  co_return json_reply(list);
}

Task<Reply> delete_sign_in(Services& services, Call call) {
  const auto sign_ins = co_await sign_ins_of(services, call);
  for (const store::ListedSignIn& sign_in : sign_ins) {
    if (id_of(sign_in) == call.path("id")) co_await services.accounts.sign_out(sign_in.token_hash);
  }
  co_return no_content();
}

Task<Reply> get_bots(Services& services, Call call) {
  const UserId& owner = call.user().id;
  const auto bots =
      co_await services.store.read([&](Db& db) { return store::find_bots_of(db, owner); });
  const Json list{{"bots", write_each(bots, write_user)}};
  co_return json_reply(list);
}

Task<Reply> post_bot_token(Services& services, Call call) {
  const UserId bot = call.path("id");
  const NewSignIn signed_in = co_await services.accounts.replace_bot_token(call.user(), bot);
  co_return sign_in_reply(services, call, signed_in, 200);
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
