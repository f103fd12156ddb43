#include <fmt/format.h>

#include "api/games/game_wire.hpp"
#include "api/http/long_replies.hpp"
#include "api/http/reply_cache.hpp"
#include "api/routes.hpp"
#include "api/turns/turn_wire.hpp"
#include "game/effort.hpp"
#include "game/games.hpp"
#include "game/guards.hpp"
#include "game/turn_reader.hpp"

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

}  // namespace

Routes turn_routes() {
  return {
      {"GET", "/games/{id}/latest", get_latest},
      {"GET", "/games/{id}/turns/{n}/view", get_view},
      {"GET", "/games/{id}/turns/{n}/survey", get_survey},
      {"GET", "/games/{id}/turns/{n}/report", get_report},
      {"GET", "/games/{id}/map", get_map},
      {"GET", "/games/{id}/odds", get_odds},
      {"GET", "/games/{id}/history", get_history},
      {"GET", "/games/{id}/intel", get_intel},
  };
}

}  // namespace hexmarch::server
