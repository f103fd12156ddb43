#pragma once

#include "api/games/game_wire.hpp"
#include "api/http/call.hpp"
#include "game/games.hpp"

// What the routes that command a game have in common.
namespace hexmarch::server {

/// Queues a command for the call's game, and answers with the game as that leaves it.
template <Borrowing Decide>
Task<Reply> command_game(Games& games, const GameWriter& game_writer, const Call& call,
                         Decide decide) {
  const GameRef game = co_await games.change(call.game(), decide);
  co_return game_writer.reply(call, *game);
}

/// A command that needs only to know who asks.
template <void (*Decide)(Change&, const User&)>
Task<Reply> post_command(Call call, Games& games, const GameWriter& game_writer) {
  const User& user = call.user();
  call.expect_no_body();
  co_return co_await command_game(games, game_writer, call,
                                  [&](Change& change) { Decide(change, user); });
}

}  // namespace hexmarch::server
