#include <ranges>

#include "accounts/administration.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/games/game_command.hpp"
#include "api/games/game_wire.hpp"
#include "api/games/new_game_wire.hpp"
#include "api/routes.hpp"
#include "commanders/commanders.hpp"
#include "game/absence.hpp"
#include "game/commander_seats.hpp"
#include "game/commands.hpp"
#include "game/games.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_games_at_once = 200;

Task<Reply> post_games_in_bulk(Call call, const Clock& clock, Games& games,
                               const GameWriter& game_writer) {
  call.require_admin();
  const Instant now = clock.now();
  NewGames creation{.creator = call.user()};
  {
    const Lease lease = co_await call.lease(effort_of_map_body(call));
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
  const std::vector<GameRef> created = co_await games.create(std::move(creation));
  co_return game_writer.list(
      call,
      std::views::transform(created, [](const GameRef& game) -> const Game& { return *game; }), {},
      now, 201);
}

Task<Reply> post_extension(Call call, Games& games, const GameWriter& game_writer) {
  call.require_admin();
  const Body body(call, {"seconds"});
  const Duration by = read_turn_length(body["seconds"]);
  const std::optional<IdempotencyKey> request_key = call.request_key(body.json().dump());
  const GameRef game = co_await games.extend_turn(call.game(), call.user(), by, request_key);
  co_return game_writer.reply(call, *game);
}

Task<Reply> post_rollback(Call call, Games& games, const GameWriter& game_writer) {
  call.require_admin();
  const Body body(call, {"turn"});
  const Turn turn{body["turn"].integer(1, std::numeric_limits<int>::max())};
  const GameRef game = co_await games.roll_back(call.game(), call.user(), turn);
  co_return game_writer.reply(call, *game);
}

Task<Reply> put_player(Call call, Administration& administration, Games& games,
                       const GameWriter& game_writer, Commanders& commanders) {
  call.require_admin();
  const Seat seat{call.path_number("seat")};
  const Body body(call, {"name", "computer"});
  std::optional<User> successor;
  if (!body.flag("computer")) {
    const std::string name = read_line(body["name"], max_name_length);
    successor = co_await administration.find_active_user(name);
    if (!successor) body["name"].fail(Text("server.accounts.unknownName", {{"name", name}}));
  } else if (body.find("name")) {
    body["name"].fail(Text("server.admin.nameWithComputer"));
  }
  std::optional<ShownCommander> active;
  if (successor) active = co_await commanders.show_active(successor->id);
  co_return co_await command_game(games, game_writer, call, [&](Change& change) {
    replace_player(change, call.user(), seat, successor);
    if (successor) seat_commander(change, *successor, active);
  });
}

Task<Reply> get_shared_addresses(Call call, Administration& administration) {
  call.require_admin();
  const auto shared = co_await administration.shared_addresses();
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
      {"POST", "/admin/games", post_games_in_bulk, large_body, Priority::admin},
      {"GET", "/admin/shared-addresses", get_shared_addresses, small_body, Priority::admin},
      {"POST", "/games/{id}/extend", post_extension},
      {"POST", "/games/{id}/rollback", post_rollback},
      {"PUT", "/games/{id}/players/{seat}", put_player},
  };
}

}  // namespace hexmarch::server
