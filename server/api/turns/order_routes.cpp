#include "api/http/long_replies.hpp"
#include "api/routes.hpp"
#include "api/turns/save_reader.hpp"
#include "api/turns/turn_wire.hpp"
#include "game/advice.hpp"
#include "game/commands.hpp"
#include "game/effort.hpp"
#include "game/games.hpp"
#include "game/guards.hpp"
#include "game/seat_plans.hpp"
#include "game/truces.hpp"
#include "game/turn_reader.hpp"
#include "hexmarch/json/orders.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_orders(Call call, Games& games, TurnReader& turns) {
  const GameRef game = co_await find_own_game(games, call);
  const SavedList stored = co_await turns.list_of_turn(game, call.turn(), call.seat_in(*game));
  const Lease lease = co_await call.lease(10 * std::ssize(stored.orders));
  const PreparedBody body = co_await prepare_body(lease, [&](JsonWriter& out) {
    write_orders(out, "orders", stored.orders);
    out.add_all({{"ready", stored.submission.ready},
                 {"revision", stored.submission.revision},
                 {"saved", stored.submission.saved},
                 {"covered", stored.covered}});
  });
  co_return with_revision(prepared_reply(call, body), stored.submission.revision);
}

SubmittedList read_save(const Call& call) {
  if (auto plain = read_plain_save(call.request.body)) return std::move(*plain);
  const Body body(call, {"orders", "ready"});
  return {read_order_list(body["orders"]), body.flag("ready")};
}

Task<Reply> put_orders(Call call, const Clock& clock, Games& games) {
  SaveOrders save{
      .user = call.user(),
      .turn = call.turn(),
      .replaces = call.if_match(),
      .arrived_at = arrival_of(call.request, clock),
      .read = [&] { return read_save(call); },
      .bytes = call.request.body.size(),
      .tab = std::string(call.request.header("hexmarch-tab").value_or("").substr(0, 40))};

  // From here it has its place in the game's queue. The answer comes once the list is on disk.
  call.request.arrival.reset();
  const Revision revision = co_await games.save_orders(call.game(), std::move(save));
  const Json saved{{"revision", revision}};
  co_return with_revision(json_reply(saved), revision);
}

/// Helps a player to draft, and saves nothing. `more` is any effort beyond a turn's.
Task<Reply> help_to_draft(const Call& call, Truces& truces, TurnReader& turns, GameRef game,
                          Effort more,
                          const std::function<void(JsonWriter&, const SeatView&)>& answer) {
  require_open_turn(*game, call.turn());
  std::vector<Seat> spared = co_await truces.spared_by(game, call.seat_in(*game));
  const Lease lease =
      co_await call.lease(effort_of_turn(*game->setup) + call.effort_of_body() + more);
  SeatView seat_view = co_await turns.view_of_turn(lease, game, game->turn, call.seat_in(*game));
  seat_view.spared = std::move(spared);
  seat_view.saved_lists = co_await turns.shared_lists_of(lease, game);
  const PreparedBody body =
      co_await prepare_body(lease, [&](JsonWriter& out) { answer(out, seat_view); });
  co_return prepared_reply(call, body);
}

Task<Reply> post_preview(Call call, Games& games, Truces& truces, TurnReader& turns) {
  const GameRef game = co_await find_own_game(games, call);
  const std::function answer = [&](JsonWriter& out, const SeatView& seat_view) {
    const Body body(call, {"orders", "trial"});
    write_preview(out, seat_view, read_order_list(body["orders"]), call.language(),
                  body.flag("trial"));
  };
  co_return co_await help_to_draft(call, truces, turns, game, 0, answer);
}

/// `is_whole` is set if the computer has drafted the whole turn.
OrderList find_suggestion(const Call& call, const SeatView& seat_view, const Plans& plans,
                          bool& is_whole) {
  constexpr auto goals =
      std::to_array<std::string_view>({"turn", "expand", "safe", "legal", "plans"});
  const Body body(call, {"goal", "orders", "block"});
  const auto named = body.find("goal");
  const auto orders = body.find("orders");
  const auto block = body.find("block");
  const Goal goal = named ? static_cast<Goal>(named->choice(goals)) : Goal::turn;
  // Without war there are no plans, so to follow them is to draft the whole turn.
  is_whole = goal == Goal::turn || (goal == Goal::plans && !seat_view.game->setup->rules.has_war);
  if (is_whole) require_suggest(*seat_view.game);
  return suggest(seat_view.situation(), goal, orders ? read_order_list(*orders) : OrderList{},
                 block ? std::optional(read_hex(*block, seat_view.map->grid())) : std::nullopt,
                 plans);
}

Task<Reply> post_suggest(Call call, Games& games, SeatPlans& seat_plans, Truces& truces,
                         TurnReader& turns) {
  const GameRef game = co_await find_own_game(games, call);
  const VisiblePlans visible = co_await seat_plans.read(game, call.user());
  const Plans& plans = visible.own.plans;
  bool is_whole = false;
  const std::function answer = [&](JsonWriter& out, const SeatView& seat_view) {
    write_orders(out, "orders", find_suggestion(call, seat_view, plans, is_whole));
  };
  const Effort pushing = std::ssize(plans.pushes) * hexes_of(*game->setup) / 8;
  const bool has_war = game->setup->rules.has_war;
  const Effort more = has_war ? pushing : effort_of_trials;
  Reply reply = co_await help_to_draft(call, truces, turns, game, more, answer);
  if (has_war || !is_whole || game->helped) co_return reply;
  // It is on disk before the advice is given, or the score would still count.
  co_await games.change(call.game(), [&](Change& change) { note_help(change, call.turn()); });
  co_return reply;
}

}  // namespace

Routes order_routes() {
  return {
      {"PUT", "/games/{id}/turns/{n}/orders", put_orders, large_body, Priority::orders},
      {"GET", "/games/{id}/turns/{n}/orders", get_orders},
      {"POST", "/games/{id}/turns/{n}/preview", post_preview, large_body},
      {"POST", "/games/{id}/turns/{n}/suggest", post_suggest, large_body},
  };
}

}  // namespace hexmarch::server
