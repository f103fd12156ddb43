#include "api/commanders/commander_wire.hpp"
#include "api/games/game_command.hpp"
#include "api/http/limits.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "commanders/rewards.hpp"
#include "game/commander_seats.hpp"
#include "game/guards.hpp"
#include "hexmarch/cards/content.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_new_commanders_in_a_day = 10;

std::string read_starter(const Reader& from) {
  std::vector<std::string_view> ids;
  for (const cards::ReadyDeck& deck : cards::content_of().decks) ids.emplace_back(deck.id);
  return std::string(ids.at(from.choice(ids)));
}

Task<Reply> get_commanders(Call call, Commanders& commanders) {
  const Roster roster = co_await commanders.roster_of(call.user().id);
  co_return json_reply(write_roster(roster, call.language()));
}

Task<Reply> post_commander(Call call, Limits& limits, Commanders& commanders) {
  const User& user = call.user();
  const Body body(call, {"name", "portrait", "starter"});
  Commander commander{.user = user.id,
                      .name = read_line(body["name"], max_commander_name_length),
                      .starter = read_starter(body["starter"])};
  if (const auto portrait = body.find("portrait"))
    commander.portrait = read_with_defaults<Portrait>(*portrait);
  const auto key = call.request_key(body.json().dump());
  const OwnCommander made =
      co_await commanders.create(commander, key, limits.quota(max_new_commanders_in_a_day));
  co_return json_reply(write_own_commander(made, call.language()), 201);
}

Task<Reply> patch_commander(Call call, Commanders& commanders) {
  const User& user = call.user();
  const Body body(call, {"name", "portrait", "active"});
  CommanderEdit edit{.makes_active = body.flag("active")};
  if (const auto name = body.find("name")) edit.name = read_line(*name, max_commander_name_length);
  if (const auto portrait = body.find("portrait"))
    edit.portrait = read_with_defaults<Portrait>(*portrait);
  const OwnCommander edited = co_await commanders.edit(user.id, call.path("id"), edit);
  co_return json_reply(write_own_commander(edited, call.language()));
}

Task<Reply> delete_own_commander(Call call, Commanders& commanders) {
  const User& user = call.user();
  co_await commanders.remove(user.id, call.path("id"));
  co_return no_content();
}

Task<Reply> get_users_commander(Call call, Commanders& commanders) {
  const std::optional<PublicCommander> active = co_await commanders.active_of(call.path("id"));
  const Json json{{"commander", active ? write_value(active->shown) : Json()},
                  {"tradable", active ? write_value(active->tradable) : Json::array()}};
  co_return json_reply(json);
}

Task<Reply> get_ledger(Call call, Commanders& commanders) {
  const User& user = call.user();
  call.allow_query({"cursor", "limit"});
  const int limit = fetch_limit_of(call, 200);
  const auto before = numbered_cursor_of(call);
  std::vector<LedgerEntry> entries = co_await commanders.ledger_of(user.id, before, limit);
  co_return json_reply(
      write_numbered_page("entries", std::move(entries), limit, write_ledger_entry));
}

Task<Reply> put_stake(Call call, Games& games, const GameWriter& game_writer,
                      Commanders& commanders) {
  const User& user = call.user();
  const Json body = call.body();
  const std::optional<Stake> stake = read_stake(Reader(body));
  const auto active = co_await commanders.show_active(user.id);
  co_return co_await command_game(games, game_writer, call, [&](Change& change) {
    if (change.game.status == Status::open) seat_commander(change, user, active);
    choose_stake(change, user, stake);
  });
}

Task<Reply> get_rewards(Call call, Games& games, Commanders& commanders) {
  const GameRef game = co_await find_own_game(games, call);
  const GameRewards rewards = co_await commanders.rewards_of(*game, call.user());
  const auto& payout = rewards.payout;
  const Json json{
      {"experience", payout ? payout->experience : 0},
      {"percent", payout ? Json(payout->percent) : Json()},
      {"least_turns", least_own_turns},
      {"entries", write_each(rewards.entries, write_ledger_entry)},
      {"commander",
       rewards.commander ? write_own_commander(*rewards.commander, call.language()) : Json()}};
  co_return json_reply(json);
}

}  // namespace

Routes commander_routes() {
  return {
      {"GET", "/me/commanders", get_commanders},
      {"POST", "/me/commanders", post_commander},
      {"PATCH", "/me/commanders/{id}", patch_commander},
      {"DELETE", "/me/commanders/{id}", delete_own_commander},
      {"GET", "/users/{id}/commander", get_users_commander},
      {"GET", "/me/ledger", get_ledger},
      {"PUT", "/games/{id}/stake", put_stake},
      {"GET", "/games/{id}/rewards", get_rewards},
  };
}

}  // namespace hexmarch::server
