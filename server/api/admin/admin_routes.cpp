#include "accounts/links.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "base/crypto.hpp"
#include "store/admin.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_links_at_once = 500;

Json write_account(const User& user) {
  return {{"user", write_user(user)}, {"banned", user.deactivated == Deactivation::banned}};
}

Task<Reply> get_accounts(Services& services, Call call) {
  call.require_admin();
  call.allow_query({"name", "cursor", "limit"});
  const int limit = fetch_limit_of(call, 500);
  std::vector<User> users = co_await services.store.read([&](Db& db) {
    return store::list_users(db, call.query("name").value_or(""), call.query("cursor").value_or(""),
                             limit);
  });
  co_return json_reply(write_page("users", std::move(users), limit, write_account, &User::name));
}

/// Each has no password until its player sets one, and so counts as a guest.
Json make_accounts(Db& db, const Call& call, const std::string& public_url, Instant now) {
  const Body body(call, {"names"});
  const bool repeated =
      store::claim_request_key(db, call.request_key(body.json().dump()), "", now).has_value();
  Json made = Json::array();
  for (const Reader& name : body["names"].items(max_links_at_once)) {
    User user{.id = random_id(), .name = read_line(name, max_name_length), .kind = UserKind::guest};
    if (repeated) {
      user = store::require_user(db, store::find_user_named(db, user.name).value_or(user).id);
    } else {
      require_free_name(db, user);
      store::add_user(db, user, now);
      store::mark_made_by_admin(db, user.id);
    }
    store::audit(db, {now, call.user(), repeated ? "make_link" : "create_user", {}, user.name});
    const std::string token = grant_link(db, user.id, LinkPurpose::sign_in, now);
    made.push_back({{"user", write_user(user)}, {"link", url_of_link(public_url, token)}});
  }
  return {{"users", std::move(made)}};
}

Task<Reply> post_accounts(Services& services, Call call) {
  call.require_admin();
  const Instant now = services.clock.now();
  const Json made = co_await services.store.write(
      [&](Db& db) { return make_accounts(db, call, services.public_url, now); });
  co_return json_reply(made, 201);
}

void edit_account(Db& db, User& user, const Reader& body, const User& admin, Instant now) {
  const User before = user;
  if (const auto banned = body.find("banned")) {
    user.deactivated = banned->boolean() ? std::optional(Deactivation::banned) : std::nullopt;
  }
  if (const auto is_admin = body.find("admin")) user.admin = is_admin->boolean();
  if (user.id == admin.id && user != before) {
    throw Refusal(HttpStatus::conflict, "own_account", Text("server.admin.ownAccount"));
  }
  if (user.deactivated != before.deactivated) {
    store::audit(db, {now, admin, user.deactivated ? "ban" : "unban", {}, user.name});
  }
  if (user.admin != before.admin) {
    store::audit(db, {now, admin, user.admin ? "make_admin" : "unmake_admin", {}, user.name});
  }
}

Task<Reply> patch_account(Services& services, Call call) {
  call.require_admin();
  const Body body(call, {"banned", "admin"});
  const Instant now = services.clock.now();
  const std::function edit = [&](Db& db, User& user) {
    edit_account(db, user, body, call.user(), now);
  };
  const User user = co_await services.accounts.change(call.path("id"), edit);
  co_await services.games.refresh_user(user, call.user());

  // A banned user must not play on through its bot accounts.
  const auto bots =
      co_await services.store.read([&](Db& db) { return store::find_bots_of(db, user.id); });
  const std::function follow = [&](Db& /*db*/, User& bot) { bot.deactivated = user.deactivated; };
  for (const User& bot : bots) {
    if (!body.find("banned") || bot.deactivated == user.deactivated) continue;
    const User changed = co_await services.accounts.change(bot.id, follow);
    co_await services.games.refresh_user(changed, call.user());
  }
  co_return json_reply(write_account(user));
}

