#include "api/http/router.hpp"

#include "api/http/problems.hpp"
#include "base/compress.hpp"

namespace hexmarch::server {
namespace {

/// Only what has the form of an id, since a caller may put anything in a path.
std::string game_to_log(const MountedRoute& route, const Request& request) {
  if (!route.game_segment) return "";
  const std::string& id = request.path.at(*route.game_segment);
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

Router::Router(RouteTable routes, const RouteParts& parts)
    : routes_(std::move(routes)),
      parts_(parts),
      admission_(part<Clock>(), part<Limits>(), part<Games>(), part<Operations>()) {}

std::size_t Router::body_limit(const Request& head) const {
  const MountedRoute* const route = routes_.find(head);
  return route == nullptr ? small_body : route->body_limit;
}

std::shared_ptr<void> Router::announce(const Request& head) const {
  const MountedRoute* const route = head.method == "GET" ? nullptr : routes_.find(head);
  if (route == nullptr || route->priority != Priority::orders) return nullptr;
  return part<Games>().expect_save(head.path.at(route->game_segment.value()),
                                   arrival_of(head, part<Clock>()));
}

Task<Reply> Router::handle(Request request) {
  RequestLogEntry logged = part<Operations>().requests.begin();
  logged.address = request.address;
  const MountedRoute* const route = routes_.find(request);
  if (route == nullptr) co_return finish(serve_unrouted(request, logged), logged);

  logged.method = route->method;
  logged.route = route->path;
  if (auto refusal = admission_.shed_if_overloaded(*route, request, logged))
    co_return finish(std::move(*refusal), logged);
  Reply reply = co_await serve(*route, std::move(request), logged);
  co_return finish(std::move(reply), logged);
}

bool Router::is_metrics_reader(const MountedRoute& route, const Request& request) const {
  const auto token =
      route.priority == Priority::monitoring ? bearer_token_of(request) : std::nullopt;
  return token && part<Operations>().is_metrics_token(*token);
}

Task<Reply> Router::serve(const MountedRoute& route, Request request, RequestLogEntry& logged) {
  Fields cookies;
  Reply reply;
  // The handler takes the request, and most need no language worked out.
  const std::string accepted(request.header("accept-language").value_or(""));
  std::optional<Language> chosen;
  try {
    logged.game = game_to_log(route, request);
    Call call{.request = std::move(request), .workers = part<FairWorkers>()};
    call.parameters = route.parameters_in(call.request);
    if (!is_metrics_reader(route, call.request)) {
      Identity identity = co_await part<Credentials>().identify(call.request);
      call.sign_in = std::move(identity.sign_in);
      cookies = std::move(identity.cookies);
      if (call.sign_in) logged.user = call.sign_in->user.id;
      if (call.sign_in) chosen = call.sign_in->user.chosen_language;
      if (call.sign_in && route.priority != Priority::monitoring)
        part<Operations>().proxy_warnings.note(call.request, part<Clock>().now());
      admission_.charge_request(route, call);
    }
    std::shared_ptr<Callers::Slot> slot = co_await admission_.wait_for_slot(route, call);
    call.slot = slot.get();

    const bool accepts_gzip = call.request.accepts_gzip();
    const std::string who = call.who();
    const std::string quota_account = call.quota_account();
    reply = co_await route.handle(parts_, std::move(call));
    slot->stop_counting();

    if (accepts_gzip && is_worth_compressing(reply)) {
      const Lease lease = co_await part<FairWorkers>().lease(
          Purpose::request, quota_account, static_cast<Effort>(reply.body->size() / 8));
      reply.body = co_await lease.run([&] { return share(gzip_bytes(*reply.body)); });
      reply.headers.emplace_back("Content-Encoding", "gzip");
    }
    const std::size_t bytes = reply.body ? reply.body->size() : 0;
    admission_.charge_reply(who, bytes);
    // A caller who reads slowly must not pile long replies up.
    if (reply.stream || bytes > small_body) reply.held = std::move(slot);
  } catch (...) {
    reply = problem_of_exception(logged, chosen ? *chosen : language_accepted(accepted));
  }
  add_cookies(reply, cookies);
  co_return reply;
}

Reply Router::serve_unrouted(const Request& request, RequestLogEntry& logged) const {
  logged.method = request.method == "GET" ? "GET" : "-";
  logged.route = "-";
  const std::string allowed = routes_.methods_for(request);
  if (!allowed.empty()) {
    return problem(405, "wrong_method", Text("server.http.wrongMethod", {{"allowed", allowed}}),
                   language_of(request))
        .with("Allow", allowed);
  }
  if (request.method == "GET" && (request.path.empty() || request.path.front() != "api")) {
    if (auto file = serve_client_file(part<ClientFiles>(), request)) {
      logged.route = "client";
      return std::move(*file);
    }
  }
  return problem(404, "not_found", Text("server.http.noRoute"), language_of(request));
}

Reply Router::refuse(int status, const std::string& code, const Text& detail,
                     std::string_view languages) const {
  RequestLogEntry logged = part<Operations>().requests.begin();
  logged.method = logged.route = "-";
  logged.code = code;
  return finish(problem(status, code, detail, language_accepted(languages)), logged);
}

Reply Router::finish(Reply reply, RequestLogEntry& logged) const {
  logged.status = reply.listener ? 101 : reply.status;
  part<Operations>().end(logged);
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
