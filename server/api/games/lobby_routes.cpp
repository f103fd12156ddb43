#include "api/games/game_command.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "game/absence.hpp"
#include "game/seating.hpp"
#include "store/lobby.hpp"
#include "store/sign_ins.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_seats_per_user = 100;

Task<Reply> create_one(Services& services, const Call& call, NewGames creation) {
  creation.creator = call.user();
  creation.has_quota = !call.user().admin && services.limits.are_enforced();
  const std::vector<GameRef> games = co_await services.games.create(std::move(creation));
  co_return json_reply(write_game(services, call, *games.front()), 201)
      .with("Location", "/api/v1/games/" + games.front()->setup->id);
}

Task<Reply> post_game(Services& services, Call call) {
  if (!call.user().admin) services.limits.spend(Rate::new_games, call.user().id);
  const Instant now = services.clock.now();
  NewGames creation;
  {
    const Lease lease = co_await lease_for(services, call, effort_of_map_body(call));
    co_await lease.run([&] {
      const Json body = call.body();
      creation.games.push_back(read_new_game(Reader(body), now));
      creation.request_key = call.request_key(body.dump());
    });
  }
  co_return co_await create_one(services, call, std::move(creation));
}

Task<Reply> post_rematch(Services& services, Call call) {
  const User& user = call.user();
  call.expect_no_body();
  const GameRef game = co_await services.games.find(call.game());
  services.limits.spend(Rate::new_games, user.id);
  call.place->stop_counting();
  NewGame rematch = co_await plan_rematch(services.games, game, user);
  NewGames creation;
  creation.games.push_back(std::move(rematch));
  Reply reply = co_await create_one(services, call, std::move(creation));
  services.sockets.announce(*game, {GameEvent::Kind::changed, {}});
  co_return reply;
}

std::vector<Status> read_statuses(const std::optional<std::string>& list) {
  std::vector<Status> statuses;
  for (std::size_t from = 0; list && from <= list->size();) {
    const std::string name = list->substr(from, list->find(',', from) - from);
    const auto* const known = std::ranges::find(status_names, name);
    if (known == status_names.end()) {
      throw InvalidJson("status", Text("server.games.unknownStatus"));
    }
    statuses.push_back(static_cast<Status>(known - status_names.begin()));
    from += name.size() + 1;
  }
  return statuses;
}

std::optional<bool> query_flag(const Call& call, const char* name) {
  const auto text = call.query(name);
  if (!text) return std::nullopt;
  if (text != "true" && text != "false") throw InvalidJson(name, Text("server.input.notBoolean"));
  return text == "true";
}

std::optional<Duration> query_seconds(const Call& call, const char* name) {
  const auto seconds = call.query_number(name, 0, longest_turn.count());
  return seconds ? std::optional<Duration>(std::chrono::seconds(*seconds)) : std::nullopt;
}

/// A filter takes `me`, an id or a name.
std::optional<UserId> find_filtered_user(Db& db, const Call& call, std::string_view filter) {
  auto wanted = call.query(filter);
  if (wanted == "me") return call.user().id;
  const auto user = wanted ? store::find_user_by_id_or_name(db, *wanted) : std::nullopt;
  return user ? user->id : wanted;
}

Reply game_list_reply(const Services& services, const Call& call, const store::GamePage& page,
                      Instant now) {
  const auto write_one = [&](const Game& game) { return write_game(services, call, game, now); };
  return json_reply(Json{{"games", write_each(page.games, write_one)},
                         {"next", page.next ? Json(std::to_string(*page.next)) : Json()}});
}

