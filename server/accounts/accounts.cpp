#include "accounts/accounts.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_waiting_hashes = 200;
constexpr std::size_t max_known_sign_ins = 50'000;

/// Names that the game itself uses, and the word that filters take for the caller.
bool is_reserved(const std::string& name) {
  const std::string folded = fold_case(name);
  const bool is_computer = folded.starts_with("computer") &&
                           folded.find_first_not_of(" 0123456789", 8) == std::string::npos;
  return is_computer || folded == "me" || folded == "natives";
}

void require_free_name(Db& db, const User& user) {
  const auto holder = store::find_user_named(db, user.name);
  if (!is_reserved(user.name) && (!holder || holder->id == user.id)) return;
  throw Refusal(Why::conflict, "name_taken", "The name " + user.name + " is taken. Try another.");
}

std::string invent_name(Db& db, const std::string& stem) {
  for (std::uint64_t range = 9000;; range *= 2) {
    std::string name = stem + " " + std::to_string(1000 + (random_seed_number() % range));
    if (!store::find_user_named(db, name)) return name;
  }
}

}  // namespace

std::string tidy_name(std::string_view name) { return tidy_line(name, max_name_length); }

std::string tidy_password(std::string_view password) {
  std::string composed = compose(password);
  const std::size_t length = count_characters(composed);
  if (length < 8 || length > 256) throw InvalidInput("must have 8 to 256 characters");
  return composed;
}

Accounts::Accounts(Store& store, Clock& clock, const std::optional<std::string>& admin_token)
    : store_(store), clock_(clock) {
  if (!admin_token) return;
  admin_ =
      SignIn{.user = {.id = "operator", .name = "Operator", .kind = UserKind::bot, .admin = true},
             .token_hash = sha256(*admin_token)};
}

Task<> Accounts::start() {
  if (!admin_) co_return;
  const Instant now = clock_.now();
  admin_->user = co_await store_.write([&](Db& db) {
    if (auto made = store::find_user(db, admin_->user.id)) return *made;
    User user = admin_->user;
    if (store::find_user_named(db, user.name)) user.name = invent_name(db, user.name);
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
    // What was read while a sign-in ended may be that very one, so it is read again.
    for (int before = -1; std::exchange(before, forgettings_) != forgettings_;) {
      sign_in = co_await store_.read([&](Db& db) { return store::find_sign_in(db, token_hash); });
    }
    if (known_.size() >= max_known_sign_ins) known_.clear();
    if (sign_in) known_.emplace(token_hash, *sign_in);
  }
  if (sign_in && sign_in->expires_at && *sign_in->expires_at <= clock_.now()) sign_in.reset();
  co_return sign_in;
}

Granted Accounts::grant(Db& db, User user, Instant now) {
  std::string token = random_token();
  SignIn sign_in{.user = user, .token_hash = sha256(token)};
  if (user.kind != UserKind::bot) sign_in.expires_at = now + sign_in_lifetime;
  store::add_sign_in(db, sign_in, now);
  return {std::move(user), std::move(token)};
}

Task<Granted> Accounts::create(NewAccount account) {
  std::optional<std::string> password_hash;
  if (account.password) password_hash = co_await hash(*account.password);

  const Instant now = clock_.now();
  User user{.id = random_id(), .kind = account.kind, .owner = account.owner};
  std::optional<Granted> granted = co_await store_.write([&](Db& db) -> std::optional<Granted> {
    if (const auto earlier = store::claim_receipt(db, account.receipt, user.id, now)) {
      // The key alone must not open an account that has a password.
      const auto made = store::find_user(db, *earlier);
      if (!made || made->kind == UserKind::person) return std::nullopt;
      return grant(db, *made, now);
    }
    user.name = account.name ? *account.name : invent_name(db, "Guest");
    require_free_name(db, user);
    store::add_user(db, user, now);
    if (password_hash) store::set_password_hash(db, user.id, *password_hash);
    return grant(db, user, now);
  });
  if (granted) co_return *granted;
  std::string name = account.name.value_or("");
  std::string password = account.password.value_or("");
  co_return co_await sign_in(std::move(name), std::move(password));
}

Task<Granted> Accounts::sign_in(std::string name, std::string password) {
  std::optional<std::string> password_hash;
  const std::optional<User> user = co_await store_.read([&](Db& db) {
    auto found = store::find_user_named(db, name);
    if (found) password_hash = store::find_password_hash(db, found->id);
    return found;
  });
  const bool right = co_await matches(password_hash, compose(password));
  if (!right) {
    throw Refusal(Why::unknown_caller, "wrong_credentials", "The name or the password is wrong.");
  }
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) { return grant(db, *user, now); });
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
  std::optional<std::string> password_hash;
  if (password) password_hash = co_await hash(*password);

  const User changed = co_await store_.write([&](Db& db) {
    User user = *store::find_user(db, guest.id);
    if (user.kind != UserKind::guest) {
      throw Refusal(Why::conflict, "not_a_guest", "This account is not a guest's.");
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

Task<Granted> Accounts::replace_bot_token(User owner, UserId bot) {
  const Instant now = clock_.now();
  const Granted granted = co_await store_.write([&](Db& db) {
    const auto user = store::find_user(db, bot);
    if (!user || user->owner != owner.id) {
      throw Refusal(Why::not_found, "no_such_user", "You have no such bot account.");
    }
    store::end_sign_ins_of(db, bot);
    return grant(db, *user, now);
  });
  forget(bot);
  on_signed_out(bot, std::nullopt);
  co_return granted;
}

void Accounts::refuse_if_swamped() const {
  if (hasher_.backlog() < max_waiting_hashes) return;
  throw Refusal(Why::unavailable, "busy", "Many are signing in just now. Try again shortly.", 5);
}

Task<std::string> Accounts::hash(std::string password) {
  refuse_if_swamped();
  co_return co_await hasher_.run([&] { return hash_password(password); });
}

Task<bool> Accounts::matches(std::optional<std::string> hash, std::string password) {
  refuse_if_swamped();
  co_return co_await hasher_.run([&] {
    if (hash) return password_matches(*hash, password);
    hash_password(password);  // An unknown name takes as long as a wrong password.
    return false;
  });
}

void Accounts::forget(const UserId& user) {
  ++forgettings_;
  std::erase_if(known_, [&](const auto& known) { return known.second.user.id == user; });
}

}  // namespace hexmarch::server
