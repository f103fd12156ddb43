#include "accounts/accounts.hpp"
#include "accounts/profiles.hpp"
#include "api/accounts/account_export.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/http/credentials.hpp"
#include "api/http/event_sockets.hpp"
#include "api/http/limits.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "game/commands.hpp"
#include "hexmarch/json/map.hpp"
#include "maps/saved_maps.hpp"
#include "privacy/personal_data.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_profile(Call call, Profiles& profiles) {
  const UserId id = call.path("id");
  const Lease lease = co_await call.lease(0);
  const Profile profile = co_await profiles.profile_of(lease, id);
  co_return json_reply(write_profile(profile));
}

Task<Reply> get_past_ratings(Call call, Profiles& profiles) {
  constexpr int most_listed = 500;
  const UserId id = call.path("id");
  const Lease lease = co_await call.lease(0);
  const auto ratings = co_await profiles.past_ratings_of(lease, id, most_listed);
  co_return co_await json_reply_on(
      lease, [&] { return Json{{"ratings", write_each(ratings, write_past_rating)}}; });
}

Task<Reply> get_leaderboard(Call call, Profiles& profiles) {
  call.allow_query({"limit"});
  const auto limit = static_cast<int>(call.query_number("limit", 1, 500).value_or(100));
  const auto write_one = [](const Ranked& one) {
    return Json{{"user", write_user(one.user)},
                {"rating", write_rating(one.rating, one.games_rated)}};
  };
  const Lease lease = co_await call.lease(0);
  const auto ranked = co_await profiles.leaderboard(lease, limit);
  co_return co_await json_reply_on(
      lease, [&] { return Json{{"players", write_each(ranked, write_one)}}; });
}

Task<Reply> get_online(Call /*call*/, EventSockets& sockets) {
  constexpr std::size_t most_listed = 100;
  std::vector<User> users = sockets.users_online(most_listed);
  std::ranges::sort(users, {}, &User::name);
  const Json online{{"count", sockets.online_count()}, {"users", write_each(users, write_user)}};
  co_return json_reply(online);
}

Task<Reply> get_export(Call call, Limits& limits, PersonalData& personal_data,
                       SavedMaps& saved_maps) {
  limits.spend(Rate::hard_work, call.user().id);
  Reply reply = co_await streamed_reply(call, export_account(personal_data, saved_maps, call));
  co_return std::move(reply).with("Content-Disposition", "attachment; filename=\"hexmarch.json\"");
}

Task<Reply> delete_me(Call call, Limits& limits, Credentials& credentials, Accounts& accounts,
                      PersonalData& personal_data) {
  const User& user = call.user();
  const Body body(call, {"password"});
  co_await confirm_password(limits, accounts, user, body);
  co_await personal_data.erase(user);
  co_return credentials.with_cookie(no_content(), call, "");
}

}  // namespace

Routes profile_routes() {
  return {
      {"GET", "/users/{id}", get_profile},      {"GET", "/users/{id}/ratings", get_past_ratings},
      {"GET", "/leaderboard", get_leaderboard}, {"GET", "/online", get_online},
      {"GET", "/me/export", get_export},        {"DELETE", "/me", delete_me},
  };
}

}  // namespace hexmarch::server
