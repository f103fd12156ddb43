#include "api/http/router.hpp"

#include "api/http/credentials.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "base/compress.hpp"
#include "game/effort.hpp"
#include "game/live_game.hpp"
#include "hexmarch/json/orders.hpp"
#include "ops/operations.hpp"

namespace hexmarch::server {
namespace {

Reply problem(int status, const std::string& code, const Text& detail, Json more = Json::object()) {
  more.update({{"title", phrase_of_status(status)},
               {"status", status},
               {"code", code},
               {"detail", format_text(detail)}});
  Reply reply{
      status, {{"Content-Type", "application/problem+json"}}, share(to_text(more)), nullptr};
  if (status == 401) reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  return reply;
}

/// For use inside a catch block.
Reply problem_of_exception(RequestLogEntry& logged) {
  try {
    throw;
  } catch (const Refusal& refusal) {
    logged.code = refusal.code;
    Reply reply = problem(static_cast<int>(refusal.status), refusal.code, refusal.text());
    if (!refusal.retry_seconds) return reply;
    return std::move(reply).with("Retry-After", std::to_string(*refusal.retry_seconds));
  } catch (const IllegalOrders& illegal) {
    return problem(422, "illegal_orders", illegal.text(),
                   {{"problems", write_problems(illegal.problems(), format_text)}});
  } catch (const InvalidJson& invalid) {
    if (invalid.member().empty()) return problem(400, "bad_json", invalid.text());
    return problem(400, "invalid_request", invalid.text(), {{"member", invalid.member()}});
  } catch (const InvalidInput& invalid) {
    return problem(400, "invalid_request", invalid.text());
  } catch (const StoreFailure& failure) {
    logged.fault = failure.what();
    return problem(503, "store_failed", Text("server.http.storeFailed")).with("Retry-After", "2");
  } catch (const std::exception& error) {
    logged.fault = error.what();
    return problem(500, "server_fault", Text("server.http.serverFault", {{"id", logged.id}}));
  }
}

Fields find_parameters(const std::vector<std::string_view>& segments, const Request& request) {
  Fields parameters;
  for (std::size_t at = 0; at < segments.size(); ++at) {
    const std::string_view name = segments[at];
    if (!name.starts_with('{')) continue;
    parameters.emplace_back(name.substr(1, name.size() - 2), request.path[at]);
  }
  return parameters;
}

bool is_about_a_game(const Route& route) { return route.path.starts_with("/games/{id}"); }

/// Of a request for such a route.
const GameId& game_in_path(const Request& request) { return request.path.at(3); }

bool has_metrics_token(const Services& services, const Request& request) {
  const auto token = bearer_token_of(request);
  return token && services.operations.is_metrics_token(*token);
}

/// Only what has the form of an id, since a caller may put anything in a path.
std::string game_to_log(const Route& route, const Call& call) {
  if (!is_about_a_game(route)) return "";
  const std::string& id = call.parameters.front().second;
  const auto is_plain = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  return id.size() <= 12 && std::ranges::all_of(id, is_plain) ? id : "";
}

bool is_worth_compressing(const Reply& reply) {
  return reply.body && reply.body->size() > small_body &&
         !find_field(reply.headers, "Content-Encoding");
}

}  // namespace

Fields standing_headers(const ClientFiles& client, bool secure) {
  Fields headers{{"Hexmarch-Build", std::string(client.build)},
                 {"X-Content-Type-Options", "nosniff"},
                 {"X-Frame-Options", "DENY"},
                 {"Referrer-Policy", "same-origin"}};
  if (secure) {
    headers.emplace_back("Strict-Transport-Security", "max-age=31536000");
    headers.emplace_back("Cross-Origin-Opener-Policy", "same-origin");
  }
  return headers;
}

Router::Router(Services& services) : services_(services) {
  for (const Route& route : all_routes()) {
    Rank rank = Rank::ordinary;
    if (route.method == "PUT" && route.path.ends_with("/orders")) rank = Rank::orders;
    if (route.path.starts_with("/admin/") || route.path == "/clock") rank = Rank::admin;
    add(route, {"api", "v1"}, rank);
  }
  for (const Route& route : monitoring_routes()) add(route, {}, Rank::monitoring);
}

void Router::add(const Route& route, std::vector<std::string_view> prefix, Rank rank) {
  Entry& entry = entries_.emplace_back(Entry{route, std::move(prefix), rank});
  for (std::string_view rest = route.path; !rest.empty();) {
    entry.segments.push_back(rest.substr(1, rest.find('/', 1) - 1));
    rest.remove_prefix(1 + entry.segments.back().size());
  }
}

bool Router::Entry::matches(const Request& request) const {
  return std::ranges::equal(segments, request.path, [](std::string_view ours, const auto& theirs) {
    return ours.starts_with('{') || ours == theirs;
  });
}

const Router::Entry* Router::find(const Request& request) const {
  const auto entry = std::ranges::find_if(entries_, [&](const Entry& one) {
    return one.route.method == request.method && one.matches(request);
  });
  return entry == entries_.end() ? nullptr : &*entry;
}

std::size_t Router::body_limit(const Request& head) const {
  const Entry* const entry = find(head);
  return entry == nullptr ? small_body : entry->route.body_limit;
}

std::shared_ptr<void> Router::announce(const Request& head) const {
  const Entry* const entry = head.method == "PUT" ? find(head) : nullptr;
  if (entry == nullptr || entry->rank != Rank::orders) return nullptr;
  return services_.games.arriving_saves.announce(game_in_path(head),
                                                 arrival_of(head, services_.clock));
}

Task<Reply> Router::handle(Request request) {
  RequestLogEntry logged = services_.operations.requests.begin();
  logged.address = request.address;
  const Entry* const entry = find(request);
  if (entry == nullptr) co_return finish(serve_unrouted(request, logged), logged);
  logged.method = entry->route.method;
  logged.route = entry->route.path;
  if (auto refusal = shed_if_overloaded(entry->rank, request, logged)) {
    co_return finish(std::move(*refusal), logged);
  }

  Reply reply = co_await serve(*entry, std::move(request), logged);
  co_return finish(std::move(reply), logged);
}

Task<Reply> Router::serve(const Entry& entry, Request request, RequestLogEntry& logged) {
  Fields cookies;
  Reply reply;
  try {
    Call call{.request = std::move(request)};
    call.parameters = find_parameters(entry.segments, call.request);
    logged.game = game_to_log(entry.route, call);
    if (entry.rank != Rank::monitoring || !has_metrics_token(services_, call.request)) {
      Identity identity = co_await identify_caller(services_, call.request);
      call.sign_in = std::move(identity.sign_in);
      cookies = std::move(identity.cookies);
      admit(call, entry.rank, logged);
    }
    std::shared_ptr<Callers::Place> place = co_await find_place(call, entry);
    call.place = place.get();

    const bool accepts_gzip = call.request.accepts_gzip();
    const std::string who = call.who();
    const std::string quota_account = call.quota_account();
    reply = co_await entry.route.handle(services_, std::move(call));
    place->stop_counting();
    if (accepts_gzip && is_worth_compressing(reply)) {
      const Lease lease = co_await services_.workers.lease(
          Purpose::request, quota_account, static_cast<Effort>(reply.body->size() / 8));
      reply.body = co_await lease.run([&] { return share(gzip_bytes(*reply.body)); });
      reply.headers.emplace_back("Content-Encoding", "gzip");
    }
    const std::size_t bytes = reply.body ? reply.body->size() : 0;
    services_.limits.charge(Rate::requests, who, bytes);
    // A caller who reads slowly must not pile long replies up.
    if (reply.stream || bytes > small_body) reply.held = std::move(place);
  } catch (...) {
    reply = problem_of_exception(logged);
  }
  add_cookies(reply, cookies);
  co_return reply;
}

/// A save never waits behind its sender's other requests, and is bounded for each game instead.
Task<std::shared_ptr<Callers::Place>> Router::find_place(const Call& call, const Entry& entry) {
  constexpr int most_requests = 256;
  constexpr int most_saves_in_a_game = 16;
  const bool is_limited = services_.limits.are_enforced() && entry.rank != Rank::monitoring &&
                          !call.request.wants_socket && !(call.sign_in && call.user().admin);
  const bool is_save = entry.rank == Rank::orders;
  std::string who = is_limited ? call.who() : "";
  if (is_limited && is_save) who += " " + call.game();
  const auto place = callers_.enter(std::move(who), is_save ? most_saves_in_a_game : most_requests,
                                    call.request.body.size());
  if (!is_save) co_await place->wait_for_turn();

  const auto live = is_about_a_game(entry.route) ? services_.games.find_live(call.game()) : nullptr;
  if (!live || effort_of_turn(*live->game()->setup) <= most_small_effort) {
    place->count_towards(services_.operations.load);
  }
  co_return place;
}

/// Whether a save that is refused now would still be in time.
bool Router::may_be_sent_again(const Request& save) const {
  constexpr std::chrono::seconds time_to_send_again{15};
  const auto live = services_.games.find_live(game_in_path(save));
  const std::optional<Instant> deadline = live ? live->game()->deadline : std::nullopt;
  return !deadline || *deadline - services_.clock.now() > time_to_send_again;
}

/// It throws nothing, since that would cost as much as serving the request.
std::optional<Reply> Router::shed_if_overloaded(Rank rank, const Request& request,
                                                RequestLogEntry& logged) const {
  Load& load = services_.operations.load;
  load.note_arrival(logged.start, request.unread_for);
  services_.operations.metrics.unread_time.add(request.unread_for);
  if (rank >= Rank::admin) return std::nullopt;
  const bool are_orders = rank == Rank::orders;
  if (are_orders
          ? load.admits_orders(logged.start, request.unread_for) || !may_be_sent_again(request)
          : load.admits_work(logged.start, request.unread_for)) {
    return std::nullopt;
  }
  // The waits differ, so that those who were refused do not all come back together.
  const auto count = ++services_.operations.metrics.shed_requests;
  logged.code = "overloaded";
  return problem(503, logged.code, Text("server.http.overloaded"))
      .with("Retry-After", std::to_string(are_orders ? 1 : 2 + (count % 4)));
}

void Router::admit(const Call& call, Rank rank, RequestLogEntry& logged) const {
  if (call.sign_in) {
    logged.user = call.sign_in->user.id;
    if (rank != Rank::monitoring)
      services_.operations.proxy_warnings.note(call.request, services_.clock.now());
  }
  // A browser with a dead cookie must still be able to look on, and to sign in.
  const bool has_bad_token = !call.sign_in && !bearer_token_of(call.request).value_or("").empty();
  if (rank != Rank::monitoring || has_bad_token) {
    const Rate rate = rank == Rank::orders ? Rate::saves : Rate::requests;
    services_.limits.spend(rate, call.who());
    services_.limits.charge(rate, call.who(), call.request.body.size());
  }
  if (has_bad_token) {
    throw Refusal(HttpStatus::unknown_caller, "bad_token", Text("server.http.badToken"));
  }
}

Reply Router::serve_unrouted(const Request& request, RequestLogEntry& logged) const {
  logged.method = request.method == "GET" ? "GET" : "-";
  logged.route = "-";
  std::string allowed;
  for (const Entry& entry : entries_) {
    if (entry.matches(request)) (allowed += allowed.empty() ? "" : ", ") += entry.route.method;
  }
  if (!allowed.empty()) {
    return problem(405, "wrong_method", Text("server.http.wrongMethod", {{"allowed", allowed}}))
        .with("Allow", allowed);
  }
  if (request.method == "GET" && (request.path.empty() || request.path.front() != "api")) {
    if (auto file = serve_client_file(services_.client, request)) {
      logged.route = "client";
      return std::move(*file);
    }
  }
  return problem(404, "not_found", Text("server.http.noRoute"));
}

Reply Router::refuse(int status, const std::string& code, const Text& detail) const {
  RequestLogEntry logged = services_.operations.requests.begin();
  logged.method = logged.route = "-";
  logged.code = code;
  return finish(problem(status, code, detail), logged);
}

Reply Router::finish(Reply reply, RequestLogEntry& logged) const {
  logged.status = reply.listener ? 101 : reply.status;
  services_.operations.end(logged);
  reply.headers.reserve(reply.headers.size() + 3);
  if (!find_field(reply.headers, "Cache-Control")) {
    reply.headers.emplace_back("Cache-Control", "no-store");
  }
  if (!find_field(reply.headers, "Content-Security-Policy")) {
    reply.headers.emplace_back("Content-Security-Policy", "default-src 'none'");
  }
  reply.headers.emplace_back("X-Request-Id", std::move(logged.id));
  return reply;
}

}  // namespace hexmarch::server
