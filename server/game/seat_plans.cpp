#include "game/seat_plans.hpp"

#include "base/refusal.hpp"
#include "game/guards.hpp"
#include "store/plans.hpp"

namespace hexmarch::server {
namespace {

template <class Test>
std::map<Seat, Plans> load_plans_where(Db& db, const Game& game, Test test) {
  std::map<Seat, Plans> all;
  for (const Player& player : game.players) {
    if (!player.account || !player.plays_on() || !test(player)) continue;
    Plans plans = store::load_plans(db, game.setup->number, player.account->id).plans;
    if (!plans.empty()) all[player.seat] = std::move(plans);
  }
  return all;
}

VisiblePlans load_visible_plans(Db& db, const Game& game, const User& user) {
  const Player& own = *game.find(game.seat_of(user));
  // Under fog, a player who is out learns nothing new.
  const bool sees_team = !own.out || !game.has_fog();
  return {store::load_plans(db, game.setup->number, user.id),
          load_plans_where(db, game, [&](const Player& other) {
            return sees_team && other.seat != own.seat &&
                   game.setup->rules.allied(own.seat, other.seat);
          })};
}

}  // namespace

Task<VisiblePlans> SeatPlans::read(GameRef game, const User& user) {
  co_return co_await store_.read([&](Db& db) { return load_visible_plans(db, *game, user); });
}

Task<VisiblePlans> SeatPlans::save(GameRef game, const User& user, const Plans& plans,
                                   std::optional<Revision> replaces) {
  const Seat seat = require_active_seat(*game, user);
  require_under_way(*game);
  for (const Push& push : plans.pushes) {
    if (game->setup->rules.allied(seat, push.rival))
      throw InvalidInput(Text("server.games.notARival", {{"seat", push.rival}}));
  }
  co_return co_await store_.write([&](Db& db) {
    const Revision revision = store::load_plans(db, game->setup->number, user.id).revision;
    if (replaces.value_or(revision) != revision)
      throw Refusal(HttpStatus::stale, "stale_revision", Text("server.plans.stale"));
    store::save_plans(db, game->setup->number, user.id, {plans, revision + 1});
    return load_visible_plans(db, *game, user);
  });
}

std::map<Seat, Plans> load_plans_to_follow(Db& db, const Game& game) {
  return load_plans_where(db, game, [](const Player& player) { return !player.submission.saved; });
}

}  // namespace hexmarch::server
