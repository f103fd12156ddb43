#include "accounts/hasher.hpp"

#include <zxcvbn.h>

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "hexmarch/json/reader.hpp"

namespace hexmarch::server {

namespace {

/// What a guesser tries within the first few thousand. Two plain words are already beyond it.
void refuse_common_password(const std::string& password) {
  constexpr double least_bits = 12;
  if (ZxcvbnMatch(password.c_str(), nullptr, nullptr) >= least_bits) return;
  throw InvalidJson("password", Text("server.accounts.commonPassword"));
}

}  // namespace

void Hasher::refuse_if_overloaded() const {
  constexpr std::size_t most_waiting = 200;
  if (thread_.backlog() < most_waiting) return;
  throw Refusal(HttpStatus::unavailable, "busy", Text("server.accounts.busy"), 5);
}

Task<std::optional<std::string>> Hasher::hash(std::optional<std::string> password) {
  if (!password) co_return std::nullopt;
  refuse_if_overloaded();
  co_return co_await thread_.run([&] {
    refuse_common_password(*password);
    return hash_password(*password);
  });
}

Task<bool> Hasher::matches(std::optional<std::string> hash, std::string password) {
  refuse_if_overloaded();
  co_return co_await thread_.run([&] {
    password = compose(password);
    if (hash) return password_matches(*hash, password);
    hash_password(password);
    return false;
  });
}

}  // namespace hexmarch::server
