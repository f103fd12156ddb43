#include "api/commanders/commander_wire.hpp"
#include "api/games/game_command.hpp"
#include "api/games/game_wire.hpp"
#include "api/games/new_game_wire.hpp"
#include "api/http/event_sockets.hpp"
#include "api/http/limits.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "game/absence.hpp"
#include "game/commander_seats.hpp"
#include "game/games.hpp"
#include "game/guards.hpp"
#include "game/lobby.hpp"
#include "game/opened_record.hpp"
#include "game/play_on.hpp"
#include "game/seating.hpp"
#include "hexmarch/json/expansions.hpp"
#include "hexmarch/json/record.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> create_one(Limits& limits, Games& games, const GameWriter& game_writer,
                       const Call& call, NewGames creation) {
  creation.creator = call.user();
  creation.has_quota = !call.user().admin && limits.are_enforced();
  const std::vector<GameRef> created = co_await games.create(std::move(creation));
  co_return game_writer.reply(call, *created.front(), 201)
      .with("Location", "/api/v1/games/" + created.front()->setup->id);
}

Task<Reply> post_game(Call call, const Clock& clock, Limits& limits, Games& games,
                      const GameWriter& game_writer) {
  if (!call.user().admin) limits.spend(Rate::new_games, call.user().id);
  const Instant now = clock.now();
  NewGames creation;
  {
    const Lease lease = co_await call.lease(effort_of_map_body(call));
    co_await lease.run([&] {
      const Json body = call.body();
      creation.games.push_back(read_new_game(Reader(body), now));
      creation.request_key = call.request_key(body.dump());
    });
  }
  co_return co_await create_one(limits, games, game_writer, call, std::move(creation));
}

Task<Reply> post_rematch(Call call, Limits& limits, EventSockets& sockets, Games& games,
                         const GameWriter& game_writer) {
  const User& user = call.user();
  call.expect_no_body();
  const GameRef game = co_await games.find(call.game());
  limits.spend(Rate::new_games, user.id);
  call.slot->stop_counting();
  NewGame rematch = co_await games.plan_rematch(game, user);
  NewGames creation;
  creation.games.push_back(std::move(rematch));
  Reply reply = co_await create_one(limits, games, game_writer, call, std::move(creation));
  sockets.announce(*game, {GameEvent::Kind::changed, {}});
  co_return reply;
}

Task<Reply> post_play_on(Call call, Limits& limits, Games& games, const GameWriter& game_writer) {
  const User& user = call.user();
  const GameRef game = co_await games.find(call.game());
  const Body body(call, {"turn", "seat", "skill"});
  PlayOn wish{user,
              {body["turn"].integer(1, std::numeric_limits<int>::max())},
              game->seat_of(user),
              game->setup->skill};
  if (body.find("seat") || wish.seat == nobody)
    wish.seat = {body["seat"].integer(1, game->setup->seats)};
  if (const auto skill = body.find("skill"))
    wish.skill = skill_names.at(skill->choice(skill_names));
  limits.spend(Rate::new_games, user.id);

  NewGames creation;
  creation.request_key = call.request_key(call.game() + body.json().dump());
  {
    const Lease lease = co_await call.lease(most_medium_effort);
    NewGame request = co_await games.plan_playing_on(lease, game, wish);
    creation.games.push_back(std::move(request));
  }
  co_return co_await create_one(limits, games, game_writer, call, std::move(creation));
}

/// With the title and the players' names that the file has.
Setup read_setup_of_record(const Reader& record, const User& user, Instant now) {
  Setup setup{.name = format_text(Text("server.replays.name"), user.language()),
              .creator = user,
              .created_at = now};
  if (const auto name = record.find("name")) setup.name = read_line(*name, max_title_length);
  std::vector<std::string>& names = setup.recorded_names.emplace(max_seats);
  if (const auto players = record.find("players")) {
    for (const Reader& player : players->items(max_seats)) {
      names.at(static_cast<std::size_t>(read_seat(player["seat"]).number - 1)) =
          read_line(player["name"], max_title_length);
    }
  }
  return setup;
}

