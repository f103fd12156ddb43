#include "api/clubs/tournament_wire.hpp"
#include "api/http/limits.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "hexmarch/json/expansions.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_tournaments_organised = 3;
constexpr int max_tournaments_entered = 20;

Task<Lease> lease_for_standings(const Call& call, const Tournament& tournament) {
  return call.lease(Effort{30} * tournament.players * (2 + tournament.round));
}

Task<Reply> tournament_reply(Tournaments& tournaments, TournamentId id, int status = 200) {
  const Tournament tournament = co_await tournaments.find(id);
  co_return json_reply(write_tournament(tournament), status);
}

Task<Reply> get_tournaments(Call call, Tournaments& tournaments) {
  call.allow_query({"status", "mine", "clan", "cursor", "limit"});
  const TournamentFilter filter{
      .viewer = call.sign_in ? std::optional(call.user()) : std::nullopt,
      .status = call.query_choice<TournamentStatus>("status", tournament_status_names),
      .user = call.query_flag("mine") == true ? std::optional(call.user().id) : std::nullopt,
      .clan = call.query("clan"),
      .before = numbered_cursor_of(call),
      .limit = fetch_limit_of(call, 100)};
  const Lease lease = co_await call.lease(0);
  std::vector<Tournament> found = co_await tournaments.list(lease, filter);
  co_return co_await json_reply_on(lease, [&] {
    return write_numbered_page("tournaments", std::move(found), filter.limit, write_tournament);
  });
}

Task<Reply> post_tournament(Call call, const Clock& clock, Limits& limits,
                            Tournaments& tournaments) {
  const User& user = call.user();
  const Body body(call,
                  {"name", "about", "private", "format", "table_size", "most_players", "rounds",
                   "clan_best", "starts_at", "check_in_seconds", "break_seconds", "game"});
  Tournament tournament = read_new_tournament(body, user, clock.now());
  if (!user.admin) limits.spend(Rate::new_games, user.id);
  const auto quota = user.admin ? std::nullopt : limits.quota(max_tournaments_organised);
  const auto key = call.request_key(body.json().dump());
  call.slot->stop_counting();
  const TournamentId id = co_await tournaments.organise(std::move(tournament), key, quota);
  Reply reply = co_await tournament_reply(tournaments, id, 201);
  co_return std::move(reply).with("Location", "/api/v1/tournaments/" + id);
}

Task<Reply> get_tournament(Call call, Tournaments& tournaments) {
  call.allow_query({"round"});
  const Tournament tournament = co_await tournaments.find(call.path("id"));
  const Lease lease = co_await lease_for_standings(call, tournament);
  const TournamentState state = co_await tournaments.load(lease, tournament.id);
  const int last = state.tournament.round;
  const auto round = static_cast<int>(call.query_number("round", 1, last).value_or(last));
  co_return co_await json_reply_on(lease, [&] {
    return write_tournament_page(state, round, call.user_if_any(), call.language());
  });
}

Task<Reply> get_standings_csv(Call call, Tournaments& tournaments) {
  const Tournament tournament = co_await tournaments.find(call.path("id"));
  const Lease lease = co_await lease_for_standings(call, tournament);
  const TournamentState state = co_await tournaments.load(lease, tournament.id);
  Reply reply;
  reply.body = co_await lease.run([&] { return share(write_standings_csv(state)); });
  co_return std::move(reply)
      .with("Content-Type", "text/csv; charset=utf-8")
      .with("Content-Disposition", "attachment; filename=\"standings.csv\"");
}

template <Task<> (Tournaments::*Act)(const TournamentId&, const User&)>
Task<Reply> post_tournament_act(Call call, Tournaments& tournaments) {
  const User& user = call.user();
  call.expect_no_body();
  const TournamentId id = call.path("id");
  co_await (tournaments.*Act)(id, user);
  co_return co_await tournament_reply(tournaments, id);
}

Task<Reply> get_entry(Call call, Tournaments& tournaments) {
  const User& user = call.user();
  const std::optional<Entry> entry = co_await tournaments.entry_of(call.path("id"), user.id);
  const Json reply{{"entry", entry ? write_own_entry(*entry) : Json()}};
  co_return json_reply(reply);
}

Task<Reply> put_entry(Call call, Limits& limits, Tournaments& tournaments) {
  const User& user = call.user();
  const Body body(call, {"setup"});
  limits.spend(Rate::clubs, user.id);
  const Tournament tournament = co_await tournaments.find(call.path("id"));
  std::optional<ByExpansion> setup;
  if (const auto chosen = body.find("setup"))
    setup = read_setup(*chosen, tournament.settings.rules);
  const Entry entry =
      co_await tournaments.enter(tournament.id, user, setup, limits.quota(max_tournaments_entered));
  const Json reply{{"entry", write_own_entry(entry)}};
  co_return json_reply(reply);
}

/// `Act` is given the last part of the path, which names an account or a clan.
template <Task<> (Tournaments::*Act)(const TournamentId&, const User&, const std::string&)>
Task<Reply> change_entrant(Call call, Limits& limits, Tournaments& tournaments) {
  const User& user = call.user();
  call.expect_no_body();
  limits.spend(Rate::clubs, user.id);
  const TournamentId id = call.path("id");
  const std::string entrant = call.parameters.back().second;
  co_await (tournaments.*Act)(id, user, entrant);
  co_return no_content();
}

}  // namespace

Routes tournament_routes() {
  return {
      {"GET", "/tournaments", get_tournaments},
      {"POST", "/tournaments", post_tournament},
      {"GET", "/tournaments/{id}", get_tournament},
      {"GET", "/tournaments/{id}/standings", get_standings_csv},
      {"POST", "/tournaments/{id}/start", post_tournament_act<&Tournaments::start_now>},
      {"POST", "/tournaments/{id}/cancel", post_tournament_act<&Tournaments::cancel>},
      {"GET", "/tournaments/{id}/entry", get_entry},
      {"PUT", "/tournaments/{id}/entry", put_entry},
      {"DELETE", "/tournaments/{id}/entries/{user}", change_entrant<&Tournaments::withdraw>},
      {"PUT", "/tournaments/{id}/clans/{clan}", change_entrant<&Tournaments::enter_clan>},
      {"DELETE", "/tournaments/{id}/clans/{clan}", change_entrant<&Tournaments::withdraw_clan>},
  };
}

}  // namespace hexmarch::server
