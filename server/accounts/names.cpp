#include "accounts/names.hpp"

#include <set>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "hexmarch/types.hpp"
#include "model/computer_player.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

/// Names that the game itself shows, and the word that filters take for the caller.
bool is_reserved(const std::string& name) {
  const std::string look = lookalike_key_of(fold_case(name));
  const auto is_numbered = [&](std::string_view word) {
    const std::string stem = lookalike_key_of(word);
    return look.starts_with(stem + " ") &&
           look.find_first_not_of(" " + lookalike_key_of("0123456789"), stem.size()) ==
               std::string::npos;
  };
  static const std::set<std::string> in_any_language = [] {
    std::set<std::string> looks;
    const auto reserve = [&](const Text& text) {
      for (const auto& [tag, shown] : translate(text))
        looks.insert(lookalike_key_of(fold_case(shown)));
    };
    for (const ComputerPlayer& player : computer_players()) reserve(player.name());
    for (Seat seat{1}; seat.number <= max_seats; ++seat.number) {
      reserve(Text("server.names.seat", {{"seat", seat}}));
      reserve(Text("server.names.computerSeat", {{"seat", seat}}));
    }
    reserve(Text("server.names.computer"));
    return looks;
  }();
  return in_any_language.contains(look) || is_numbered("computer") || is_numbered("seat") ||
         look == lookalike_key_of("me") || look == lookalike_key_of("natives");
}

}  // namespace

std::string tidy_name(std::string_view name) { return tidy_line(name, max_name_length); }

std::string tidy_password(std::string_view password) {
  check_typed_text(password, 256);
  std::string composed = compose(password);
  const std::size_t length = count_characters(composed);
  if (length < 8 || length > 256) throw InvalidInput(Text("server.accounts.passwordLength"));
  return composed;
}

void require_free_name(Db& db, const User& user) {
  if (!is_reserved(user.name) && !store::has_lookalike(db, user.name, user.id)) return;
  throw Refusal(HttpStatus::conflict, "name_taken",
                Text("server.accounts.nameTaken", {{"name", user.name}}));
}

std::string invent_name(Db& db, const std::string& stem) {
  for (std::uint64_t range = 9000;; range *= 2) {
    std::string name = stem + " " + std::to_string(1000 + (random_seed_number() % range));
    if (!store::has_lookalike(db, name, "")) return name;
  }
}

}  // namespace hexmarch::server