Task<Reply> post_account_link(Services& services, Call call) {
  call.require_admin();
  const Body body(call, {"purpose"});
  constexpr auto purposes = std::to_array<std::string_view>({"sign_in", "reset"});
  const LinkPurpose purpose =
      body["purpose"].choice(purposes) == 0 ? LinkPurpose::sign_in : LinkPurpose::reset;
  const Instant now = services.clock.now();
  const std::string token = co_await services.store.write([&](Db& db) {
    const User user = store::require_user(db, call.path("id"));
    if (user.kind == UserKind::bot) {
      throw Refusal(HttpStatus::conflict, "is_a_bot", Text("server.admin.isABot"));
    }
    store::audit(db, {now, call.user(), "make_link", {}, user.name});
    return grant_link(db, user.id, purpose, now);
  });
  const Json link{{"link", url_of_link(services.public_url, token)}};
  co_return json_reply(link, 201);
}

Task<Reply> post_invitations(Services& services, Call call) {
  call.require_admin();
  const Body body(call, {"count"});
  const int count = body.find("count") ? body["count"].integer(1, max_links_at_once) : 1;
  const Instant now = services.clock.now();
  co_return co_await services.store.write([&](Db& db) {
    store::audit(db, {now, call.user(), "invite", {}, std::to_string(count)});
    Json links = Json::array();
    while (std::ssize(links) < count) {
      const std::string token = grant_link(db, std::nullopt, LinkPurpose::invitation, now);
      links.push_back(url_of_link(services.public_url, token));
    }
    return json_reply({{"links", std::move(links)}}, 201);
  });
}

Reply site_reply(const Site& site) {
  return json_reply({{"sign_up", name_in(sign_up_names, site.sign_up)},
                     {"notice", site.notice},
                     {"notice_number", site.notice_number},
                     {"version", HEXMARCH_VERSION}});
}

Task<Reply> get_site(Services& services, Call /*call*/) {
  const Site site = co_await services.store.read([&](Db& db) { return store::load_site(db); });
  co_return site_reply(site);
}

Task<Reply> patch_site(Services& services, Call call) {
  call.require_admin();
  const Body body(call, {"sign_up", "notice"});
  const Instant now = services.clock.now();
  const Site changed = co_await services.store.write([&](Db& db) {
    Site site = store::load_site(db);
    if (const auto sign_up = body.find("sign_up")) {
      site.sign_up = static_cast<SignUp>(sign_up->choice(sign_up_names));
      store::audit(db, {now, call.user(), "set_sign_up", {}, sign_up->text()});
    }
    if (const auto notice = body.find("notice")) {
      site.notice = read_text(*notice, 500);
      ++site.notice_number;
      store::audit(db, {now, call.user(), "post_notice", {}, site.notice});
    }
    store::save_site(db, site);
    return site;
  });
  services.sockets.tell_all(share(R"({"type":"site"})"));
  co_return site_reply(changed);
}

Task<Reply> get_audit(Services& services, Call call) {
  call.require_admin();
  call.allow_query({"cursor", "limit"});
  const int limit = fetch_limit_of(call, 500);
  const auto before = numbered_cursor_of(call);
  std::vector<AuditEntry> entries =
      co_await services.store.read([&](Db& db) { return store::load_audit(db, before, limit); });
  const auto write_one = [](const AuditEntry& entry) {
    return Json{{"at", format_time(entry.at)},
                {"admin", write_user(entry.admin)},
                {"act", entry.act},
                {"game", or_null(entry.game)},
                {"game_name", or_null(entry.game_name)},
                {"detail", entry.detail}};
  };
  const auto cursor_of = [](const AuditEntry& entry) { return std::to_string(entry.number); };
  co_return json_reply(write_page("entries", std::move(entries), limit, write_one, cursor_of));
}

}  // namespace

Routes admin_routes() {
  return {
      {"GET", "/admin/users", get_accounts},
      {"POST", "/admin/users", post_accounts},
      {"PATCH", "/admin/users/{id}", patch_account},
      {"POST", "/admin/users/{id}/link", post_account_link},
      {"POST", "/admin/invitations", post_invitations},
      {"GET", "/site", get_site},
      {"PATCH", "/site", patch_site},
      {"GET", "/admin/audit", get_audit},
  };
}

}  // namespace hexmarch::server
