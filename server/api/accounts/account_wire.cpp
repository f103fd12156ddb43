#include "api/accounts/account_wire.hpp"

#include "accounts/accounts.hpp"
#include "api/http/credentials.hpp"
#include "api/http/limits.hpp"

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
  Json json{{"id", user.id},
            {"name", user.name},
            {"kind", name_in(user_kind_names, user.kind)},
            {"admin", user.admin}};
  if (user.tag) json["tag"] = *user.tag;
  return json;
}

Json write_languages(const User& user) {
  const auto& chosen = user.chosen_language;
  return {{"chosen", chosen ? Json(chosen->tag()) : Json()},
          {"browser", user.browser_language.tag()}};
}

Json write_me(const User& user) {
  return {{"user", write_user(user)}, {"language", write_languages(user)}};
}

Json write_second_factor(const SecondFactorStatus& status) {
  return {{"added_at", write_time(status.added_at)},
          {"recovery_codes_left", status.recovery_codes}};
}

Json write_rating(const Rating& rating, int games) {
  return {{"mu", rating.mu}, {"sigma", rating.sigma}, {"score", rating.score()}, {"games", games}};
}

Json write_past_rating(const PastRating& past) {
  Json game;
  if (!past.game.empty()) game = {{"id", past.game}, {"name", past.game_name}};
  return {{"at", format_time(past.at)}, {"score", past.score}, {"game", std::move(game)}};
}

Json write_profile(const Profile& profile) {
  return {{"user", write_user(profile.user)},
          {"created_at", format_time(profile.created_at)},
          {"games_played", profile.games_played},
          {"games_won", profile.games_won},
          {"games_drawn", profile.games_drawn},
          {"reliability", profile.reliability},
          {"rating", write_rating(profile.rating, profile.games_rated)}};
}

Json write_sign_in(const ListedSignIn& listed, const SignIn& current) {
  return {{"id", id_of(listed)},
          {"created_at", format_time(listed.created_at)},
          {"address", listed.device.address},
          {"agent", listed.device.agent},
          {"current", listed.token_hash == current.token_hash}};
}

Reply sign_in_reply(Credentials& credentials, const Call& call, const NewSignIn& signed_in,
                    int status) {
  Json json = write_me(signed_in.user);
  json["token"] = signed_in.token;
  Reply reply = json_reply(json, status);
  if (signed_in.user.kind == UserKind::bot) return reply;
  return credentials.with_cookie(std::move(reply), call, signed_in.token);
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

std::optional<std::string> read_code(const Reader& body) {
  const auto code = body.find("code");
  return code ? std::optional(read_text(*code, 60)) : std::nullopt;
}

void require_has_password(const User& user) {
  if (user.kind != UserKind::person)
    throw Refusal(HttpStatus::conflict, "no_password", Text("server.accounts.noPassword"));
}

Task<> confirm_password(Limits& limits, Accounts& accounts, const User& user, const Reader& body) {
  if (user.kind != UserKind::person) co_return;
  const std::string password = read_text(body["password"], 1000);
  limits.spend(Rate::password_tries, user.id);
  co_await accounts.require_password(user.id, password);
}

}  // namespace hexmarch::server
