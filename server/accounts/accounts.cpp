#include "accounts/accounts.hpp"

#include "accounts/links.hpp"
#include "accounts/second_factors.hpp"
#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "hexmarch/json/reader.hpp"
#include "store/admin.hpp"
#include "store/request_keys.hpp"
#include "store/sign_ins.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_known_sign_ins = 50'000;
constexpr const char* operator_id = "operator";

NewSignIn grant(Db& db, User user, const Device& device, Instant now) {
  if (user.deactivated)
    throw Refusal(HttpStatus::forbidden, "banned", Text("server.accounts.banned"));
  std::string token = random_token();
  SignIn sign_in{.user = user, .token_hash = sha256(token)};
  if (user.kind != UserKind::bot) sign_in.expires_at = now + sign_in_lifetime;
  store::add_sign_in(db, sign_in, device, now);
  if (user.kind != UserKind::bot) store::note_address(db, user.id, device.address, now);
  return {std::move(user), std::move(token)};
}

}  // namespace

Accounts::Accounts(Store& store, Clock& clock, const std::optional<std::string>& admin_token)
    : store_(store), clock_(clock) {
  if (!admin_token) return;
  admin_ =
      SignIn{.user = {.id = operator_id, .name = "Operator", .kind = UserKind::bot, .admin = true},
             .token_hash = sha256(*admin_token)};
}

Task<> Accounts::start() {
  cookie_name_ = co_await store_.write([&](Db& db) {
    store::refresh_lookalike_keys(db);
    return "hexmarch_" + store::load_instance_id(db);
  });
  if (!admin_) co_return;
  const Instant now = clock_.now();
  admin_->user = co_await store_.write([&](Db& db) {
    if (auto made = store::find_user(db, admin_->user.id)) return *made;
    User user = admin_->user;
    if (store::has_lookalike(db, user.name, user.id)) user.name = invent_name(db, user.name);
    store::add_user(db, user, now);
    return user;
  });
}

Task<std::optional<SignIn>> Accounts::identify(std::string token) {
  const std::string token_hash = sha256(token);
  if (admin_ && admin_->token_hash == token_hash) co_return admin_;

  std::optional<SignIn> sign_in;
  if (const auto known = known_.find(token_hash); known != known_.end()) {
    sign_in = known->second;
  } else {
    // What was read while its account changed may be out of date, so it is read again.
    for (bool is_stale = true; is_stale;) {
      const std::int64_t before = invalidations_;
      sign_in = co_await store_.read([&](Db& db) { return store::find_sign_in(db, token_hash); });
      const auto changed = sign_in ? changed_at_.find(sign_in->user.id) : changed_at_.end();
      is_stale = before < all_invalidated_at_ ||
                 (changed != changed_at_.end() && changed->second > before);
    }
    if (known_.size() >= max_known_sign_ins) forget_all();
    if (sign_in && known_.emplace(token_hash, *sign_in).second) {
      hashes_of_.emplace(sign_in->user.id, token_hash);
    }
  }
  if (sign_in && sign_in->expires_at && *sign_in->expires_at <= clock_.now()) sign_in.reset();
  co_return sign_in;
}

bool Accounts::is_due_for_renewal(const SignIn& sign_in) const {
  return sign_in.expires_at &&
         *sign_in.expires_at + std::chrono::days(1) <= clock_.now() + sign_in_lifetime;
}

Task<> Accounts::renew(SignIn sign_in) {
  const Instant expires_at = clock_.now() + sign_in_lifetime;
  if (const auto known = known_.find(sign_in.token_hash); known != known_.end()) {
    known->second.expires_at = expires_at;
  }
  co_await store_.write([&](Db& db) { store::renew_sign_in(db, sign_in.token_hash, expires_at); });
}

Task<NewSignIn> Accounts::create(NewAccount account, Device device) {
  const std::optional<std::string> password_hash = co_await hasher_.hash(account.password);

  const Instant now = clock_.now();
  User user{.id = random_id(),
            .kind = account.kind,
            .owner = account.owner,
            .browser_language = account.language};
  std::optional<NewSignIn> signed_in =
      co_await store_.write([&](Db& db) -> std::optional<NewSignIn> {
        if (const auto earlier = store::claim_request_key(db, account.request_key, user.id, now)) {
          // The key alone must not open an account that has a password.
          const auto made = store::find_user(db, *earlier);
          if (!made || made->kind == UserKind::person) return std::nullopt;
          return grant(db, *made, device, now);
        }
        user.name =
            account.name
                ? *account.name
                : invent_name(db, format_text(Text("server.names.guest"), account.language));
        require_free_name(db, user);
        store::add_user(db, user, now);
        if (password_hash) store::set_password_hash(db, user.id, *password_hash);
        return grant(db, user, device, now);
      });
  if (signed_in) co_return *signed_in;
  std::string name = account.name.value_or("");
  std::string password = account.password.value_or("");
  Task<NewSignIn> signing_in = sign_in(std::move(name), std::move(password), {}, std::move(device));
  co_return co_await std::move(signing_in);
}

