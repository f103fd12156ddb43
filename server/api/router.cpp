#include "api/router.hpp"

#include "api/routes.hpp"
#include "base/compress.hpp"
#include "hexmarch/json/orders.hpp"
#include "ops/operations.hpp"

namespace hexmarch::server {
namespace {

Reply problem(int status, const std::string& code, const std::string& detail,
              Json more = Json::object()) {
  more.update({{"title", phrase_of_status(status)},
               {"status", status},
               {"code", code},
               {"detail", detail}});
  Reply reply{
      status, {{"Content-Type", "application/problem+json"}}, share(to_text(more)), nullptr};
  if (status == 401) reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  return reply;
}

/// For use inside a catch block.
Reply problem_of_exception(Visit& visit) {
  try {
    throw;
  } catch (const Refusal& refusal) {
    visit.code = refusal.code;
    Reply reply = problem(static_cast<int>(refusal.why), refusal.code, refusal.what());
    if (!refusal.retry_seconds) return reply;
    return std::move(reply).with("Retry-After", std::to_string(*refusal.retry_seconds));
  } catch (const IllegalOrders& illegal) {
    return problem(422, "illegal_orders", illegal.what(),
                   {{"problems", write_problems(illegal.problems())}});
  } catch (const InvalidJson& invalid) {
    if (invalid.member().empty()) return problem(400, "bad_json", invalid.what());
    return problem(400, "invalid_request", invalid.what(), {{"member", invalid.member()}});
  } catch (const InvalidInput& invalid) {
    return problem(400, "invalid_request", invalid.what());
  } catch (const StoreFailure& failure) {
    visit.fault = failure.what();
    return problem(503, "store_failed", "The server's disk failed, so this is perhaps not saved.")
        .with("Retry-After", "2");
  } catch (const std::exception& error) {
    visit.fault = error.what();
    return problem(500, "server_fault",
                   "The server is at fault; its log says why, under " + visit.id + ".");
  }
}

bool is_own_origin(std::string_view origin, const Request& request, const std::string& public_url) {
  if (origin == public_url) return true;
  const std::string host(request.header("host").value_or(""));
  // Anybody on the wire can forge the plain HTTP twin of a secure site.
  return origin == "https://" + host ||
         (origin == "http://" + host && public_url != "https://" + host);
}

/// Another site's page can make a browser send our cookie, but cannot forge these headers.
void require_own_origin(const Request& request, const std::string& public_url) {
  if (request.method == "GET" && !request.wants_socket) return;
  const auto origin = request.header("origin");
  const std::string_view site = request.header("sec-fetch-site").value_or("none");
  if (origin ? is_own_origin(*origin, request, public_url)
             : site == "none" || site == "same-origin")
    return;
  throw Refusal(Why::forbidden, "foreign_origin",
                "This request comes from another site. Behind a proxy, set --public-url.");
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

/// Only what has the form of an id, since a caller may put anything in a path.
std::string game_to_log(const Route& route, const Call& call) {
  if (!route.path.starts_with("/games/{id}")) return "";
  const std::string& id = call.parameters.front().second;
  const auto is_plain = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  return id.size() <= 12 && std::ranges::all_of(id, is_plain) ? id : "";
}

bool is_worth_compressing(const Reply& reply) {
  return reply.body && reply.body->size() > small_body &&
         !find_field(reply.headers, "Content-Encoding");
}

}  // namespace

std::optional<std::string_view> bearer_token_of(const Request& request) {
  const std::string_view header = request.header("authorization").value_or("");
  const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  if (!std::ranges::equal(header.substr(0, 7), std::string_view("bearer "), {}, lower)) return {};
  return header.substr(std::min(header.size(), header.find_first_not_of(' ', 7)));
}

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

Task<Reply> Router::handle(Request request) {
  Visit visit = services_.operations.requests.begin();
  visit.address = request.address;
  const Entry* const entry = find(request);
  if (entry == nullptr) co_return finish(serve_unrouted(request, visit), visit);
  visit.method = entry->route.method;
  visit.route = entry->route.path;
  if (auto refusal = shed_if_overloaded(entry->rank, request, visit)) {
    co_return finish(std::move(*refusal), visit);
  }

  const bool accepts_gzip = request.accepts_gzip();
  Reply reply;
  try {
    const Load::Ticket ticket(services_.operations.load, visit.start);
    Call call{.request = std::move(request)};
    call.parameters = find_parameters(entry->segments, call.request);
    visit.game = game_to_log(entry->route, call);
    std::string credential = credential_of(call.request, entry->rank);
    if (!credential.empty())
      call.sign_in = co_await services_.accounts.identify(std::move(credential));
    admit(call, entry->rank, visit);
    reply = co_await entry->route.handle(services_, std::move(call));

    if (accepts_gzip && is_worth_compressing(reply)) {
      reply.body = co_await services_.workers.run([&] { return share(gzip_bytes(*reply.body)); });
      reply.headers.emplace_back("Content-Encoding", "gzip");
    }
  } catch (...) {
    reply = problem_of_exception(visit);
  }
  co_return finish(std::move(reply), visit);
}

/// It throws nothing, since that would cost as much as serving the request.
std::optional<Reply> Router::shed_if_overloaded(Rank rank, const Request& request,
                                                Visit& visit) const {
  Load& load = services_.operations.load;
  load.note_arrival(visit.start, request.unread_for);
  services_.operations.metrics.unread_time.add(request.unread_for);
  if (rank >= Rank::admin) return std::nullopt;
  const bool are_orders = rank == Rank::orders;
  if (are_orders ? load.admits_orders(visit.start, request.unread_for)
                 : load.admits_work(visit.start, request.unread_for)) {
    return std::nullopt;
  }
  // The waits differ, so that those who were refused do not all come back together.
  const auto count = ++services_.operations.metrics.shed_requests;
  visit.code = "overloaded";
  return problem(503, visit.code, "The server has too much to do. Try again shortly.")
      .with("Retry-After", std::to_string(are_orders ? 1 : 2 + (count % 4)));
}

/// Empty for a stranger.
std::string Router::credential_of(const Request& request, Rank rank) const {
  if (const auto token = bearer_token_of(request)) {
    const bool is_scraper =
        rank == Rank::monitoring && services_.operations.is_metrics_token(*token);
    return is_scraper ? "" : std::string(*token);
  }
  require_own_origin(request, services_.public_url);
  return std::string(request.cookie(cookie_name).value_or(""));
}

void Router::admit(const Call& call, Rank rank, Visit& visit) const {
  if (call.sign_in) {
    visit.user = call.sign_in->user.id;
    if (rank != Rank::monitoring)
      services_.operations.approaches.note(call.request, services_.clock.now());
  }
  // A browser with a dead cookie must still be able to look on, and to sign in.
  const bool has_bad_token =
      !call.sign_in && bearer_token_of(call.request) && !credential_of(call.request, rank).empty();
  if (rank != Rank::monitoring || has_bad_token) services_.limits.spend(Rate::requests, call.who());
  if (has_bad_token) {
    throw Refusal(Why::unknown_caller, "bad_token", "This token is unknown, ended or expired.");
  }
}

Reply Router::serve_unrouted(const Request& request, Visit& visit) const {
  visit.method = request.method == "GET" ? "GET" : "-";
  visit.route = "-";
  std::string allowed;
  for (const Entry& entry : entries_) {
    if (entry.matches(request)) (allowed += allowed.empty() ? "" : ", ") += entry.route.method;
  }
  if (!allowed.empty()) {
    return problem(405, "wrong_method", "This path takes " + allowed + ".").with("Allow", allowed);
  }
  if (request.method == "GET" && (request.path.empty() || request.path.front() != "api")) {
    if (auto file = serve_client_file(services_.client, request)) {
      visit.route = "client";
      return std::move(*file);
    }
  }
  return problem(404, "not_found", "There is no such route.");
}

Reply Router::refuse(int status, const std::string& code, const std::string& detail) const {
  Visit visit = services_.operations.requests.begin();
  visit.method = visit.route = "-";
  visit.code = code;
  return finish(problem(status, code, detail), visit);
}

Reply Router::finish(Reply reply, Visit& visit) const {
  visit.status = reply.listener ? 101 : reply.status;
  services_.operations.end(visit);
  reply.headers.reserve(reply.headers.size() + 3);
  if (!find_field(reply.headers, "Cache-Control")) {
    reply.headers.emplace_back("Cache-Control", "no-store");
  }
  if (!find_field(reply.headers, "Content-Security-Policy")) {
    reply.headers.emplace_back("Content-Security-Policy", "default-src 'none'");
  }
  reply.headers.emplace_back("X-Request-Id", std::move(visit.id));
  return reply;
}

}  // namespace hexmarch::server
