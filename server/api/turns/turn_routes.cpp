#include <fmt/format.h>

#include "api/http/long_replies.hpp"
#include "api/routes.hpp"
#include "api/turns/save_reader.hpp"
#include "api/turns/turn_wire.hpp"
#include "game/advice.hpp"
#include "game/effort.hpp"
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

using Prepare = Task<PreparedBody> (*)(Games&, const Lease&, Subject);

/// Where every seat sees what an onlooker does, all share one reply.
Subject as_seen_by(const Call& call, const GameRef& game, Turn turn) {
  return {game, turn, game->has_views_by_seat() ? call.seat_in(*game) : nobody};
}

std::string key_of(std::string_view what, const Subject& subject) {
  return fmt::format("{} {} {} {} {} {}", what, subject.game->setup->id, subject.game->rollbacks,
                     subject.turn.number, subject.seat.number, subject.game->is_over());
}

/// `more` is any effort beyond a turn's.
Task<Reply> reply_once(Services& services, const Call& call, std::string key, Subject subject,
                       Prepare prepare, Effort more = 0) {
  std::optional<PreparedBody> body = services.cache.find(key);
  if (!body) {
    const Lease lease =
        co_await lease_for(services, call, effort_of_turn(*subject.game->setup) + more);
    Task<PreparedBody> making = services.cache.find_or_make(
        std::move(key), [&] { return prepare(services.games, lease, subject); });
    body = co_await std::move(making);
  }
  co_return prepared_reply(services, call, *body);
}

Task<PreparedBody> prepare_map(Games& games, const Lease& lease, Subject subject) {
  const MapRef map = co_await map_of(games, lease, subject.game);
  co_return co_await prepare_body(lease, [&](JsonWriter& out) { write_game_map(out, *map); });
}

Task<Reply> get_map(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Subject whole{game, {}, nobody};
  co_return co_await reply_once(services, call, key_of("map", whole), whole, prepare_map);
}

Task<PreparedBody> prepare_odds(Games& /*games*/, const Lease& lease, Subject subject) {
  const Ruleset& rules = subject.game->setup->rules;
  co_return co_await prepare_body(lease, [&](JsonWriter& out) { write_odds_table(out, rules); });
}

Task<Reply> get_odds(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Ruleset& rules = game->setup->rules;
  const Subject whole{game, {}, nobody};
  const std::string key = fmt::format("odds {} {} {} {}", rules.cap, rules.chances.even,
                                      rules.chances.two_to_one, rules.chances.three_to_one);
  co_return co_await reply_once(services, call, key, whole, prepare_odds);
}

template <void (*Write)(JsonWriter&, const SeatView&)>
Task<PreparedBody> prepare_from_view(Games& games, const Lease& lease, Subject subject) {
  const SeatView seat_view =
      co_await view_of_turn(games, lease, subject.game, subject.turn, subject.seat);
  co_return co_await prepare_body(lease, [&](JsonWriter& out) { Write(out, seat_view); });
}

Task<Reply> get_view(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Subject subject = as_seen_by(call, game, call.turn());
  require_reached(*game, subject.turn);
  co_return co_await reply_once(services, call, key_of("view", subject), subject,
                                prepare_from_view<write_view>);
}

Task<Reply> get_survey(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Subject subject{game, call.turn(), call.seat_in(*game)};
  require_reached(*game, subject.turn);
  co_return co_await reply_once(services, call, key_of("survey", subject), subject,
                                prepare_from_view<write_survey>);
}

Task<PreparedBody> prepare_report(Games& games, const Lease& lease, Subject subject) {
  const SeenTurn seen =
      co_await report_of_turn(games, lease, subject.game, subject.turn, subject.seat);
  co_return co_await prepare_body(
      lease, [&](JsonWriter& out) { write_seen_turn(out, *subject.game, subject.turn, seen); });
}

Task<Reply> get_report(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Subject subject = as_seen_by(call, game, call.turn());
  require_resolved(*game, subject.turn);
  co_return co_await reply_once(services, call, key_of("report", subject), subject, prepare_report);
}

Task<PreparedBody> close_turns(const Lease& lease, JsonWriter& out) {
  co_return co_await lease.run([&] {
    out.close();
    out.close();
    return PreparedBody(out);
  });
}

Task<PreparedBody> prepare_history(Games& games, const Lease& lease, Subject subject) {
  JsonWriter out;
  out.open_array("turns");
  const OnStandings write = std::bind_front(write_turn_of_history, std::ref(out));
  co_await visit_history(games, lease, subject.game, subject.seat, write);
  co_return co_await close_turns(lease, out);
}

Task<Reply> get_history(Services& services, Call call) {
  const GameRef game = co_await services.games.find(call.game());
  const Subject subject = as_seen_by(call, game, game->turn);
  const Effort totals = Effort{10} * game->turn.number * game->setup->seats;
  co_return co_await reply_once(services, call, key_of("history", subject), subject,
                                prepare_history, totals);
}

Task<PreparedBody> prepare_intel(Games& games, const Lease& lease, Subject subject) {
  const MapRef map = co_await map_of(games, lease, subject.game);
  JsonWriter out;
  out.open_array("turns");
  const OnSnapshots write = std::bind_front(write_turn_of_intel, std::ref(out), map->grid());
  co_await visit_intel(games, lease, subject.game, subject.seat, write);
  co_return co_await close_turns(lease, out);
}

Task<Reply> get_intel(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Subject subject{game, game->turn, call.seat_in(*game)};
  const ScoutRules& scouts = game->setup->rules.scouts;
  const Effort across = (2 * scouts.radius) + 1;
  const Effort sightings =
      across * across * scouts.per_turn * game->turn.number * game->setup->seats;
  co_return co_await reply_once(services, call, key_of("intel", subject), subject, prepare_intel,
                                sightings);
}

