#include "api/account_wire.hpp"
#include "api/map_wire.hpp"
#include "api/notice_wire.hpp"
#include "api/routes.hpp"
#include "api/setting_wire.hpp"
#include "api/talk_wire.hpp"
#include "base/text.hpp"
#include "hexmarch/json/map.hpp"
#include "store/games.hpp"
#include "store/lobby.hpp"
#include "store/maps.hpp"
#include "store/notices.hpp"
#include "store/profiles.hpp"
#include "store/sign_ins.hpp"
#include "store/talk.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

Json write_rating(const Rating& rating, int games) {
  return {{"mu", rating.mu}, {"sigma", rating.sigma}, {"score", rating.score()}, {"games", games}};
}

Json write_profile(const store::Profile& profile) {
  return {{"user", write_user(profile.user)},
          {"created_at", format_time(profile.created_at)},
          {"games_played", profile.games_played},
          {"games_won", profile.games_won},
          {"reliability", profile.reliability},
          {"rating", write_rating(profile.rating, profile.games_rated)}};
}

Task<Reply> get_profile(Services& services, Call call) {
  const UserId id = call.path("id");
  co_return co_await services.store.read([&](Db& db) {
    return json_reply(write_profile(store::load_profile(db, store::require_user(db, id))));
  });
}

Task<Reply> get_leaderboard(Services& services, Call call) {
  call.allow_query({"limit"});
  const auto limit = static_cast<int>(call.query_number("limit", 1, 500).value_or(100));
  const auto best =
      co_await services.store.read([&](Db& db) { return store::load_leaderboard(db, limit); });
  const auto write_one = [](const store::Ranked& one) {
    return Json{{"user", write_user(one.user)},
                {"rating", write_rating(one.rating, one.games_rated)}};
  };
  const Json board{{"players", write_each(best, write_one)}};
  co_return json_reply(board);
}

Task<Reply> get_online(Services& services, Call /*call*/) {
  constexpr std::size_t most_listed = 100;
  std::vector<User> users = services.hub.users_online(most_listed);
  std::ranges::sort(users, {}, &User::name);
  const Json online{{"count", services.hub.online_count()},
                    {"users", write_each(users, write_user)}};
  co_return json_reply(online);
}

Json export_games_of(Db& db, const User& user) {
  const store::GameFilter filter{.viewer = user, .player = user.id, .limit = 100'000};
  return write_each(store::list_games(db, filter), [&](const Game& game) {
    const Notes notes = store::load_notes(db, game.setup->number, game.seat_of(user));
    return Json{{"id", game.setup->id},
                {"name", game.setup->name},
                {"status", name_in(status_names, game.status)},
                {"seat", notes.seat.number},
                {"notes", notes.text},
                {"pins", write_each(notes.pins, write_pin)}};
  });
}

Task<Reply> get_export(Services& services, Call call) {
  const User& user = call.user();
  services.limits.spend(Rate::hard_work, user.id);
  const Instant now = services.clock.now();
  Reply reply = co_await services.store.read([&](Db& db) {
    return json_reply({
        {"profile", write_profile(store::load_profile(db, user))},
        {"settings", write_settings(store::load_settings(db, user.id))},
        {"absence", write_absence(user)},
        {"addresses", store::load_addresses(db, user.id)},
        {"bots", write_each(store::find_bots_of(db, user.id), write_user)},
        {"programs", write_each(store::load_programs(db, user.id), write_program)},
        {"games", export_games_of(db, user)},
        {"maps", export_maps_of(db, user.id)},
        {"talk", export_talk_of(db, user.id)},
        {"notifications", export_notices_of(db, user.id, now)},
    });
  });
  co_return std::move(reply).with("Content-Disposition", "attachment; filename=\"hexmarch.json\"");
}

/// Its seats stay in others' games, under a name that is nobody's.
void erase_account(Db& db, User& user) {
  store::forget_belongings_of(db, user.id);
  store::forget_maps_of(db, user.id);
  store::forget_notices_of(db, user.id);
  store::forget_talk_of(db, user.id);
  user = {.id = user.id,
          .name = invent_name(db, "Former player"),
          .kind = user.kind,
          .owner = user.owner,
          .barred = Bar::deleted};
}

Task<Reply> delete_me(Services& services, Call call) {
  const User& user = call.user();
  const Body body(call, {"password"});
  co_await confirm_password(services, user, body);
  std::vector<User> accounts =
      co_await services.store.read([&](Db& db) { return store::find_bots_of(db, user.id); });
  accounts.push_back(user);
  const std::function erase = erase_account;
  for (const User& account : accounts) {
    const User erased = co_await services.accounts.change(account.id, erase);
    co_await services.games.refresh_user(erased);
  }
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
