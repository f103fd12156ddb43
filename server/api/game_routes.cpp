#include "api/routes.hpp"
#include "api/wire.hpp"
#include "game/commands.hpp"
#include "store/games.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_games_per_creator = 50;

Task<Reply> post_game(Services& services, Call call) {
  const User& creator = call.user();
  if (!creator.admin) services.limits.spend(Rate::new_games, creator.id);
  NewGame request = co_await services.workers.run([&] {
    const Json body = call.body();
    NewGame game = read_new_game(Reader(body));
    game.receipt = call.receipt(body.dump());
    return game;
  });
  request.setup.creator = creator;
  if (!creator.admin) request.quota = services.limits.quota(max_games_per_creator);

  const GameRef game = co_await services.games.create(std::move(request));
  co_return json_reply(write_game(services, call, *game), 201)
      .with("Location", "/api/v1/games/" + game->setup->id);
}

std::vector<Status> read_statuses(const std::optional<std::string>& list) {
  std::vector<Status> statuses;
  for (std::size_t from = 0; list && from <= list->size();) {
    const std::string name = list->substr(from, list->find(',', from) - from);
    const auto* const known = std::ranges::find(status_names, name);
    if (known == status_names.end()) {
      throw InvalidJson("status", "must be open, running, paused, finished or cancelled");
    }
    statuses.push_back(static_cast<Status>(known - status_names.begin()));
    from += name.size() + 1;
  }
  return statuses;
}

/// A filter takes `me`, an id or a name.
std::optional<UserId> find_filtered_user(Db& db, const Call& call, std::string_view filter) {
  auto wanted = call.query(filter);
  if (wanted == "me") return call.user().id;
  if (!wanted || store::find_user(db, *wanted)) return wanted;
  const auto named = store::find_user_named(db, *wanted);
  return named ? named->id : *wanted;
}

Task<Reply> get_games(Services& services, Call call) {
  call.allow_query({"status", "player", "creator", "cursor", "limit"});
  const auto page = static_cast<std::size_t>(call.query_number("limit", 1, 100).value_or(50));
  store::GameFilter filter{
      .statuses = read_statuses(call.query("status")),
      .before = call.query_number("cursor", 1, std::numeric_limits<GameNumber>::max()),
      .limit = static_cast<int>(page) + 1,
  };
  std::vector<Game> games = co_await services.store.read([&](Db& db) {
    filter.player = find_filtered_user(db, call, "player");
    filter.creator = find_filtered_user(db, call, "creator");
    return store::list_games(db, filter);
  });

  Json list{{"next", nullptr}};
  if (games.size() > page) {
    games.pop_back();
    list["next"] = std::to_string(games.back().setup->number);
  }
  list["games"] =
      write_each(games, [&](const Game& one) { return write_game(services, call, one); });
  co_return json_reply(list);
}

Task<Reply> get_game(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  co_return json_reply(write_game(services, call, *game));
}

Task<Reply> post_player(Services& services, Call call) {
  const User& user = call.user();
  call.expect_no_body();
  bool is_new = false;
  const GameRef game = co_await services.games.change(
      call.game(), [&](Change& change) { is_new = join(change, user); });
  const Json joined{{"seat", game->seat_of(user).number}};
  co_return json_reply(joined, is_new ? 201 : 200);
}

/// A command that needs only to know who asks, and is answered with the game.
template <void (*Decide)(Change&, const User&)>
Task<Reply> post_command(Services& services, Call call) {
  const User& user = call.user();
  call.expect_no_body();
  const GameRef game =
      co_await services.games.change(call.game(), [&](Change& change) { Decide(change, user); });
  co_return json_reply(write_game(services, call, *game));
}

void pause_on_request(Change& change, const User& asker) {
  require_manager(change.game, asker);
  pause(change, PauseCause::request);
}

void resume_on_request(Change& change, const User& asker) {
  require_manager(change.game, asker);
  resume(change);
}

Task<Reply> delete_player(Services& services, Call call) {
  const User& user = call.user();
  const Seat seat{call.path_number("seat")};
  const GameRef game = co_await services.games.change(
      call.game(), [&](Change& change) { unseat(change, user, seat); });
  co_return json_reply(write_game(services, call, *game));
}

Task<Reply> put_draw(Services& services, Call call) {
  const User& user = call.user();
  const Json json = call.body();
  const Reader body(json);
  body.allow_only({"agree"});
  const bool agree = body["agree"].boolean();
  const GameRef game = co_await services.games.change(
      call.game(), [&](Change& change) { vote_on_draw(change, user, agree); });
  co_return json_reply(write_game(services, call, *game));
}

Task<Reply> post_resolve(Services& services, Call call) {
  const User& user = call.user();
  call.expect_no_body();
  const GameRef game = co_await services.games.force_resolve(call.game(), user, call.turn());
  co_return json_reply(write_game(services, call, *game));
}

}  // namespace

Routes game_routes() {
  return {
      {"POST", "/games", post_game, large_body},
      {"GET", "/games", get_games},
      {"GET", "/games/{id}", get_game},
      {"POST", "/games/{id}/players", post_player},
      {"DELETE", "/games/{id}/players/{seat}", delete_player},
      {"POST", "/games/{id}/start", post_command<fill_with_computers>},
      {"POST", "/games/{id}/cancel", post_command<cancel>},
      {"POST", "/games/{id}/pause", post_command<pause_on_request>},
      {"POST", "/games/{id}/resume", post_command<resume_on_request>},
      {"POST", "/games/{id}/resign", post_command<resign>},
      {"PUT", "/games/{id}/draw", put_draw},
      {"POST", "/games/{id}/turns/{n}/resolve", post_resolve},
  };
}

}  // namespace hexmarch::server