Task<Reply> post_replay(Call call, Limits& limits, Games& games, const GameWriter& game_writer) {
  const User& user = call.user();
  limits.spend(Rate::new_games, user.id);
  const Instant now = game_writer.now();
  OpenedRecord opened;
  std::optional<IdempotencyKey> key;
  {
    const Lease lease = co_await call.lease(most_medium_effort + 1);
    co_await lease.run([&] {
      const Json body = call.body();
      const Reader file(body);
      opened = open_record(read_record(file), read_setup_of_record(file, user, now));
      key = call.request_key(call.request.body);
    });
  }
  const GameRef game = co_await games.keep_opened_record(opened, key);
  co_return game_writer.reply(call, *game, 201)
      .with("Location", "/api/v1/games/" + game->setup->id);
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

std::optional<Duration> query_seconds(const Call& call, const char* name) {
  const auto seconds = call.query_number(name, 0, longest_turn.count());
  return seconds ? std::optional<Duration>(std::chrono::seconds(*seconds)) : std::nullopt;
}

/// A filter takes `me`, an id or a name.
std::optional<std::string> query_user(const Call& call, std::string_view name) {
  const auto wanted = call.query(name);
  return wanted == "me" ? call.user().id : wanted;
}

Task<Reply> game_list_reply(const GameWriter& game_writer, const Call& call, const Lease& lease,
                            const GamePage& page) {
  const Instant now = game_writer.now();
  const auto next = page.next ? std::optional(std::to_string(*page.next)) : std::nullopt;
  co_return co_await lease.run([&] { return game_writer.list(call, page.games, next, now); });
}

Task<Reply> get_games(Call call, const GameWriter& game_writer, Lobby& lobby) {
  call.allow_query({"status", "player", "creator", "name", "min_turn_seconds", "max_turn_seconds",
                    "rated", "fog", "private", "vacant", "cursor", "limit"});
  GameFilter filter{
      .viewer = call.sign_in ? std::optional(call.user()) : std::nullopt,
      .statuses = read_statuses(call.query("status")),
      .player = query_user(call, "player"),
      .creator = query_user(call, "creator"),
      .name = call.query("name"),
      .shortest_turn = query_seconds(call, "min_turn_seconds"),
      .longest_turn = query_seconds(call, "max_turn_seconds"),
      .rated = call.query_flag("rated"),
      .fog = call.query_flag("fog"),
      .is_private = call.query_flag("private"),
      .vacant = call.query_flag("vacant").value_or(false),
      .before = numbered_cursor_of(call),
      .limit = page_size_of(call, 100),
  };
  // Only a filter that few games pass can make it read them all.
  const bool may_read_all = filter.name || filter.shortest_turn || filter.longest_turn ||
                            filter.rated.has_value() || filter.fog.has_value() ||
                            filter.is_private == true;
  const Lease lease = co_await call.lease(may_read_all ? most_medium_effort : 0);
  const GamePage page = co_await lobby.list(lease, filter);
  co_return co_await game_list_reply(game_writer, call, lease, page);
}

Task<Reply> get_my_games(Call call, const GameWriter& game_writer, Lobby& lobby) {
  const User& user = call.user();
  const Lease lease = co_await call.lease(0);
  const GamePage page = co_await lobby.list_own(lease, user);
  co_return co_await game_list_reply(game_writer, call, lease, page);
}

Task<Reply> post_player(Call call, Limits& limits, Games& games, Commanders& commanders) {
  const User& user = call.user();
  const Body body(call, {"setup", "stake"});
  const auto active = co_await commanders.show_active(user.id);
  const std::optional<int> quota = limits.quota(max_seats_per_user);
  bool is_new = false;
  const GameRef game = co_await games.change(call.game(), [&](Change& change) {
    is_new = join(change, user, quota);
    if (is_new) note_address(change, user, call.request.address);
    if (change.game.status == Status::open) seat_commander(change, user, active);
    if (const auto stake = body.find("stake")) choose_stake(change, user, read_stake(*stake));
    if (const auto setup = body.find("setup"))
      choose_setup(change, user, read_setup(*setup, change.game.setup->rules));
  });
  const Json joined{{"seat", game->seat_of(user).number}};
  co_return json_reply(joined, is_new ? 201 : 200);
}

Task<Reply> put_setup(Call call, Games& games, const GameWriter& game_writer,
                      Commanders& commanders) {
  const User& user = call.user();
  const Json body = call.body();
  const auto active = co_await commanders.show_active(user.id);
  co_return co_await command_game(games, game_writer, call, [&](Change& change) {
    require_seat(change.game, user);
    if (change.game.status == Status::open) seat_commander(change, user, active);
    choose_setup(change, user, read_setup(Reader(body), change.game.setup->rules));
  });
}

Task<Reply> delete_player(Call call, Games& games, const GameWriter& game_writer) {
  const User& user = call.user();
  const Seat seat{call.path_number("seat")};
  co_return co_await command_game(games, game_writer, call,
                                  [&](Change& change) { unseat(change, user, seat); });
}

Task<Reply> post_claim(Call call, Limits& limits, Games& games, const GameWriter& game_writer,
                       Commanders& commanders) {
  const User& user = call.user();
  call.expect_no_body();
  const Seat seat{call.path_number("seat")};
  const std::optional<int> quota = limits.quota(max_seats_per_user);
  const auto active = co_await commanders.show_active(user.id);
  co_return co_await command_game(games, game_writer, call, [&](Change& change) {
    claim_seat(change, user, seat, quota);
    seat_commander(change, user, active);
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
      {"PUT", "/games/{id}/setup", put_setup},
      {"POST", "/games/{id}/start", post_command<start_now>},
      {"POST", "/games/{id}/present", post_command<answer_roll_call>},
      {"POST", "/games/{id}/rematch", post_rematch},
      {"POST", "/games/{id}/play-on", post_play_on},
      {"POST", "/replays", post_replay, large_body},
  };
}

}  // namespace hexmarch::server
