#include "api/http/credentials.hpp"

#include <spdlog/spdlog.h>

namespace hexmarch::server {
namespace {

/// Every server of release 0.1 used this name, and it may be a guest's only key.
constexpr std::string_view shared_cookie_name = "hexmarch";

bool is_own_origin(std::string_view origin, const Request& request, const std::string& public_url) {
  if (origin == public_url) return true;
  const std::string host(request.header("host").value_or(""));
  // Anybody on the network path can serve a page at a secure site's plain HTTP address.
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
  throw Refusal(HttpStatus::forbidden, "foreign_origin", Text("server.http.foreignOrigin"));
}

std::string write_cookie(const std::string& public_url, const Request& request,
                         std::string_view name, std::string_view token) {
  // Over plain HTTP, as on a local network, a browser would drop a Secure cookie.
  const bool secure = request.header("origin")
                          .value_or(request.header("referer").value_or(public_url))
                          .starts_with("https:");
  const auto age = token.empty() ? 0 : std::chrono::seconds(sign_in_lifetime).count();
  return fmt::format("{}={}; Path=/; HttpOnly; SameSite=Lax; Max-Age={}{}", name, token, age,
                     secure ? "; Secure" : "");
}

}  // namespace

std::optional<std::string_view> bearer_token_of(const Request& request) {
  const std::string_view header = request.header("authorization").value_or("");
  const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  if (!std::ranges::equal(header.substr(0, 7), std::string_view("bearer "), {}, lower)) return {};
  return header.substr(std::min(header.size(), header.find_first_not_of(' ', 7)));
}

Task<Identity> Credentials::identify(const Request& request) {
  const auto bearer = bearer_token_of(request);
  if (!bearer) require_own_origin(request, public_url_);

  Identity identity;
  const auto set_cookie = [&](std::string_view name, std::string_view token) {
    identity.cookies.emplace_back(name, write_cookie(public_url_, request, name, token));
  };
  std::string token(bearer.value_or(request.cookie(shared_cookie_name).value_or("")));
  if (!token.empty()) identity.sign_in = co_await accounts_.identify(token);
  const bool moves_cookie = !bearer && identity.sign_in;
  if (!bearer && !identity.sign_in) {
    token = request.cookie(accounts_.cookie_name()).value_or("");
    if (!token.empty()) identity.sign_in = co_await accounts_.identify(token);
  }
  // The reply that opens a socket sets no cookie.
  if (!identity.sign_in || request.wants_socket) co_return identity;

  const bool renews = accounts_.is_due_for_renewal(*identity.sign_in);
  if (renews) {
    const Executor executor = co_await boost::asio::this_coro::executor;
    spawn(executor, accounts_.renew(*identity.sign_in));
  }
  if (!bearer && (renews || moves_cookie)) set_cookie(accounts_.cookie_name(), token);
  if (moves_cookie) set_cookie(shared_cookie_name, "");
  co_return identity;
}

void add_cookies(Reply& reply, const Fields& cookies) {
  for (const auto& [name, cookie] : cookies) {
    const auto sets_it = [prefix = name + "="](const Fields::value_type& header) {
      return header.first == "Set-Cookie" && header.second.starts_with(prefix);
    };
    if (std::ranges::none_of(reply.headers, sets_it))
      reply.headers.emplace_back("Set-Cookie", cookie);
  }
}

Reply Credentials::with_cookie(Reply reply, const Call& call, const std::string& token) const {
  return std::move(reply).with(
      "Set-Cookie", write_cookie(public_url_, call.request, accounts_.cookie_name(), token));
}

}  // namespace hexmarch::server
