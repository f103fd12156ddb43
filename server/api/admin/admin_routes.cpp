#include "accounts/administration.hpp"
#include "accounts/links.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/http/event_sockets.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "base/crypto.hpp"
#include "game/games.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_links_at_once = 500;

Json write_account(const User& user) {
  return {{"user", write_user(user)}, {"banned", user.deactivated == Deactivation::banned}};
}

Task<Reply> get_accounts(Call call, Administration& administration) {
  call.require_admin();
  call.allow_query({"name", "cursor", "limit"});
  const int limit = fetch_limit_of(call, 500);
  const std::string part = call.query("name").value_or("");
  const std::string after = call.query("cursor").value_or("");
  std::vector<User> users = co_await administration.list_users(part, after, limit);
  co_return json_reply(write_page("users", std::move(users), limit, write_account, &User::name));
}

Task<Reply> post_accounts(Call call, Administration& administration) {
  call.require_admin();
  const Body body(call, {"names"});
  std::vector<std::string> names;
  for (const Reader& name : body["names"].items(max_links_at_once))
    names.push_back(read_line(name, max_name_length));
  const auto key = call.request_key(body.json().dump());
  const auto made = co_await administration.make_accounts(call.user(), names, key);
  const auto write_one = [](const AccountWithLink& one) {
    return Json{{"user", write_user(one.user)}, {"link", one.link}};
  };
  const Json list{{"users", write_each(made, write_one)}};
  co_return json_reply(list, 201);
}

Task<Reply> patch_account(Call call, Administration& administration, Games& games) {
  call.require_admin();
  const Body body(call, {"banned", "admin"});
  AccountEdit edit;
  if (const auto banned = body.find("banned")) edit.banned = banned->boolean();
  if (const auto is_admin = body.find("admin")) edit.admin = is_admin->boolean();
  const auto changed = co_await administration.edit_account(call.user(), call.path("id"), edit);
  for (const User& user : changed) co_await games.refresh_user(user, call.user());
  co_return json_reply(write_account(changed.front()));
}

Task<Reply> post_account_link(Call call, Administration& administration) {
  call.require_admin();
  const Body body(call, {"purpose"});
  constexpr auto purposes = std::to_array<std::string_view>({"sign_in", "reset"});
  const LinkPurpose purpose =
      body["purpose"].choice(purposes) == 0 ? LinkPurpose::sign_in : LinkPurpose::reset;
  const std::string url = co_await administration.make_link(call.user(), call.path("id"), purpose);
  const Json link{{"link", url}};
  co_return json_reply(link, 201);
}

Task<Reply> post_invitations(Call call, Administration& administration) {
  call.require_admin();
  const Body body(call, {"count"});
  const int count = body.find("count") ? body["count"].integer(1, max_links_at_once) : 1;
  const auto links = co_await administration.make_invitations(call.user(), count);
  const Json list{{"links", links}};
  co_return json_reply(list, 201);
}

Reply site_reply(const Site& site) {
  return json_reply({{"sign_up", name_in(sign_up_names, site.sign_up)},
                     {"notice", site.notice},
                     {"notice_number", site.notice_number},
                     {"version", HEXMARCH_VERSION}});
}

Task<Reply> get_site(Call /*call*/, Administration& administration) {
  const Site site = co_await administration.site();
  co_return site_reply(site);
}

Task<Reply> patch_site(Call call, EventSockets& sockets, Administration& administration) {
  call.require_admin();
  const Body body(call, {"sign_up", "notice"});
  SiteEdit edit;
  if (const auto sign_up = body.find("sign_up"))
    edit.sign_up = static_cast<SignUp>(sign_up->choice(sign_up_names));
  if (const auto notice = body.find("notice")) edit.notice = read_text(*notice, 500);
  const Site changed = co_await administration.edit_site(call.user(), edit);
  sockets.tell_all(share(R"({"type":"site"})"));
  co_return site_reply(changed);
}

Task<Reply> get_audit(Call call, Administration& administration) {
  call.require_admin();
  call.allow_query({"cursor", "limit"});
  const int limit = fetch_limit_of(call, 500);
  const auto before = numbered_cursor_of(call);
  std::vector<AuditEntry> entries = co_await administration.audit_log(before, limit);
  const auto write_one = [](const AuditEntry& entry) {
    return Json{{"at", format_time(entry.at)},
                {"admin", write_user(entry.admin)},
                {"act", entry.act},
                {"game", or_null(entry.game)},
                {"game_name", or_null(entry.game_name)},
                {"detail", entry.detail}};
  };
  co_return json_reply(write_numbered_page("entries", std::move(entries), limit, write_one));
}

}  // namespace

Routes admin_routes() {
  return {
      {"GET", "/admin/users", get_accounts, small_body, Priority::admin},
      {"POST", "/admin/users", post_accounts, small_body, Priority::admin},
      {"PATCH", "/admin/users/{id}", patch_account, small_body, Priority::admin},
      {"POST", "/admin/users/{id}/link", post_account_link, small_body, Priority::admin},
      {"POST", "/admin/invitations", post_invitations, small_body, Priority::admin},
      {"GET", "/site", get_site},
      {"PATCH", "/site", patch_site},
      {"GET", "/admin/audit", get_audit, small_body, Priority::admin},
  };
}

}  // namespace hexmarch::server