Task<std::optional<User>> Accounts::find_by_password(std::string name, std::string password) {
  std::optional<std::string> password_hash;
  std::optional<User> user = co_await store_.read([&](Db& db) {
    auto found = store::find_user_named(db, name);
    if (found) password_hash = store::find_password_hash(db, found->id);
    return found;
  });
  const bool right = co_await hasher_.matches(password_hash, password);
  if (!right) user.reset();
  co_return user;
}

Task<NewSignIn> Accounts::sign_in(std::string name, std::string password,
                                  std::optional<std::string> code, Device device) {
  const std::optional<User> user = co_await find_by_password(name, password);
  if (!user) {
    throw Refusal(HttpStatus::unknown_caller, "wrong_credentials",
                  Text("server.accounts.wrongCredentials"));
  }
  const Instant now = clock_.now();
  co_await require_second_factor(store_, now, user->id, code);
  co_return co_await store_.write(
      [&](Db& db) { return grant(db, *store::find_user(db, user->id), device, now); });
}

Task<std::optional<std::string>> Accounts::admin_link(bool even_if_there_is_one) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) -> std::optional<std::string> {
    store::end_links_for(db, LinkPurpose::admin);
    if (!even_if_there_is_one && (admin_ || store::has_admin(db))) return std::nullopt;
    return grant_link(db, std::nullopt, LinkPurpose::admin, now);
  });
}

Task<NewSignIn> Accounts::redeem(LinkUse use, Device device) {
  const Instant now = clock_.now();
  const Link link = co_await store_.read([&](Db& db) { return require_link(db, use.token, now); });
  if (link.purpose != LinkPurpose::sign_in && !use.password) {
    throw InvalidJson("password", Text("server.input.required"));
  }
  std::optional<User> known;
  if (link.purpose == LinkPurpose::admin && use.name) {
    known = co_await find_by_password(*use.name, *use.password);
  }
  // A password that the account already has is not judged again.
  std::optional<std::string> password_hash;
  if (!known) password_hash = co_await hasher_.hash(use.password);
  // Or else whoever reads the account's mail, or any other admin, could do without its app.
  const std::optional<UserId> existing = known ? known->id : link.user;
  if (existing) co_await require_second_factor(store_, now, *existing, use.code);

  const NewSignIn signed_in = co_await store_.write([&](Db& db) {
    require_link(db, use.token, now);
    store::end_link(db, sha256(use.token));
    User user = link.user ? *store::find_user(db, *link.user)
                          : account_for_link(db, link, use.name, known, now);
    if (password_hash) {
      user.kind = UserKind::person;
      store::set_password_hash(db, user.id, *password_hash);
    }
    if (use.password) {
      store::update_user(db, user);
      store::end_sign_ins_of(db, user.id);
    }
    return grant(db, user, device, now);
  });
  forget(signed_in.user.id);
  if (use.password) on_signed_out(signed_in.user.id, std::nullopt);
  co_return signed_in;
}

Task<> Accounts::require_password(UserId user, std::string password) {
  const auto password_hash =
      co_await store_.read([&](Db& db) { return store::find_password_hash(db, user); });
  if (!password_hash) co_return;
  const bool right = co_await hasher_.matches(password_hash, password);
  if (!right)
    throw Refusal(HttpStatus::forbidden, "wrong_password", Text("server.accounts.wrongPassword"));
}

Task<> Accounts::change_password(SignIn sign_in, std::string password) {
  Task<std::optional<std::string>> hashing = hasher_.hash(std::move(password));
  const std::optional<std::string> password_hash = co_await std::move(hashing);
  const std::function set = [&](Db& db) {
    store::set_password_hash(db, sign_in.user.id, *password_hash);
  };
  co_await end_other_sign_ins(sign_in, set);
}

Task<> Accounts::end_other_sign_ins(SignIn sign_in, std::function<void(Db&)> reason) {
  const UserId& user = sign_in.user.id;
  const Instant now = clock_.now();
  const std::vector<ListedSignIn> ended = co_await store_.write([&](Db& db) {
    reason(db);
    store::end_link_of(db, user);
    auto others = store::list_sign_ins(db, user, now);
    std::erase_if(others, [&](const auto& one) { return one.token_hash == sign_in.token_hash; });
    for (const auto& other : others) store::end_sign_in(db, other.token_hash);
    return others;
  });
  forget(user);
  for (const auto& other : ended) on_signed_out(user, other.token_hash);
}

