#include <fmt/format.h>

#include "api/games/game_wire.hpp"
#include "api/http/limits.hpp"
#include "api/http/long_replies.hpp"
#include "api/http/reply_cache.hpp"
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

/// One turn of a game, as one seat knows it.
struct TurnForSeat {
  GameRef game;
  Turn turn;
  Seat seat;
};

using Prepare = Task<PreparedBody> (*)(TurnReader&, const Lease&, TurnForSeat);

/// Where every seat sees what an onlooker does, all share one reply.
TurnForSeat as_seen_by(const Call& call, const GameRef& game, Turn turn) {
  return {game, turn, game->has_views_by_seat() ? call.seat_in(*game) : nobody};
}

std::string key_of(std::string_view what, const TurnForSeat& asked) {
  return fmt::format("{} {} {} {} {} {}", what, asked.game->setup->id, asked.game->rollbacks,
                     asked.turn.number, asked.seat.number, asked.game->is_over());
}

/// `more` is any effort beyond a turn's.
Task<PreparedBody> prepare_once(ReplyCache& cache, TurnReader& turns, const Call& call,
                                std::string key, TurnForSeat asked, Prepare prepare, Effort more) {
  std::optional<PreparedBody> body = cache.find(key);
  if (!body) {
    const Lease lease = co_await call.lease(effort_of_turn(*asked.game->setup) + more);
    Task<PreparedBody> making =
        cache.find_or_make(std::move(key), [&] { return prepare(turns, lease, asked); });
    body = co_await std::move(making);
  }
  co_return *body;
}

Task<Reply> reply_once(ReplyCache& cache, TurnReader& turns, const Call& call, std::string key,
                       TurnForSeat asked, Prepare prepare, Effort more = 0) {
  Task<PreparedBody> preparing =
      prepare_once(cache, turns, call, std::move(key), std::move(asked), prepare, more);
  co_return prepared_reply(call, co_await std::move(preparing));
}

Task<PreparedBody> prepare_map(TurnReader& turns, const Lease& lease, TurnForSeat asked) {
  const MapRef map = co_await turns.map_of(lease, asked.game);
  co_return co_await prepare_body(lease, [&](JsonWriter& out) { write_game_map(out, *map); });
}

Task<Reply> get_map(Call call, ReplyCache& cache, Games& games, TurnReader& turns) {
  const GameRef game = co_await games.find(call.game());
  const TurnForSeat whole{game, {}, nobody};
  co_return co_await reply_once(cache, turns, call, key_of("map", whole), whole, prepare_map);
}

Task<PreparedBody> prepare_odds(TurnReader& /*turns*/, const Lease& lease, TurnForSeat asked) {
  const Ruleset& rules = asked.game->setup->rules;
  co_return co_await prepare_body(lease, [&](JsonWriter& out) { write_odds_table(out, rules); });
}

Task<Reply> get_odds(Call call, ReplyCache& cache, Games& games, TurnReader& turns) {
  const GameRef game = co_await games.find(call.game());
  const Ruleset& rules = game->setup->rules;
  const TurnForSeat whole{game, {}, nobody};
  const std::string key = fmt::format("odds {} {} {} {}", rules.cap, rules.chances.even,
                                      rules.chances.two_to_one, rules.chances.three_to_one);
  co_return co_await reply_once(cache, turns, call, key, whole, prepare_odds);
}

template <void (*Write)(JsonWriter&, const SeatView&)>
Task<PreparedBody> prepare_from_view(TurnReader& turns, const Lease& lease, TurnForSeat asked) {
  const SeatView seat_view = co_await turns.view_of_turn(lease, asked.game, asked.turn, asked.seat);
  co_return co_await prepare_body(lease, [&](JsonWriter& out) { Write(out, seat_view); });
}

Task<Reply> get_view(Call call, ReplyCache& cache, Games& games, TurnReader& turns) {
  const GameRef game = co_await games.find(call.game());
  const TurnForSeat asked = as_seen_by(call, game, call.turn());
  require_reached(*game, asked.turn);
  co_return co_await reply_once(cache, turns, call, key_of("view", asked), asked,
                                prepare_from_view<write_view>);
}

Task<Reply> get_survey(Call call, ReplyCache& cache, Games& games, TurnReader& turns) {
  const GameRef game = co_await find_own_game(games, call);
  const TurnForSeat asked{game, call.turn(), call.seat_in(*game)};
  require_reached(*game, asked.turn);
  co_return co_await reply_once(cache, turns, call, key_of("survey", asked), asked,
                                prepare_from_view<write_survey>);
}

Task<PreparedBody> prepare_report(TurnReader& turns, const Lease& lease, TurnForSeat asked) {
  const SeenTurn seen = co_await turns.report_of_turn(lease, asked.game, asked.turn, asked.seat);
  co_return co_await prepare_body(
      lease, [&](JsonWriter& out) { write_seen_turn(out, *asked.game, asked.turn, seen); });
}

Task<Reply> get_report(Call call, ReplyCache& cache, Games& games, TurnReader& turns) {
  const GameRef game = co_await games.find(call.game());
  const TurnForSeat asked = as_seen_by(call, game, call.turn());
  require_resolved(*game, asked.turn);
  co_return co_await reply_once(cache, turns, call, key_of("report", asked), asked, prepare_report);
}

