#include "api/account_wire.hpp"

#include "api/router.hpp"

namespace hexmarch::server {
namespace {

std::optional<std::string> read_tidied(const Reader& body, const char* name,
                                       std::string (*tidy)(std::string_view)) {
  const auto member = body.find(name);
  if (!member) return std::nullopt;
  return member->blame([&] { return tidy(member->text()); });
}

}  // namespace

Json write_user(const User& user) {
  return {{"id", user.id},
          {"name", user.name},
          {"kind", name_in(user_kind_names, user.kind)},
          {"admin", user.admin}};
}

Reply with_cookie(Reply reply, const Services& services, const Call& call,
                  const std::string& token) {
  // Over plain HTTP, as on a local network, a browser would drop a Secure cookie.
  const bool secure =
      call.request.header("origin").value_or(services.public_url).starts_with("https:");
  const auto age = token.empty() ? 0 : std::chrono::seconds(sign_in_lifetime).count();
  return std::move(reply).with(
      "Set-Cookie", std::string(cookie_name) + "=" + token + "; Path=/; HttpOnly; SameSite=Lax" +
                        "; Max-Age=" + std::to_string(age) + (secure ? "; Secure" : ""));
}

Reply granted_reply(const Services& services, const Call& call, const Granted& granted,
                    int status) {
  Reply reply = json_reply({{"user", write_user(granted.user)}, {"token", granted.token}}, status);
  if (granted.user.kind == UserKind::bot) return reply;
  return with_cookie(std::move(reply), services, call, granted.token);
}

Device device_of(const Call& call) {
  constexpr std::size_t longest_agent = 200;
  return {call.request.address,
          std::string(call.request.header("user-agent").value_or("").substr(0, longest_agent))};
}

std::optional<std::string> read_name(const Reader& body) {
  return read_tidied(body, "name", tidy_name);
}

std::optional<std::string> read_password(const Reader& body) {
  return read_tidied(body, "password", tidy_password);
}

Task<> confirm_password(Services& services, const User& user, const Reader& body) {
  if (user.kind != UserKind::person) co_return;
  const std::string password = read_text(body["password"], 1000);
  services.limits.spend(Rate::password_tries, user.id);
  co_await services.accounts.require_password(user.id, password);
}

}  // namespace hexmarch::server