Task<User> Accounts::reload(UserId id) {
  forget(id);
  co_return co_await store_.read([&](Db& db) { return store::find_user(db, id).value(); });
}

Task<User> Accounts::change(UserId id, std::function<void(Db&, User&)> edit) {
  Callbacks once_stored;
  const User changed = co_await store_.write([&](Db& db) {
    User user = store::require_user(db, id);
    edit(db, user);
    if (id == operator_id && (user.deactivated || !user.admin)) {
      throw Refusal(HttpStatus::forbidden, "not_allowed",
                    Text("server.accounts.adminTokenAccount"));
    }
    store::update_user(db, user);
    if (!user.deactivated) return user;
    store::end_sign_ins_of(db, id);
    once_stored = on_deactivated(db, user);
    return *store::find_user(db, id);
  });
  forget(id);
  once_stored();
  if (admin_ && id == operator_id) admin_->user = changed;
  if (changed.deactivated) on_signed_out(id, std::nullopt);
  co_return changed;
}

Task<> Accounts::sign_out(std::string token_hash) {
  const std::optional<SignIn> ended = co_await store_.write([&](Db& db) {
    auto sign_in = store::find_sign_in(db, token_hash);
    store::end_sign_in(db, token_hash);
    return sign_in;
  });
  if (!ended) co_return;
  forget(ended->user.id);
  on_signed_out(ended->user.id, token_hash);
}

Task<User> Accounts::change_guest(User guest, std::optional<std::string> name,
                                  std::optional<std::string> password) {
  const std::optional<std::string> password_hash = co_await hasher_.hash(password);

  const User changed = co_await store_.write([&](Db& db) {
    User user = *store::find_user(db, guest.id);
    if (user.kind != UserKind::guest) {
      throw Refusal(HttpStatus::conflict, "not_a_guest", Text("server.accounts.notAGuest"));
    }
    if (name) user.name = *name;
    require_free_name(db, user);
    if (password_hash) {
      user.kind = UserKind::person;
      store::set_password_hash(db, user.id, *password_hash);
    }
    store::update_user(db, user);
    return user;
  });
  forget(changed.id);
  co_return changed;
}

Task<NewSignIn> Accounts::replace_bot_token(User owner, UserId bot) {
  const Instant now = clock_.now();
  const NewSignIn signed_in = co_await store_.write([&](Db& db) {
    const auto user = store::find_user(db, bot);
    if (!user || user->owner != owner.id) {
      throw Refusal(HttpStatus::not_found, "no_such_user", Text("server.accounts.noSuchBot"));
    }
    store::end_sign_ins_of(db, bot);
    return grant(db, *user, {}, now);
  });
  forget(bot);
  on_signed_out(bot, std::nullopt);
  co_return signed_in;
}

void Accounts::forget(const UserId& user) {
  if (changed_at_.size() >= max_known_sign_ins) forget_all();
  changed_at_[user] = ++invalidations_;
  const auto [first, last] = hashes_of_.equal_range(user);
  for (auto hash = first; hash != last; ++hash) known_.erase(hash->second);
  hashes_of_.erase(first, last);
}

void Accounts::forget_all() {
  known_.clear();
  hashes_of_.clear();
  changed_at_.clear();
  all_invalidated_at_ = ++invalidations_;
}

Task<> Accounts::require_room_for(const NewAccount& account, std::optional<int> bot_quota) {
  co_return co_await store_.read([&](Db& db) {
    if (!account.owner) return require_sign_up_open(db, false);
    if (!bot_quota || std::ssize(store::find_bots_of(db, *account.owner)) < *bot_quota) return;
    throw Refusal(HttpStatus::conflict, "too_many_bots", Text("server.accounts.tooManyBots"));
  });
}

Task<LinkDetails> Accounts::inspect_link(const std::string& token) {
  const Instant now = clock_.now();
  co_return co_await store_.read([&](Db& db) {
    const Link link = require_link(db, token, now);
    if (link.purpose == LinkPurpose::invitation) require_sign_up_open(db, true);
    return LinkDetails{link.purpose, link.user
                                         ? std::optional(store::require_user(db, *link.user).name)
                                         : std::nullopt};
  });
}

Task<std::vector<ListedSignIn>> Accounts::sign_ins_of(const UserId& user) {
  const Instant now = clock_.now();
  co_return co_await store_.read([&](Db& db) { return store::list_sign_ins(db, user, now); });
}

Task<std::vector<User>> Accounts::bots_of(const UserId& owner) {
  co_return co_await store_.read([&](Db& db) { return store::find_bots_of(db, owner); });
}

}  // namespace hexmarch::server
