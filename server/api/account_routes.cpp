#include "api/routes.hpp"
#include "api/wire.hpp"
#include "base/text.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_bots_per_user = 50;
constexpr int max_programs_per_user = 50;

Reply with_cookie(Reply reply, const Services& services, const Call& call,
                  const std::string& token) {
  // Over plain HTTP, as on a local network, a browser would drop a Secure cookie.
  const bool secure =
      call.request.header("origin").value_or(services.public_url).starts_with("https:");
  const auto age = token.empty() ? 0 : std::chrono::seconds(sign_in_lifetime).count();
  return std::move(reply).with(
      "Set-Cookie", std::string(cookie_name) + "=" + token + "; Path=/; HttpOnly; SameSite=Lax" +
                        "; Max-Age=" + std::to_string(age) + (secure ? "; Secure" : ""));
}

Json write_granted(const Granted& granted) {
  return {{"user", write_user(granted.user)}, {"token", granted.token}};
}

std::optional<std::string> read_optional(const Reader& body, const char* name,
                                         std::string (*tidy)(std::string_view)) {
  const auto member = body.find(name);
  if (!member) return std::nullopt;
  return member->blame([&] { return tidy(member->text()); });
}

NewAccount read_new_account(const Call& call) {
  const Json json = call.body();
  const Reader body(json);
  body.allow_only({"name", "password", "guest", "bot"});
  NewAccount account{.name = read_optional(body, "name", tidy_name),
                     .password = read_optional(body, "password", tidy_password)};
  if (body.flag("guest")) account.kind = UserKind::guest;
  if (body.flag("bot")) {
    if (body.flag("guest")) body["bot"].fail("cannot go with guest");
    if (call.user().owner) throw Refusal(Why::forbidden, "not_allowed", "A bot cannot make bots.");
    account.kind = UserKind::bot;
    account.owner = call.user().id;
  }
  if (account.kind != UserKind::guest && !account.name) throw InvalidJson("name", "is required");
  if ((account.kind == UserKind::person) != account.password.has_value()) {
    throw InvalidJson("password", account.password ? "is not for guests or bots" : "is required");
  }

  // A repeat is checked against the password's slow hash; a quick one of it must not be stored.
  account.receipt = call.receipt(account.name.value_or("") + "/" +
                                 std::string(name_in(user_kind_names, account.kind)));
  if (account.receipt && account.kind == UserKind::guest &&
      call.request.header("idempotency-key")->size() < 16) {
    throw InvalidInput("a guest's Idempotency-Key opens the account, so it needs 16 characters");
  }
  return account;
}

Task<Reply> post_user(Services& services, Call call) {
  NewAccount account = read_new_account(call);
  services.limits.spend(Rate::sign_ups, call.request.address);
  if (account.owner && services.limits.quota(max_bots_per_user) && !call.user().admin) {
    const auto bots = co_await services.store.read(
        [&](Db& db) { return store::find_bots_of(db, *account.owner); });
    if (std::ssize(bots) >= max_bots_per_user) {
      throw Refusal(Why::conflict, "too_many_bots", "You have 50 bot accounts, which is the most.");
    }
  }
  const Granted granted = co_await services.accounts.create(std::move(account));
  Reply reply = json_reply(write_granted(granted), 201);
  if (granted.user.kind == UserKind::bot) co_return reply;
  co_return with_cookie(std::move(reply), services, call, granted.token);
}

Task<Reply> post_login(Services& services, Call call) {
  const Json json = call.body();
  const Reader body(json);
  body.allow_only({"name", "password"});
  const std::string name = read_line(body["name"], 200);
  const std::string password = read_text(body["password"], 1000);
  services.limits.spend(Rate::sign_ins, call.request.address);
  services.limits.spend(Rate::password_tries, call.request.address + " " + fold_case(name));
  const Granted granted = co_await services.accounts.sign_in(name, password);
  co_return with_cookie(json_reply(write_granted(granted)), services, call, granted.token);
}

Task<Reply> post_logout(Services& services, Call call) {
  if (call.sign_in) co_await services.accounts.sign_out(call.sign_in->token_hash);
  co_return with_cookie(no_content(), services, call, "");
}