Task<PreparedBody> prepare_latest(TurnReader& turns, const Lease& lease, TurnForSeat asked) {
  const Turn last{asked.turn.number - 1};
  const SeatView seat_view = co_await turns.view_of_turn(lease, asked.game, asked.turn, asked.seat);
  std::optional<SeenTurn> seen;
  if (last.number > 0) seen = co_await turns.report_of_turn(lease, asked.game, last, asked.seat);
  co_return co_await lease.run([&] {
    JsonWriter out = JsonWriter::for_last_members();
    out.open_object("view");
    write_view(out, seat_view);
    out.close();
    if (seen) {
      out.open_object("report");
      write_seen_turn(out, *asked.game, last, *seen);
      out.close();
    }
    out.close();
    return PreparedBody(out);
  });
}

/// All that a player needs when a turn opens, in one request.
Task<Reply> get_latest(Call call, ReplyCache& cache, Games& games, TurnReader& turns,
                       const GameWriter& game_writer) {
  const GameRef game = co_await games.find(call.game());
  const TurnForSeat asked = as_seen_by(call, game, {std::max(1, game->turn.number)});
  require_reached(*game, asked.turn);
  Task<PreparedBody> preparing =
      prepare_once(cache, turns, call, key_of("latest", asked), asked, prepare_latest, 0);
  const PreparedBody rest = co_await std::move(preparing);
  JsonWriter start = JsonWriter::plain();
  start.open_object("game");
  game_writer.write(start, call, *game, game_writer.now());
  start.close();
  co_return prepared_reply(call, start.take_text() + ',', rest);
}

Task<PreparedBody> close_turns(const Lease& lease, JsonWriter& out) {
  co_return co_await lease.run([&] {
    out.close();
    out.close();
    return PreparedBody(out);
  });
}

Task<PreparedBody> prepare_history(TurnReader& turns, const Lease& lease, TurnForSeat asked) {
  JsonWriter out;
  out.open_array("turns");
  const TurnReader::OnStandings write = std::bind_front(write_turn_of_history, std::ref(out));
  co_await turns.visit_history(lease, asked.game, asked.seat, write);
  co_return co_await close_turns(lease, out);
}

Task<Reply> get_history(Call call, ReplyCache& cache, Games& games, TurnReader& turns) {
  const GameRef game = co_await games.find(call.game());
  const TurnForSeat asked = as_seen_by(call, game, game->turn);
  const Effort totals = Effort{10} * game->turn.number * game->setup->seats;
  co_return co_await reply_once(cache, turns, call, key_of("history", asked), asked,
                                prepare_history, totals);
}

Task<PreparedBody> prepare_intel(TurnReader& turns, const Lease& lease, TurnForSeat asked) {
  const MapRef map = co_await turns.map_of(lease, asked.game);
  JsonWriter out;
  out.open_array("turns");
  const TurnReader::OnSnapshots write =
      std::bind_front(write_turn_of_intel, std::ref(out), map->grid());
  co_await turns.visit_intel(lease, asked.game, asked.seat, write);
  co_return co_await close_turns(lease, out);
}

Task<Reply> get_intel(Call call, ReplyCache& cache, Games& games, TurnReader& turns) {
  const GameRef game = co_await find_own_game(games, call);
  const TurnForSeat asked{game, game->turn, call.seat_in(*game)};
  const ScoutRules& scouts = game->setup->rules.scouts;
  const Effort across = (2 * scouts.radius) + 1;
  const Effort sightings =
      across * across * scouts.per_turn * game->turn.number * game->setup->seats;
  co_return co_await reply_once(cache, turns, call, key_of("intel", asked), asked, prepare_intel,
                                sightings);
}

class RecordSource final : public JsonSource {
 public:
  RecordSource(TurnReader& turns, FairWorkers& workers, std::string quota_account, GameRef game)
      : turns_(turns),
        workers_(workers),
        quota_account_(std::move(quota_account)),
        game_(std::move(game)) {}

  Task<> write_more(JsonWriter& out) override {
    const Effort each_turn = (8 * hexes_of(*game_->setup)) + 1000;
    const auto turns = static_cast<int>(std::max<Effort>(1, most_medium_effort / 2 / each_turn));
    const Turn end{std::min(next_.number + turns, std::max(1, game_->turn.number))};
    const Lease lease = co_await workers_.lease(Purpose::request, quota_account_,
                                                each_turn * (1 + end.number - next_.number));
    if (next_.number == 1) {
      Record record = co_await turns_.record_without_turns(lease, game_);
      co_await lease.run([&] { write_game_record(out, *game_, std::move(record)); });
      out.open_array("turns");
    }
    const std::function<void(Turn, RecordedTurn)> write =
        std::bind_front(write_turn_of_record, std::ref(out));
    co_await turns_.visit_recorded_turns(lease, game_, next_, end, write);
    co_await lease.run([&] { out.compress_text(); });
    next_ = end;
    if (next_ < game_->turn) co_return;
    out.close();
    out.close();
  }

 private:
  TurnReader& turns_;
  FairWorkers& workers_;
  std::string quota_account_;
  GameRef game_;
  Turn next_{1};
};

Task<Reply> get_record(Call call, Limits& limits, Games& games, TurnReader& turns) {
  limits.spend(Rate::hard_work, call.who());
  const GameRef game = co_await games.find(call.game());
  require_open_record(*game);
  auto source = std::make_unique<RecordSource>(turns, call.workers, call.quota_account(), game);
  co_return co_await streamed_reply(call, std::move(source));
}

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

Routes turn_routes() {
  return {
      {"PUT", "/games/{id}/turns/{n}/orders", put_orders, large_body, Priority::orders},
      {"GET", "/games/{id}/latest", get_latest},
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