class RecordSource final : public JsonSource {
 public:
  RecordSource(Games& games, std::string quota_account, GameRef game)
      : games_(games), quota_account_(std::move(quota_account)), game_(std::move(game)) {}

  Task<> write_more(JsonWriter& out) override {
    const Effort each_turn = (8 * hexes_of(*game_->setup)) + 1000;
    const auto turns = static_cast<int>(std::max<Effort>(1, most_medium_effort / 2 / each_turn));
    const Turn end{std::min(next_.number + turns, std::max(1, game_->turn.number))};
    const Lease lease = co_await games_.workers.lease(Purpose::request, quota_account_,
                                                      each_turn * (1 + end.number - next_.number));
    if (next_.number == 1) {
      Record record = co_await record_without_turns(games_, lease, game_);
      co_await lease.run([&] { write_game_record(out, *game_, std::move(record)); });
      out.open_array("turns");
    }
    const std::function<void(Turn, RecordedTurn)> write =
        std::bind_front(write_turn_of_record, std::ref(out));
    co_await visit_recorded_turns(games_, lease, game_, next_, end, write);
    co_await lease.run([&] { out.compress_text(); });
    next_ = end;
    if (next_ < game_->turn) co_return;
    out.close();
    out.close();
  }

 private:
  Games& games_;
  std::string quota_account_;
  GameRef game_;
  Turn next_{1};
};

Task<Reply> get_record(Services& services, Call call) {
  services.limits.spend(Rate::hard_work, call.who());
  const GameRef game = co_await services.games.find(call.game());
  require_open_record(*game);
  auto source = std::make_unique<RecordSource>(services.games, call.quota_account(), game);
  co_return co_await streamed_reply(services, call, std::move(source));
}

Task<Reply> get_orders(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Turn turn = call.turn();
  const Seat seat = call.seat_in(*game);
  require_reached(*game, turn);
  OrderList list;
  const StoredOrders stored = co_await services.store.read([&](Db& db) {
    StoredOrders found = store::load_orders(db, game->setup->number, turn, seat);
    if (found.list) list = unpack<OrderList>(*found.list);
    return found;
  });
  const Lease lease = co_await lease_for(services, call, 10 * std::ssize(list));
  const PreparedBody body = co_await prepare_body(lease, [&](JsonWriter& out) {
    write_orders(out, "orders", list);
    out.add_all({{"ready", stored.submission.ready},
                 {"revision", stored.submission.revision},
                 {"saved", stored.submission.saved},
                 {"covered", stored.covered}});
  });
  co_return with_revision(prepared_reply(services, call, body), stored.submission.revision);
}

SubmittedList read_save(const Call& call) {
  if (auto plain = read_plain_save(call.request.body)) return std::move(*plain);
  const Body body(call, {"orders", "ready"});
  return {read_order_list(body["orders"]), body.flag("ready")};
}

Task<Reply> put_orders(Services& services, Call call) {
  SaveOrders save{.user = call.user(),
                  .turn = call.turn(),
                  .replaces = call.if_match(),
                  .arrived_at = arrival_of(call.request, services.clock),
                  .read = [&] { return read_save(call); },
                  .bytes = call.request.body.size()};

  // From here it has its place in the game's queue. The answer comes once the list is on disk.
  call.request.arrival.reset();
  const Revision revision = co_await services.games.save_orders(call.game(), std::move(save));
  const Json saved{{"revision", revision}};
  co_return with_revision(json_reply(saved), revision);
}

void answer_preview(JsonWriter& out, const SeatView& seat_view, const Call& call) {
  const Body body(call, {"orders"});
  write_preview(out, seat_view, read_order_list(body["orders"]));
}

void answer_suggestion(JsonWriter& out, const SeatView& seat_view, const Call& call) {
  constexpr auto goals = std::to_array<std::string_view>({"turn", "expand", "safe", "legal"});
  const Body body(call, {"goal", "orders", "block"});
  const auto goal = body.find("goal");
  const auto orders = body.find("orders");
  const auto block = body.find("block");
  const OrderList list =
      suggest(seat_view.situation(), goal ? static_cast<Goal>(goal->choice(goals)) : Goal::turn,
              orders ? read_order_list(*orders) : OrderList{},
              block ? std::optional(read_hex(*block, seat_view.map->grid())) : std::nullopt);
  write_orders(out, "orders", list);
}

/// A route that helps a player to draft, and saves nothing.
template <void (*Answer)(JsonWriter&, const SeatView&, const Call&)>
Task<Reply> post_drafting_help(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  require_open_turn(*game, call.turn());
  const Lease lease =
      co_await lease_for(services, call, effort_of_turn(*game->setup) + call.effort_of_body());
  const SeatView seat_view =
      co_await view_of_turn(services.games, lease, game, game->turn, call.seat_in(*game));
  const PreparedBody body =
      co_await prepare_body(lease, [&](JsonWriter& out) { Answer(out, seat_view, call); });
  co_return prepared_reply(services, call, body);
}

}  // namespace

Routes turn_routes() {
  return {
      {"PUT", "/games/{id}/turns/{n}/orders", put_orders, large_body},
      {"GET", "/games/{id}/turns/{n}/orders", get_orders},
      {"POST", "/games/{id}/turns/{n}/preview", post_drafting_help<answer_preview>, large_body},
      {"POST", "/games/{id}/turns/{n}/suggest", post_drafting_help<answer_suggestion>, large_body},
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
