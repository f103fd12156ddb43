#include "game/lobby.hpp"

#include "store/leased_read.hpp"
#include "store/lobby.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

/// Games that wait for the user come first, and among equals the one whose time runs out soonest.
auto urgency_for(const User& user, const Game& game) {
  const Player& player = *game.find(game.seat_of(user));
  const auto runs_out = game.deadline ? game.deadline : game.roll_call_ends;
  const bool awaited = game.deadline ? player.plays_on() && !player.submission.saved
                                     : player.invited || (runs_out && !player.present);
  return std::tuple(!awaited, !player.plays_on(), runs_out.value_or(Instant::max()),
                    -game.setup->number);
}

}  // namespace

Task<GamePage> Lobby::list(const Lease& lease, GameFilter filter) {
  co_return co_await read_under(store_, lease, [&](Db& db) {
    for (std::optional<UserId>* wanted : {&filter.player, &filter.creator}) {
      if (const auto user = *wanted ? store::find_user_by_id_or_name(db, **wanted) : std::nullopt)
        *wanted = user->id;
    }
    return store::list_games(db, filter);
  });
}

Task<GamePage> Lobby::list_own(const Lease& lease, const User& user) {
  const GameFilter filter{.viewer = user,
                          .statuses = {Status::open, Status::running, Status::paused},
                          .player = user.id,
                          .limit = 500};
  co_return co_await read_under(store_, lease, [&](Db& db) {
    GamePage page{store::list_games(db, filter).games};
    std::ranges::sort(page.games, {}, [&](const Game& game) { return urgency_for(user, game); });
    return page;
  });
}

}  // namespace hexmarch::server
