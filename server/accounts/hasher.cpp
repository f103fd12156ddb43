#include "accounts/hasher.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"

namespace hexmarch::server {

void Hasher::refuse_if_swamped() const {
  constexpr std::size_t most_waiting = 200;
  if (thread_.backlog() < most_waiting) return;
  throw Refusal(Why::unavailable, "busy", "Many are signing in just now. Try again shortly.", 5);
}

Task<std::optional<std::string>> Hasher::hash(std::optional<std::string> password) {
  if (!password) co_return std::nullopt;
  refuse_if_swamped();
  co_return co_await thread_.run([&] { return hash_password(*password); });
}

Task<bool> Hasher::matches(std::optional<std::string> hash, std::string password) {
  refuse_if_swamped();
  password = compose(password);
  co_return co_await thread_.run([&] {
    if (hash) return password_matches(*hash, password);
    hash_password(password);
    return false;
  });
}

}  // namespace hexmarch::server
