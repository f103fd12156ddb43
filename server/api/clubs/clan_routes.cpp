#include "api/clubs/clan_wire.hpp"
#include "api/games/new_game_wire.hpp"
#include "api/http/limits.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "clubs/clan_matches.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_side_size = 6;

Task<Reply> clan_page_reply(const Call& call, Clans& clans, ClanId id, int status = 200) {
  const Lease lease = co_await call.lease(0);
  const ClanPage page = co_await clans.load(lease, id, call.user_if_any());
  co_return co_await lease.run([&] {
    return json_reply(write_clan_page(page, call.user_if_any(), call.language()), status);
  });
}

/// Most changes to a clan tell its members something.
const User& spend_on_clan(const Call& call, Limits& limits) {
  limits.spend(Rate::clubs, call.user().id);
  return call.user();
}

Task<Reply> get_clans(Call call, Clans& clans) {
  call.allow_query({"name", "cursor", "limit"});
  const std::string part = call.query("name").value_or("");
  const std::int64_t before = items_before_page(call);
  const int limit = fetch_limit_of(call, 100);
  const Lease lease = co_await call.lease(0);
  std::vector<Clan> found = co_await clans.list(lease, part, before, limit);
  co_return json_reply(write_counted_page("clans", std::move(found), before, limit,
                                          in_language(call.language(), write_clan)));
}

Task<Reply> get_clan(Call call, Clans& clans) {
  co_return co_await clan_page_reply(call, clans, call.path("id"));
}

Task<Reply> get_clan_of_user(Call call, Clans& clans) {
  const auto found = co_await clans.clan_of(call.path("id"));
  const Json reply{{"clan", found ? write_clan(found->first, call.language()) : Json()},
                   {"leader", found && found->second.leads()}};
  co_return json_reply(reply);
}

Task<Reply> post_clan(Call call, Limits& limits, Clans& clans) {
  const User& user = spend_on_clan(call, limits);
  const Body body(call, {"name", "tag", "about", "banner", "by_request"});
  if (user.kind != UserKind::person)
    throw Refusal(HttpStatus::forbidden, "people_only", Text("server.clans.foundersOnly"));
  ClanDetails details;
  read_clan_details(body, details);
  const auto key = call.request_key(body.json().dump());
  const ClanId id = co_await clans.found(user, details, key);
  Reply reply = co_await clan_page_reply(call, clans, id, 201);
  co_return std::move(reply).with("Location", "/api/v1/clans/" + id);
}

Task<Reply> patch_clan(Call call, Limits& limits, Clans& clans) {
  const User& user = spend_on_clan(call, limits);
  const Body body(call, {"name", "tag", "about", "banner", "by_request"});
  const std::function amend = [&](ClanDetails& details) { read_clan_details(body, details); };
  co_await clans.edit(call.path("id"), user, amend);
  co_return co_await clan_page_reply(call, clans, call.path("id"));
}

Task<Reply> delete_clan(Call call, Clans& clans) {
  const User& user = call.user();
  co_await clans.disband(call.path("id"), user);
  co_return no_content();
}

Task<Reply> post_member(Call call, Limits& limits, Clans& clans) {
  const User& user = spend_on_clan(call, limits);
  call.expect_no_body();
  co_await clans.join(call.path("id"), user);
  co_return co_await clan_page_reply(call, clans, call.path("id"));
}

Task<Reply> put_member(Call call, Limits& limits, Clans& clans) {
  const User& user = spend_on_clan(call, limits);
  const Body body(call, {"leader"});
  co_await clans.set_member(call.path("id"), user, call.path("user"), body.flag("leader"));
  co_return co_await clan_page_reply(call, clans, call.path("id"));
}

Task<Reply> delete_member(Call call, Limits& limits, Clans& clans) {
  const User& user = spend_on_clan(call, limits);
  co_await clans.remove(call.path("id"), user, call.path("user"));
  co_return no_content();
}

Task<Reply> post_challenge(Call call, Limits& limits, ClanMatches& matches) {
  const User& user = call.user();
  const Body body(call, {"rival", "side_size", "game"});
  NewChallenge wish{call.path("id"), body["rival"].text(),
                    body["side_size"].integer(2, max_side_size)};
  if (wish.rival == wish.challenger) body["rival"].fail(Text("server.clans.ownClan"));
  wish.settings = read_game_settings(body["game"], 2 * wish.side_size);
  constexpr int most_hexes = 40'000;
  if (wish.settings.world.width * wish.settings.world.height > most_hexes)
    body["game"]["map"].fail(Text("server.games.arrangedTooLarge", {{"hexes", most_hexes}}));
  limits.spend(Rate::new_games, user.id);
  const auto key = call.request_key(wish.challenger + body.json().dump());
  call.slot->stop_counting();
  const ClanMatch match = co_await matches.challenge(user, wish, key);
  co_return json_reply(write_match(match, call.language()), 201);
}

Task<Reply> post_acceptance(Call call, Limits& limits, ClanMatches& matches) {
  const User& user = spend_on_clan(call, limits);
  call.expect_no_body();
  const ClanMatch match = co_await matches.accept(call.path("id"), user);
  co_return json_reply(write_match(match, call.language()));
}

Task<Reply> delete_match(Call call, ClanMatches& matches) {
  const User& user = call.user();
  co_await matches.call_off(call.path("id"), user);
  co_return no_content();
}

Task<Reply> post_match_player(Call call, Limits& limits, ClanMatches& matches) {
  const User& user = spend_on_clan(call, limits);
  call.expect_no_body();
  const ClanMatch match = co_await matches.take_place(call.path("id"), user);
  co_return json_reply(write_match(match, call.language()));
}

Task<Reply> delete_match_player(Call call, Limits& limits, ClanMatches& matches) {
  const User& user = spend_on_clan(call, limits);
  const ClanMatch match = co_await matches.free_place(call.path("id"), user, call.path("user"));
  co_return json_reply(write_match(match, call.language()));
}

}  // namespace

Routes clan_routes() {
  return {
      {"GET", "/clans", get_clans},
      {"POST", "/clans", post_clan},
      {"GET", "/clans/{id}", get_clan},
      {"PATCH", "/clans/{id}", patch_clan},
      {"DELETE", "/clans/{id}", delete_clan},
      {"GET", "/users/{id}/clan", get_clan_of_user},
      {"POST", "/clans/{id}/members", post_member},
      {"PUT", "/clans/{id}/members/{user}", put_member},
      {"DELETE", "/clans/{id}/members/{user}", delete_member},
      {"POST", "/clans/{id}/challenges", post_challenge},
      {"POST", "/clan-matches/{id}/accept", post_acceptance},
      {"DELETE", "/clan-matches/{id}", delete_match},
      {"POST", "/clan-matches/{id}/players", post_match_player},
      {"DELETE", "/clan-matches/{id}/players/{user}", delete_match_player},
  };
}

}  // namespace hexmarch::server
