#include "accounts/administration.hpp"

#include "accounts/links.hpp"
#include "accounts/names.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "store/admin.hpp"
#include "store/request_keys.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

void apply_edit(Db& db, User& user, AccountEdit edit, const User& admin, Instant now) {
  const User before = user;
  if (edit.banned)
    user.deactivated = *edit.banned ? std::optional(Deactivation::banned) : std::nullopt;
  user.admin = edit.admin.value_or(user.admin);
  if (user.id == admin.id && user != before)
    throw Refusal(HttpStatus::conflict, "own_account", Text("server.admin.ownAccount"));
  if (user.deactivated != before.deactivated)
    store::audit(db, {now, admin, user.deactivated ? "ban" : "unban", {}, user.name});
  if (user.admin != before.admin)
    store::audit(db, {now, admin, user.admin ? "make_admin" : "unmake_admin", {}, user.name});
}

}  // namespace

Task<std::vector<User>> Administration::list_users(const std::string& part,
                                                   const std::string& after, int limit) {
  co_return co_await store_.read([&](Db& db) { return store::list_users(db, part, after, limit); });
}

Task<std::optional<User>> Administration::find_active_user(const std::string& name) {
  co_return co_await store_.read([&](Db& db) {
    const std::optional<User> user = store::find_user_named(db, name);
    return user && !user->deactivated ? user : std::nullopt;
  });
}

Task<std::vector<AccountWithLink>> Administration::make_accounts(
    const User& admin, const std::vector<std::string>& names,
    const std::optional<IdempotencyKey>& key) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    const bool repeated = store::claim_request_key(db, key, "", now).has_value();
    std::vector<AccountWithLink> made;
    for (const std::string& name : names) {
      User user{.id = random_id(), .name = name, .kind = UserKind::guest};
      if (repeated) {
        user = store::require_user(db, store::find_user_named(db, name).value_or(user).id);
      } else {
        require_free_name(db, user);
        store::add_user(db, user, now);
        store::mark_made_by_admin(db, user.id);
      }
      store::audit(db, {now, admin, repeated ? "make_link" : "create_user", {}, user.name});
      made.push_back(
          {user, url_of_link(public_url_, grant_link(db, user.id, LinkPurpose::sign_in, now))});
    }
    return made;
  });
}

Task<> Administration::note_account_made(const User& admin, const User& made) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    store::audit(db, {now, admin, "create_user", {}, made.name});
    store::mark_made_by_admin(db, made.id);
  });
}

Task<std::vector<User>> Administration::edit_account(const User& admin, const UserId& id,
                                                     AccountEdit edit) {
  const Instant now = clock_.now();
  const std::function change = [&](Db& db, User& user) { apply_edit(db, user, edit, admin, now); };
  std::vector<User> changed;
  changed.push_back(co_await accounts_.change(id, change));
  if (!edit.banned) co_return changed;

  const std::optional<Deactivation> deactivated = changed.front().deactivated;
  const std::function follow = [&](User& bot) { bot.deactivated = deactivated; };
  const std::vector<User> bots = co_await accounts_.bots_of(id);
  for (const User& bot : bots) {
    if (bot.deactivated != deactivated)
      changed.push_back(co_await accounts_.change(bot.id, follow));
  }
  co_return changed;
}

Task<std::string> Administration::make_link(const User& admin, const UserId& id,
                                            LinkPurpose purpose) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    const User user = store::require_user(db, id);
    if (user.kind == UserKind::bot)
      throw Refusal(HttpStatus::conflict, "is_a_bot", Text("server.admin.isABot"));
    store::audit(db, {now, admin, "make_link", {}, user.name});
    return url_of_link(public_url_, grant_link(db, user.id, purpose, now));
  });
}

Task<std::vector<std::string>> Administration::make_invitations(const User& admin, int count) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    store::audit(db, {now, admin, "invite", {}, std::to_string(count)});
    std::vector<std::string> links;
    while (std::ssize(links) < count)
      links.push_back(
          url_of_link(public_url_, grant_link(db, std::nullopt, LinkPurpose::invitation, now)));
    return links;
  });
}

Task<Site> Administration::site() {
  co_return co_await store_.read([&](Db& db) { return store::load_site(db); });
}

Task<Site> Administration::edit_site(const User& admin, const SiteEdit& edit) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    Site site = store::load_site(db);
    if (edit.sign_up) {
      site.sign_up = *edit.sign_up;
      store::audit(
          db, {now, admin, "set_sign_up", {}, std::string(name_in(sign_up_names, site.sign_up))});
    }
    if (edit.notice) {
      site.notice = *edit.notice;
      ++site.notice_number;
      store::audit(db, {now, admin, "post_notice", {}, site.notice});
    }
    store::save_site(db, site);
    return site;
  });
}

Task<std::vector<AuditEntry>> Administration::audit_log(std::optional<std::int64_t> before,
                                                        int limit) {
  co_return co_await store_.read([&](Db& db) { return store::load_audit(db, before, limit); });
}

Task<std::vector<SharedAddress>> Administration::shared_addresses() {
  co_return co_await store_.read([&](Db& db) { return store::find_shared_addresses(db, 200); });
}

}  // namespace hexmarch::server
