#include "api/accounts/setting_wire.hpp"
#include "api/http/event_sockets.hpp"
#include "api/routes.hpp"
#include "game/games.hpp"
#include "game/seat_plans.hpp"
#include "hexmarch/json/plans.hpp"

namespace hexmarch::server {
namespace {

Reply plans_reply(const VisiblePlans& visible) {
  Json json = write_plans(visible.own.plans);
  json["revision"] = visible.own.revision;
  json["team"] = write_each(visible.of_teammates, [](const auto& mate) {
    Json theirs = write_plans(mate.second);
    theirs["seat"] = mate.first.number;
    return theirs;
  });
  return with_revision(json_reply(json), visible.own.revision);
}

Task<Reply> get_plans(Call call, Games& games, SeatPlans& seat_plans) {
  const GameRef game = co_await find_own_game(games, call);
  const VisiblePlans visible = co_await seat_plans.read(game, call.user());
  co_return plans_reply(visible);
}

Task<Reply> put_plans(Call call, EventSockets& sockets, Games& games, SeatPlans& seat_plans) {
  const GameRef game = co_await find_own_game(games, call);
  const Setup& setup = *game->setup;
  const Json body = call.body();
  const Plans plans = read_plans(Reader(body), setup.bounds(), setup.seats);
  const VisiblePlans saved = co_await seat_plans.save(game, call.user(), plans, call.if_match());
  std::vector<Seat> side = game->side_of(call.seat_in(*game));
  std::erase_if(side, [&](Seat seat) { return game->find(seat)->out; });
  sockets.announce(*game, {GameEvent::Kind::plans, side});
  co_return plans_reply(saved);
}

}  // namespace

Routes plan_routes() {
  return {
      {"GET", "/games/{id}/plans", get_plans},
      {"PUT", "/games/{id}/plans", put_plans},
  };
}

}  // namespace hexmarch::server