Task<Reply> get_me(Services& /*services*/, Call call) {
  const Json me{{"user", write_user(call.user())}};
  co_return json_reply(me);
}

Task<Reply> patch_me(Services& services, Call call) {
  const User& guest = call.user();
  const Json json = call.body();
  const Reader body(json);
  body.allow_only({"name", "password"});
  const auto name = read_optional(body, "name", tidy_name);
  const auto password = read_optional(body, "password", tidy_password);
  services.limits.spend(Rate::sign_ins, call.request.address);
  const User user = co_await services.accounts.change_guest(guest, name, password);
  co_await services.games.refresh_user(user);
  const Json me{{"user", write_user(user)}};
  co_return json_reply(me);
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
  const Granted granted = co_await services.accounts.replace_bot_token(call.user(), bot);
  co_return json_reply(write_granted(granted));
}

Reply settings_reply(const std::string& stored) {
  Json settings{{"auto_confirm", false}, {"patterns", false}, {"theme", "system"}};
  settings.update(Json::parse(stored));
  return json_reply(settings);
}

Task<Reply> get_settings(Services& services, Call call) {
  const UserId& user = call.user().id;
  const std::string stored =
      co_await services.store.read([&](Db& db) { return store::load_settings(db, user); });
  co_return settings_reply(stored);
}

std::string read_settings(const Json& json) {
  constexpr auto themes = std::to_array<std::string_view>({"system", "light", "dark"});
  const Reader body(json);
  body.allow_only({"auto_confirm", "patterns", "theme"});
  Json changes = Json::object();
  for (const auto& [name, value] : body.members()) {
    changes[name] = name == "theme" ? Json(themes.at(value.choice(themes))) : Json(value.boolean());
  }
  return changes.dump();
}

Task<Reply> patch_settings(Services& services, Call call) {
  const UserId& user = call.user().id;
  const std::string changes = read_settings(call.body());
  const std::string stored = co_await services.store.write(
      [&](Db& db) { return store::merge_settings(db, user, changes); });
  co_return settings_reply(stored);
}

Json write_program(const store::Program& program) {
  return {{"name", program.name}, {"source", program.source}};
}

std::string program_name_of(const Call& call) {
  try {
    return tidy_line(call.path("name"), 40);
  } catch (const InvalidInput& invalid) {
    throw InvalidJson("name", invalid.what());
  }
}

Task<Reply> get_programs(Services& services, Call call) {
  const UserId& user = call.user().id;
  const auto programs =
      co_await services.store.read([&](Db& db) { return store::load_programs(db, user); });
  const Json list{{"programs", write_each(programs, write_program)}};
  co_return json_reply(list);
}

Task<Reply> put_program(Services& services, Call call) {
  const UserId& user = call.user().id;
  const Json json = call.body();
  const Reader body(json);
  body.allow_only({"source"});
  const store::Program program{program_name_of(call), read_text(body["source"], 20'000)};
  co_await services.store.write([&](Db& db) {
    store::save_program(db, user, program);
    if (store::count_programs(db, user) <= max_programs_per_user) return;
    throw Refusal(Why::conflict, "too_many_programs", "You have 50 programs. Delete one first.");
  });
  co_return json_reply(write_program(program));
}

Task<Reply> delete_program(Services& services, Call call) {
  const UserId& user = call.user().id;
  const std::string name = program_name_of(call);
  co_await services.store.write([&](Db& db) { store::delete_program(db, user, name); });
  co_return no_content();
}

}  // namespace

Routes account_routes() {
  return {
      {"POST", "/users", post_user},
      {"POST", "/login", post_login},
      {"POST", "/logout", post_logout},
      {"GET", "/me", get_me},
      {"PATCH", "/me", patch_me},
      {"GET", "/me/bots", get_bots},
      {"POST", "/me/bots/{id}/token", post_bot_token},
      {"GET", "/me/settings", get_settings},
      {"PATCH", "/me/settings", patch_settings},
      {"GET", "/me/programs", get_programs},
      {"PUT", "/me/programs/{name}", put_program},
      {"DELETE", "/me/programs/{name}", delete_program},
  };
}

}  // namespace hexmarch::server
