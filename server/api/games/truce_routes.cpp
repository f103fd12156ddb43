#include "api/routes.hpp"
#include "game/games.hpp"
#include "game/truces.hpp"
#include "hexmarch/truce.hpp"

namespace hexmarch::server {
namespace {

std::string_view status_of(const Game& game, const Truce& truce) {
  if (truce.broken_in) return "broken";
  if (truce.state == TruceState::agreed) return truce.is_in_force(game) ? "in_force" : "kept";
  if (truce.state == TruceState::offered && !truce.is_open(game)) return "lapsed";
  return name_in(truce_state_names, truce.state);
}

Json write_truce(const Game& game, const Truce& truce) {
  const Grid grid = game.setup->bounds();
  Json breaches = Json::array();
  const auto add_breach = [&](Seat seat, const std::optional<int>& index) {
    if (index) breaches.push_back({{"seat", seat.number}, {"hex", write_hex(grid, {*index})}});
  };
  add_breach(truce.proposer, truce.proposer_attacked);
  add_breach(truce.partner, truce.partner_attacked);
  return {{"id", truce.id},
          {"from", truce.proposer.number},
          {"to", truce.partner.number},
          {"turns", truce.turns},
          {"status", status_of(game, truce)},
          {"first_turn", write_value(truce.first_turn)},
          {"last_turn", truce.last_turn().number},
          {"broken_in", write_value(truce.broken_in)},
          {"breaches", std::move(breaches)}};
}

Task<Reply> get_truces(Call call, Games& games, Truces& truces) {
  const GameRef game = co_await games.find(call.game());
  const Lease lease = co_await call.lease(0);
  const std::vector<Truce> known = co_await truces.list(lease, game, call.seat_in(*game));
  const auto write_one = [&](const Truce& truce) { return write_truce(*game, truce); };
  co_return co_await json_reply_on(lease,
                                   [&] { return Json{{"truces", write_each(known, write_one)}}; });
}

Task<Reply> post_truce(Call call, Games& games, Truces& truces) {
  const GameRef game = co_await find_own_game(games, call);
  const Body body(call, {"seat", "turns"});
  const Seat partner{body["seat"].integer(1, game->setup->seats)};
  const int turns = body["turns"].integer(shortest_truce, longest_truce);
  const TruceInGame made = co_await truces.offer(game, call.user(), partner, turns);
  co_return json_reply(write_truce(*made.game, made.truce), 201);
}

Task<Reply> put_truce(Call call, Games& games, Truces& truces) {
  const GameRef game = co_await find_own_game(games, call);
  const Body body(call, {"agree"});
  const TruceState answer = body["agree"].boolean() ? TruceState::agreed : TruceState::declined;
  const std::string id = call.path("truce");
  const TruceInGame settled = co_await truces.settle(game, call.user(), id, answer);
  co_return json_reply(write_truce(*settled.game, settled.truce));
}

Task<Reply> delete_truce(Call call, Games& games, Truces& truces) {
  const GameRef game = co_await find_own_game(games, call);
  const std::string id = call.path("truce");
  const TruceInGame settled = co_await truces.settle(game, call.user(), id, TruceState::withdrawn);
  co_return json_reply(write_truce(*settled.game, settled.truce));
}

}  // namespace

Routes truce_routes() {
  return {
      {"GET", "/games/{id}/truces", get_truces},
      {"POST", "/games/{id}/truces", post_truce},
      {"PUT", "/games/{id}/truces/{truce}", put_truce},
      {"DELETE", "/games/{id}/truces/{truce}", delete_truce},
  };
}

}  // namespace hexmarch::server
