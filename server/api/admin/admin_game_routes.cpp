#include "api/accounts/account_wire.hpp"
#include "api/games/game_command.hpp"
#include "api/routes.hpp"
#include "game/absence.hpp"
#include "game/commands.hpp"
#include "store/admin.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_games_at_once = 200;

Task<Reply> post_games_in_bulk(Services& services, Call call) {
  call.require_admin();
  const Instant now = services.clock.now();
  NewGames creation{.creator = call.user()};
  {
    const Lease lease = co_await lease_for(services, call, effort_of_map_body(call));
    co_await lease.run([&] {
      const Body body(call, {"games"});
      for (const Reader& game : body["games"].items(max_games_at_once)) {
        const std::string member = "games[" + std::to_string(creation.games.size()) + "].";
        creation.games.push_back(read_new_game(game, now, member));
      }
      if (creation.games.empty()) body["games"].fail(Text("server.input.empty"));
      creation.request_key = call.request_key(body.json().dump());
    });
  }
  const std::vector<GameRef> games = co_await services.games.create(std::move(creation));
  const auto write_one = [&](const GameRef& game) { return write_game(services, call, *game); };
  const Json list{{"games", write_each(games, write_one)}, {"next", nullptr}};
  co_return json_reply(list, 201);
}

/// Undoes a command that its Idempotency-Key shows to be done already.
struct DoneBefore : std::exception {};

Task<Reply> post_extension(Services& services, Call call) {
  call.require_admin();
  const Body body(call, {"seconds"});
  const Duration by = read_turn_length(body["seconds"]);
  const std::optional<IdempotencyKey> request_key = call.request_key(body.json().dump());
  try {
    co_return co_await command_game(services, call, [&](Change& change) {
      extend(change, call.user(), by);
      change.writes.emplace_back([&](Db& db) {
        if (store::claim_request_key(db, request_key, call.game(), change.now)) throw DoneBefore();
      });
    });
  } catch (const DoneBefore&) {  // NOLINT(bugprone-empty-catch): a handler cannot await.
  }
  const GameRef game = co_await services.games.find(call.game());
  co_return json_reply(write_game(services, call, *game));
}

Task<Reply> post_rollback(Services& services, Call call) {
  call.require_admin();
  const Body body(call, {"turn"});
  const Turn turn{body["turn"].integer(1, std::numeric_limits<int>::max())};
  const GameRef game = co_await services.games.roll_back(call.game(), call.user(), turn);
  co_return json_reply(write_game(services, call, *game));
}

std::optional<User> read_successor(Db& db, const Reader& body) {
  body.allow_only({"name", "computer"});
  if (body.flag("computer")) {
    if (body.find("name")) body["name"].fail(Text("server.admin.nameWithComputer"));
    return std::nullopt;
  }
  const std::string name = read_line(body["name"], max_name_length);
  std::optional<User> user = store::find_user_named(db, name);
  if (!user || user->deactivated)
    body["name"].fail(Text("server.accounts.unknownName", {{"name", name}}));
  return user;
}

Task<Reply> put_player(Services& services, Call call) {
  call.require_admin();
  const Seat seat{call.path_number("seat")};
  const Json json = call.body();
  const std::optional<User> successor =
      co_await services.store.read([&](Db& db) { return read_successor(db, Reader(json)); });
  co_return co_await command_game(services, call, [&](Change& change) {
    replace_player(change, call.user(), seat, successor);
  });
}

Task<Reply> get_shared_addresses(Services& services, Call call) {
  call.require_admin();
  const auto shared =
      co_await services.store.read([&](Db& db) { return store::find_shared_addresses(db, 200); });
  const auto write_one = [](const SharedAddress& one) {
    return Json{{"game", {{"id", one.game}, {"name", one.game_name}}},
                {"address", one.address},
                {"users", write_each(one.users, write_user)}};
  };
  const Json list{{"shared", write_each(shared, write_one)}};
  co_return json_reply(list);
}

}  // namespace

Routes admin_game_routes() {
  return {
      {"POST", "/admin/games", post_games_in_bulk, large_body},
      {"GET", "/admin/shared-addresses", get_shared_addresses},
      {"POST", "/games/{id}/extend", post_extension},
      {"POST", "/games/{id}/rollback", post_rollback},
      {"PUT", "/games/{id}/players/{seat}", put_player},
  };
}

}  // namespace hexmarch::server
