#include <fmt/format.h>

#include "api/routes.hpp"
#include "api/save_reader.hpp"
#include "api/turn_wire.hpp"
#include "game/advice.hpp"
#include "game/guards.hpp"
#include "hexmarch/json/orders.hpp"
#include "store/codec.hpp"

namespace hexmarch::server {
namespace {

/// One turn of a game, as one seat knows it.
struct Subject {
  GameRef game;
  Turn turn;
  Seat seat;
};

using Prepare = Task<PreparedBody> (*)(Services&, Subject);

/// Without fog every seat sees what an onlooker does, so all share one reply.
Subject as_seen_by(const Call& call, const GameRef& game, Turn turn) {
  return {game, turn, game->is_foggy() ? call.seat_in(*game) : nobody};
}

Task<Reply> reply_once(Services& services, const Call& call, std::string_view what,
                       const Subject& subject, Prepare prepare) {
  std::string key =
      fmt::format("{} {} {} {} {} {}", what, subject.game->setup->id, subject.game->rollbacks,
                  subject.turn.number, subject.seat.number, subject.game->is_foggy());
  return services.cache.reply(call.request, std::move(key),
                              [&services, subject, prepare] { return prepare(services, subject); });
}

Task<PreparedBody> prepare_map(Services& services, Subject subject) {
  const MapRef map = co_await map_of(services.games, subject.game);
  co_return co_await services.workers.run([&] { return PreparedBody(write_game_map(*map)); });
}

Task<Reply> get_map(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Subject whole{game, {}, nobody};
  co_return co_await reply_once(services, call, "map", whole, prepare_map);
}

Task<PreparedBody> prepare_odds(Services& services, Subject subject) {
  const Ruleset& rules = subject.game->setup->rules;
  co_return co_await services.workers.run([&] { return PreparedBody(write_odds_table(rules)); });
}

Task<Reply> get_odds(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Ruleset& rules = game->setup->rules;
  const Subject whole{game, {}, nobody};
  Task<Reply> reply =
      services.cache.reply(call.request,
                           fmt::format("odds {} {} {} {}", rules.cap, rules.chances.even,
                                       rules.chances.two_to_one, rules.chances.three_to_one),
                           [&] { return prepare_odds(services, whole); });
  co_return co_await std::move(reply);
}

template <std::string (*Write)(const Sight&)>
Task<PreparedBody> prepare_sight(Services& services, Subject subject) {
  const Sight sight =
      co_await sight_of_turn(services.games, subject.game, subject.turn, subject.seat);
  co_return co_await services.workers.run([&] { return PreparedBody(Write(sight)); });
}

Task<Reply> get_view(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Subject subject = as_seen_by(call, game, call.turn());
  require_reached(*game, subject.turn);
  co_return co_await reply_once(services, call, "view", subject, prepare_sight<write_view>);
}

Task<Reply> get_survey(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Subject subject{game, call.turn(), call.seat_in(*game)};
  require_reached(*game, subject.turn);
  co_return co_await reply_once(services, call, "survey", subject, prepare_sight<write_survey>);
}

Task<PreparedBody> prepare_report(Services& services, Subject subject) {
  const SeenTurn seen =
      co_await report_of_turn(services.games, subject.game, subject.turn, subject.seat);
  co_return co_await services.workers.run(
      [&] { return PreparedBody(write_seen_turn(*subject.game, subject.turn, seen)); });
}

Task<Reply> get_report(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Subject subject = as_seen_by(call, game, call.turn());
  require_resolved(*game, subject.turn);
  co_return co_await reply_once(services, call, "report", subject, prepare_report);
}

Task<PreparedBody> prepare_history(Services& services, Subject subject) {
  const auto history = co_await history_of(services.games, subject.game, subject.seat);
  co_return co_await services.workers.run([&] { return PreparedBody(write_history(history)); });
}

Task<Reply> get_history(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Subject subject = as_seen_by(call, game, game->turn);
  co_return co_await reply_once(services, call, "history", subject, prepare_history);
}

Task<PreparedBody> prepare_intel(Services& services, Subject subject) {
  const MapRef map = co_await map_of(services.games, subject.game);
  const auto intel = co_await intel_of(services.games, subject.game, subject.seat);
  co_return co_await services.workers.run(
      [&] { return PreparedBody(write_intel(map->grid(), intel)); });
}

Task<Reply> get_intel(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Subject subject{game, game->turn, call.seat_in(*game)};
  co_return co_await reply_once(services, call, "intel", subject, prepare_intel);
}

Task<Reply> get_record(Services& services, Call call) {
  services.limits.spend(Rate::hard_work, call.who());
  const GameRef game = co_await services.games.find(call.game());
  const Record record = co_await record_of(services.games, game);
  co_return co_await services.workers.run(
      [&] { return json_reply(share(write_game_record(*game, record))); });
}

Task<Reply> get_orders(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Turn turn = call.turn();
  const Seat seat = call.seat_in(*game);
  require_reached(*game, turn);
  co_return co_await services.store.read([&](Db& db) {
    const auto [handed, list, covered] = store::load_orders(db, game->setup->number, turn, seat);
    const Json orders{{"orders", write_order_list(list ? unpack<OrderList>(*list) : OrderList{})},
                      {"ready", handed.ready},
                      {"revision", handed.revision},
                      {"saved", handed.saved},
                      {"covered", covered}};
    return with_revision(json_reply(orders), handed.revision);
  });
}

SaveOrders read_save(const Call& call) {
  SaveOrders save{.user = call.user(), .turn = call.turn(), .replaces = call.if_match()};
  if (auto plain = read_plain_save(call.request.body)) {
    save.list = std::move(plain->orders);
    save.ready = plain->ready;
    return save;
  }
  const Body body(call, {"orders", "ready"});
  save.list = read_order_list(body["orders"]);
  save.ready = body.flag("ready");
  return save;
}

Task<Reply> put_orders(Services& services, Call call) {
  SaveOrders save;
  if (call.request.body.size() <= small_body) {
    save = read_save(call);
  } else {
    save = co_await services.workers.run([&] { return read_save(call); });
  }
  // Only the game can say whether the turn is still open. It answers once the list is on disk.
  const Revision revision = co_await services.games.save_orders(call.game(), std::move(save));
  const Json saved{{"revision", revision}};
  co_return with_revision(json_reply(saved), revision);
}

Task<Sight> sight_for_drafting(Services& services, const Call& call) {
  const GameRef game = co_await find_own_game(services, call);
  require_open_turn(*game, call.turn());
  co_return co_await sight_of_turn(services.games, game, game->turn, call.seat_in(*game));
}

Task<Reply> post_preview(Services& services, Call call) {
  const Sight sight = co_await sight_for_drafting(services, call);
  co_return co_await services.workers.run([&] {
    const Body body(call, {"orders"});
    return json_reply(share(write_preview(sight, read_order_list(body["orders"]))));
  });
}

Json suggestion_for(const Sight& sight, const Call& call) {
  constexpr auto goals = std::to_array<std::string_view>({"turn", "expand", "safe", "legal"});
  const Body body(call, {"goal", "orders", "block"});
  const auto goal = body.find("goal");
  const auto orders = body.find("orders");
  const auto block = body.find("block");
  const OrderList list =
      suggest(sight.situation(), goal ? static_cast<Goal>(goal->choice(goals)) : Goal::turn,
              orders ? read_order_list(*orders) : OrderList{},
              block ? std::optional(read_hex(*block, sight.map->grid())) : std::nullopt);
  return {{"orders", write_order_list(list)}};
}

Task<Reply> post_suggest(Services& services, Call call) {
  const Sight sight = co_await sight_for_drafting(services, call);
  co_return co_await services.workers.run([&] { return json_reply(suggestion_for(sight, call)); });
}

}  // namespace

Routes turn_routes() {
  return {
      {"PUT", "/games/{id}/turns/{n}/orders", put_orders, large_body},
      {"GET", "/games/{id}/turns/{n}/orders", get_orders},
      {"POST", "/games/{id}/turns/{n}/preview", post_preview, large_body},
      {"POST", "/games/{id}/turns/{n}/suggest", post_suggest, large_body},
      {"GET", "/games/{id}/turns/{n}/view", get_view},
      {"GET", "/games/{id}/turns/{n}/survey", get_survey},
      {"GET", "/games/{id}/turns/{n}/report", get_report},
      {"GET", "/games/{id}/map", get_map},
      {"GET", "/games/{id}/odds", get_odds},
      {"GET", "/games/{id}/history", get_history},
      {"GET", "/games/{id}/intel", get_intel},
      {"GET", "/games/{id}/record", get_record},
  };
}

}  // namespace hexmarch::server
