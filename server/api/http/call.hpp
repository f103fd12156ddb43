#pragma once

#include <memory>
#include <optional>
#include <string>

#include "api/http/callers.hpp"
#include "api/http/json_writer.hpp"
#include "base/catalogue.hpp"
#include "base/clock.hpp"
#include "base/fair_workers.hpp"
#include "base/refusal.hpp"
#include "hexmarch/json/reader.hpp"
#include "model/game.hpp"
#include "net/message.hpp"

namespace hexmarch::server {

class Games;

/// Enough to hold every hex of the largest map.
inline constexpr JsonSize largest_body{.values = 2'000'000, .parts = 4'000'000};

inline Language language_of(const Request& request) {
  return language_accepted(request.header("accept-language").value_or(""));
}

/// A request that has found its route.
struct Call {
  Request request;
  FairWorkers& workers;
  Fields parameters;  ///< The path's, by name.
  std::optional<SignIn> sign_in;
  Callers::Slot* slot = nullptr;

  /// Refuses a caller who is not signed in, or not an admin.
  [[nodiscard]] const User& user() const;
  void require_admin() const;

  [[nodiscard]] const User* user_if_any() const { return sign_in ? &sign_in->user : nullptr; }

  /// The account's choice, or else what the request accepts.
  [[nodiscard]] Language language() const {
    return sign_in && sign_in->user.chosen_language ? *sign_in->user.chosen_language
                                                    : language_of(request);
  }

  /// Whom rates are counted against: the account, or else the address.
  [[nodiscard]] const std::string& who() const {
    return sign_in ? sign_in->user.id : request.address;
  }

  /// Whose share of the workers it uses.
  [[nodiscard]] const std::string& quota_account() const {
    return sign_in ? sign_in->user.party() : request.address;
  }

  [[nodiscard]] Effort effort_of_body() const {
    return static_cast<Effort>(request.body.size() / 4);
  }

  /// Waits for the caller's share of the workers.
  [[nodiscard]] Task<Lease> lease(Effort effort) const;
  /// `nobody` for an onlooker.
  [[nodiscard]] Seat seat_in(const Game& game) const {
    return sign_in ? game.seat_of(sign_in->user) : nobody;
  }

  [[nodiscard]] std::string path(std::string_view name) const;
  [[nodiscard]] int path_number(std::string_view name) const;
  [[nodiscard]] GameId game() const { return path("id"); }
  [[nodiscard]] Turn turn() const { return {path_number("n")}; }

  /// Refuses a query with any other parameter.
  void allow_query(std::initializer_list<std::string_view> names) const;
  [[nodiscard]] std::optional<std::string> query(std::string_view name) const;
  [[nodiscard]] std::optional<std::int64_t> query_number(std::string_view name, std::int64_t least,
                                                         std::int64_t most) const;
  [[nodiscard]] std::optional<bool> query_flag(std::string_view name) const;

  /// Where the parameter's value stands among some names.
  template <class Enum, class Names>
  [[nodiscard]] std::optional<Enum> query_choice(std::string_view name, const Names& names) const {
    const auto text = query(name);
    if (!text) return std::nullopt;
    const Json parameter{{name, *text}};
    return static_cast<Enum>(Reader(parameter)[std::string(name).c_str()].choice(names));
  }

  /// For a route whose only parameter is the `version` of some content.
  [[nodiscard]] int query_version(int newest) const;

  [[nodiscard]] std::optional<Revision> if_match() const;

  /// From the Idempotency-Key, if there is one. `meaning` is what a repeat must have the same.
  [[nodiscard]] std::optional<IdempotencyKey> request_key(std::string_view meaning) const;

  /// An empty body reads as an empty object. Parse a body that may be large on a worker.
  [[nodiscard]] Json body(JsonSize most = largest_body) const;
  void expect_no_body() const;
};

/// A call's body, which must be an object with no other members than these.
class Body : public Reader {
 public:
  Body(const Call& call, std::initializer_list<std::string_view> members)
      : Body(std::make_unique<const Json>(call.body())) {
    allow_only(members);
  }

 private:
  explicit Body(std::unique_ptr<const Json> document)
      : Reader(*document), document_(std::move(document)) {}

  std::unique_ptr<const Json> document_;
};

/// When a request had all arrived, by the game's clock.
inline Instant arrival_of(const Request& request, const Clock& clock) {
  return clock.is_manual() ? clock.now() : std::chrono::floor<Duration>(request.arrived_at);
}

/// The call's game. Refuses a caller who has no seat in it.
Task<GameRef> find_own_game(Games& games, const Call& call);

Reply json_reply(const Json& body, int status = 200);
Reply json_reply(SharedText body, int status = 200);
/// For a reply that can be long. `write` makes its JSON on a worker.
template <Borrowing Write>
Task<Reply> json_reply_on(const Lease& lease, Write write) {
  co_return co_await lease.run([&] { return json_reply(write()); });
}
Reply no_content();
Reply with_revision(Reply reply, Revision revision);

/// Null for nothing.
template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline Json write_time(const std::optional<Instant>& instant) {
  return instant ? Json(format_time(*instant)) : Json();
}

/// One line of a user's text, tidied. Faults name the member.
std::string read_line(const Reader& from, std::size_t most);

/// Any text, of at most so many characters.
std::string read_text(const Reader& from, std::size_t most);

}  // namespace hexmarch::server
