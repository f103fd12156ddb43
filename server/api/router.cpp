#include "api/router.hpp"

#include <spdlog/spdlog.h>

#include "api/routes.hpp"
#include "base/compress.hpp"
#include "hexmarch/json/orders.hpp"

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
Reply problem_of_exception(std::string_view route) {
  try {
    throw;
  } catch (const Refusal& refusal) {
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
  } catch (const StoreFailure&) {
    return problem(503, "store_failed", "The server's disk failed, so this is perhaps not saved.")
        .with("Retry-After", "2");
  } catch (const std::exception& error) {
    spdlog::error("{} failed: {}", route, error.what());
    return problem(500, "server_fault", "The server is at fault; its log says why.");
  }
}

std::optional<std::string_view> bearer_token_of(const Request& request) {
  const std::string_view header = request.header("authorization").value_or("");
  const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  if (!std::ranges::equal(header.substr(0, 7), std::string_view("bearer "), {}, lower)) return {};
  return header.substr(std::min(header.size(), header.find_first_not_of(' ', 7)));
}

/// Another site's page can make a browser send our cookie, but cannot forge Origin.
void require_own_origin(const Request& request, const std::string& public_url) {
  const auto origin = request.header("origin");
  if (!origin || (request.method == "GET" && !request.wants_socket)) return;
  const std::string host(request.header("host").value_or(""));
  if (origin == public_url || origin == "http://" + host || origin == "https://" + host) return;
  throw Refusal(Why::forbidden, "foreign_origin",
                "This request comes from another site. Behind a proxy, set --public-url.");
}

}  // namespace

Router::Router(Services& services) : services_(services) {
  for (const Route& route : all_routes()) {
    Entry& entry = entries_.emplace_back(Entry{route, {"api", "v1"}});
    for (std::string_view rest = route.path; !rest.empty();) {
      entry.segments.push_back(rest.substr(1, rest.find('/', 1) - 1));
      rest.remove_prefix(1 + entry.segments.back().size());
    }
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
  const Entry* const entry = find(request);
  if (entry == nullptr) co_return stamp(serve_unrouted(request));

  const bool accepts_gzip = request.accepts_gzip();
  Reply reply;
  try {
    Call call{.request = std::move(request)};
    for (std::size_t at = 0; at < entry->segments.size(); ++at) {
      const std::string_view name = entry->segments[at];
      if (!name.starts_with('{')) continue;
      call.parameters.emplace_back(name.substr(1, name.size() - 2), call.request.path[at]);
    }
    call.sign_in = co_await identify(call.request);
    services_.limits.spend(Rate::requests, call.who());
    reply = co_await entry->route.handle(services_, std::move(call));

    if (accepts_gzip && reply.body && reply.body->size() > small_body &&
        !find_field(reply.headers, "Content-Encoding")) {
      reply.body = co_await services_.workers.run([&] { return share(gzip_bytes(*reply.body)); });
      reply.headers.emplace_back("Content-Encoding", "gzip");
    }
  } catch (...) {
    reply = problem_of_exception(entry->route.path);
  }
  co_return stamp(std::move(reply));
}

Task<std::optional<SignIn>> Router::identify(const Request& request) {
  if (const auto token = bearer_token_of(request)) {
    std::string text(*token);
    auto sign_in = co_await services_.accounts.identify(std::move(text));
    if (sign_in) co_return sign_in;
    throw Refusal(Why::unknown_caller, "bad_token", "This token is unknown, ended or expired.");
  }
  require_own_origin(request, services_.public_url);
  // A browser with a dead cookie must still be able to look on, and to sign in.
  std::string cookie(request.cookie(cookie_name).value_or(""));
  if (cookie.empty()) co_return std::nullopt;
  co_return co_await services_.accounts.identify(std::move(cookie));
}

Reply Router::serve_unrouted(const Request& request) const {
  std::string allowed;
  for (const Entry& entry : entries_) {
    if (entry.matches(request)) (allowed += allowed.empty() ? "" : ", ") += entry.route.method;
  }
  if (!allowed.empty()) {
    return problem(405, "wrong_method", "This path takes " + allowed + ".").with("Allow", allowed);
  }
  const std::string_view first = request.path.empty() ? std::string_view() : request.path.front();
  if (request.method == "GET" && first == "healthz") return json_reply(Json{{"status", "ok"}});
  if (request.method == "GET" && first != "api") {
    if (auto file = serve_client_file(services_.client, request)) return std::move(*file);
  }
  return problem(404, "not_found", "There is no such route.");
}

Reply Router::refuse(int status, const std::string& code, const std::string& detail) const {
  return stamp(problem(status, code, detail));
}

Reply Router::stamp(Reply reply) const {
  if (!find_field(reply.headers, "Cache-Control")) {
    reply.headers.emplace_back("Cache-Control", "no-store");
  }
  reply.headers.emplace_back("X-Content-Type-Options", "nosniff");
  reply.headers.emplace_back("Hexmarch-Build", services_.client.build);
  return reply;
}

}  // namespace hexmarch::server
