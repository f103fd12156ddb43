#include "api/accounts/account_export.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "game/commands.hpp"
#include "hexmarch/json/map.hpp"
#include "store/erasure.hpp"
#include "store/profiles.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_profile(Services& services, Call call) {
  const UserId id = call.path("id");
  co_return co_await read_reply(services, call, [&](Db& db) {
    return json_reply(write_profile(store::load_profile(db, store::require_user(db, id))));
  });
}

Task<Reply> get_leaderboard(Services& services, Call call) {
  call.allow_query({"limit"});
  const auto limit = static_cast<int>(call.query_number("limit", 1, 500).value_or(100));
  const auto write_one = [](const store::Ranked& one) {
    return Json{{"user", write_user(one.user)},
                {"rating", write_rating(one.rating, one.games_rated)}};
  };
  co_return co_await read_reply(services, call, [&](Db& db) {
    return json_reply(Json{{"players", write_each(store::load_leaderboard(db, limit), write_one)}});
  });
}

Task<Reply> get_online(Services& services, Call /*call*/) {
  constexpr std::size_t most_listed = 100;
  std::vector<User> users = services.sockets.users_online(most_listed);
  std::ranges::sort(users, {}, &User::name);
  const Json online{{"count", services.sockets.online_count()},
                    {"users", write_each(users, write_user)}};
  co_return json_reply(online);
}

Task<Reply> get_export(Services& services, Call call) {
  services.limits.spend(Rate::hard_work, call.user().id);
  Reply reply = co_await streamed_reply(services, call, export_account(services, *call.sign_in));
  co_return std::move(reply).with("Content-Disposition", "attachment; filename=\"hexmarch.json\"");
}

/// Its seats stay in others' games, under a name that is nobody's.
Task<> erase_account(Services& services, UserId id) {
  std::map<GameId, std::string> titles;
  const std::function erase = [&](Db& db, User& user) {
    const std::string name = invent_name(db, format_text(Text("server.names.formerPlayer")));
    titles = store::replace_name_of(db, user, name);
    store::erase_data_of(db, user.id);
    user = {.id = user.id,
            .name = name,
            .kind = user.kind,
            .owner = user.owner,
            .deactivated = Deactivation::deleted};
  };
  const User erased = co_await services.accounts.change(id, erase);
  for (const auto& titled : titles) {
    if (!services.games.find_live(titled.first)) continue;
    co_await services.games.change(titled.first,
                                   [&](Change& change) { retitle(change, titled.second); });
  }
  co_await services.games.refresh_user(erased);
}

Task<Reply> delete_me(Services& services, Call call) {
  const User& user = call.user();
  const Body body(call, {"password"});
  co_await confirm_password(services, user, body);
  std::vector<User> accounts =
      co_await services.store.read([&](Db& db) { return store::find_bots_of(db, user.id); });
  accounts.push_back(user);
  for (const User& account : accounts) co_await erase_account(services, account.id);
  co_return with_cookie(no_content(), services, call, "");
}

}  // namespace

Routes profile_routes() {
  return {
      {"GET", "/users/{id}", get_profile}, {"GET", "/leaderboard", get_leaderboard},
      {"GET", "/online", get_online},      {"GET", "/me/export", get_export},
      {"DELETE", "/me", delete_me},
  };
}

}  // namespace hexmarch::server