Task<Reply> get_games(Services& services, Call call) {
  call.allow_query({"status", "player", "creator", "name", "min_turn_seconds", "max_turn_seconds",
                    "rated", "fog", "private", "vacant", "cursor", "limit"});
  store::GameFilter filter{
      .viewer = call.sign_in ? std::optional(call.user()) : std::nullopt,
      .statuses = read_statuses(call.query("status")),
      .name = call.query("name"),
      .shortest_turn = query_seconds(call, "min_turn_seconds"),
      .longest_turn = query_seconds(call, "max_turn_seconds"),
      .rated = query_flag(call, "rated"),
      .fog = query_flag(call, "fog"),
      .is_private = query_flag(call, "private"),
      .vacant = query_flag(call, "vacant").value_or(false),
      .before = numbered_cursor_of(call),
      .limit = page_size_of(call, 100),
  };
  const Instant now = services.clock.now();
  // Only a filter that few games pass can make it read them all.
  const bool may_read_all = filter.name || filter.shortest_turn || filter.longest_turn ||
                            filter.rated.has_value() || filter.fog.has_value() ||
                            filter.is_private == true;
  const auto list = [&](Db& db) {
    filter.player = find_filtered_user(db, call, "player");
    filter.creator = find_filtered_user(db, call, "creator");
    return game_list_reply(services, call, store::list_games(db, filter), now);
  };
  co_return co_await read_reply(services, call, list, may_read_all ? most_medium_effort : 0);
}

/// Games that wait for the user come first, and among equals the one whose time runs out soonest.
auto urgency_for(const User& user, const Game& game) {
  const Player& player = *game.find(game.seat_of(user));
  const auto runs_out = game.deadline ? game.deadline : game.roll_call_ends;
  const bool awaited = game.deadline ? player.plays_on() && !player.submission.saved
                                     : player.invited || (runs_out && !player.present);
  return std::tuple(!awaited, !player.plays_on(), runs_out.value_or(Instant::max()),
                    -game.setup->number);
}

Task<Reply> get_my_games(Services& services, Call call) {
  const User& user = call.user();
  const store::GameFilter filter{.viewer = user,
                                 .statuses = {Status::open, Status::running, Status::paused},
                                 .player = user.id,
                                 .limit = 500};
  const Instant now = services.clock.now();
  co_return co_await read_reply(services, call, [&](Db& db) {
    store::GamePage page{store::list_games(db, filter).games};
    std::ranges::sort(page.games, {}, [&](const Game& game) { return urgency_for(user, game); });
    return game_list_reply(services, call, page, now);
  });
}

/// So that an admin can see who in a game shares an address.
void note_address(Change& change, const User& user, const std::string& address) {
  change.writes.emplace_back(
      [&](Db& db) { store::note_address(db, user.id, address, change.now); });
}

Task<Reply> post_player(Services& services, Call call) {
  const User& user = call.user();
  call.expect_no_body();
  const std::optional<int> quota = services.limits.quota(max_seats_per_user);
  bool is_new = false;
  const GameRef game = co_await services.games.change(call.game(), [&](Change& change) {
    is_new = join(change, user, quota);
    if (is_new) note_address(change, user, call.request.address);
  });
  const Json joined{{"seat", game->seat_of(user).number}};
  co_return json_reply(joined, is_new ? 201 : 200);
}

Task<Reply> delete_player(Services& services, Call call) {
  const User& user = call.user();
  const Seat seat{call.path_number("seat")};
  co_return co_await command_game(services, call,
                                  [&](Change& change) { unseat(change, user, seat); });
}

Task<Reply> post_claim(Services& services, Call call) {
  const User& user = call.user();
  call.expect_no_body();
  const Seat seat{call.path_number("seat")};
  const std::optional<int> quota = services.limits.quota(max_seats_per_user);
  co_return co_await command_game(services, call, [&](Change& change) {
    claim_seat(change, user, seat, quota);
    note_address(change, user, call.request.address);
  });
}

}  // namespace

Routes lobby_routes() {
  return {
      {"POST", "/games", post_game, large_body},
      {"GET", "/games", get_games},
      {"GET", "/me/games", get_my_games},
      {"POST", "/games/{id}/players", post_player},
      {"DELETE", "/games/{id}/players/{seat}", delete_player},
      {"POST", "/games/{id}/players/{seat}/claim", post_claim},
      {"POST", "/games/{id}/start", post_command<start_now>},
      {"POST", "/games/{id}/present", post_command<answer_roll_call>},
      {"POST", "/games/{id}/rematch", post_rematch},
  };
}

}  // namespace hexmarch::server
