#include "api/http/call.hpp"

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "game/games.hpp"
#include "game/guards.hpp"

namespace hexmarch::server {

const User& Call::user() const {
  if (!sign_in)
    throw Refusal(HttpStatus::unknown_caller, "not_signed_in", Text("server.http.notSignedIn"));
  return sign_in->user;
}

void Call::require_admin() const {
  if (!user().admin)
    throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.http.adminOnly"));
}

std::string Call::path(std::string_view name) const {
  return std::string(*find_field(parameters, name));
}

int Call::path_number(std::string_view name) const {
  const std::string text = path(name);
  const auto number = parse_whole_number(text);
  if (number && *number >= 1 && *number < std::numeric_limits<int>::max()) {
    return static_cast<int>(*number);
  }
  throw Refusal(HttpStatus::not_found, "not_found",
                Text("server.http.pathNeedsNumber", {{"text", detail::quote(text)}}));
}

void Call::allow_query(std::initializer_list<std::string_view> names) const {
  for (const auto& [name, value] : request.query) {
    if (name.empty() || std::ranges::count(names, name) > 0) continue;
    throw InvalidInput(Text("server.http.queryParameterUnknown", {{"name", detail::quote(name)}}));
  }
}

std::optional<std::string> Call::query(std::string_view name) const {
  const auto value = find_field(request.query, name);
  return value ? std::optional<std::string>(*value) : std::nullopt;
}

std::optional<std::int64_t> Call::query_number(std::string_view name, std::int64_t least,
                                               std::int64_t most) const {
  const auto text = query(name);
  if (!text) return std::nullopt;
  const auto number = parse_whole_number(*text);
  if (number && *number >= least && *number <= most) return number;
  throw InvalidJson(std::string(name),
                    Text("server.http.queryOutOfRange", {{"least", least}, {"most", most}}));
}

std::optional<bool> Call::query_flag(std::string_view name) const {
  const auto text = query(name);
  if (!text) return std::nullopt;
  if (text != "true" && text != "false")
    throw InvalidJson(std::string(name), Text("server.input.notBoolean"));
  return text == "true";
}

int Call::query_version(int newest) const {
  allow_query({"version"});
  return static_cast<int>(query_number("version", 1, newest).value_or(newest));
}

std::optional<Revision> Call::if_match() const {
  std::string_view tag = request.header("if-match").value_or("*");
  if (tag == "*") return std::nullopt;
  if (tag.starts_with("W/")) tag.remove_prefix(2);  // A proxy that compresses makes tags weak.
  if (tag.size() > 2 && tag.starts_with('"') && tag.ends_with('"')) {
    tag = tag.substr(1, tag.size() - 2);
  }
  return parse_whole_number(std::string(tag))
      .value_or(-1);  // A tag that is not ours matches nothing.
}

std::optional<IdempotencyKey> Call::request_key(std::string_view meaning) const {
  const auto key = request.header("idempotency-key");
  if (!key) return std::nullopt;
  if (key->empty() || key->size() > 200) {
    throw InvalidInput(Text("server.http.badIdempotencyKey"));
  }
  std::string scope = sign_in ? sign_in->user.id : "";
  for (const std::string& segment : request.path) scope += "/" + segment;
  return IdempotencyKey{sha256(scope + " " + std::string(*key)), sha256(meaning)};
}

Json Call::body(JsonSize most) const {
  return request.body.empty() ? Json::object() : parse_json(request.body, most);
}

void Call::expect_no_body() const {
  const Json json = body();
  Reader(json).allow_only({});
}

Task<Lease> Call::lease(Effort effort) const {
  if (effort > most_small_effort) slot->stop_counting();
  return workers.lease(Purpose::request, quota_account(), effort);
}

Task<GameRef> find_own_game(Games& games, const Call& call) {
  const User& user = call.user();
  GameRef game = co_await games.find(call.game());
  require_seat(*game, user);
  co_return game;
}

Reply json_reply(SharedText body, int status) {
  return {status, {{"Content-Type", "application/json"}}, std::move(body), nullptr};
}

Reply json_reply(const Json& body, int status) { return json_reply(share(to_text(body)), status); }

Reply no_content() { return {.status = 204}; }

Reply with_revision(Reply reply, Revision revision) {
  return std::move(reply).with("ETag", '"' + std::to_string(revision) + '"');
}

std::string read_line(const Reader& from, std::size_t most) {
  return from.blame([&] { return tidy_line(from.text(), most); });
}

std::string read_text(const Reader& from, std::size_t most) {
  from.blame([&] { check_length(from.text(), most); });
  return from.text();
}

}  // namespace hexmarch::server
