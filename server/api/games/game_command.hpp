#pragma once

#include "api/games/game_wire.hpp"
#include "api/http/call.hpp"

// What the routes that command a game have in common.
namespace hexmarch::server {

/// Queues a command for the call's game, and answers with the game as that leaves it.
template <Borrowing Decide>
Task<Reply> command_game(Services& services, const Call& call, Decide decide) {
  const GameRef game = co_await services.games.change(call.game(), decide);
  co_return json_reply(write_game(services, call, *game));
}

/// A command that needs only to know who asks.
template <void (*Decide)(Change&, const User&)>
Task<Reply> post_command(Services& services, Call call) {
  const User& user = call.user();
  call.expect_no_body();
  co_return co_await command_game(services, call, [&](Change& change) { Decide(change, user); });
}

}  // namespace hexmarch::server
