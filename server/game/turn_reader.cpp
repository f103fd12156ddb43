#include "game/turn_reader.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "game/live_game.hpp"
#include "store/codec.hpp"
#include "store/games.hpp"

namespace hexmarch::server {
namespace {

bool is_on_side(const Game& game, Seat viewer, Seat other) {
  return viewer != nobody && game.setup->rules.allied(viewer, other);
}

/// The turn in which a seat went out, if it did and there is fog. It sees nothing after that.
Task<std::optional<Turn>> last_turn_seen(Games& games, const Lease& lease, GameRef game,
                                         Seat seat) {
  if (!game->has_fog() || seat == nobody || !game->find(seat)->out) co_return std::nullopt;
  co_return co_await read_under(games.store, lease, [&](Db& db) {
    const auto latest = store::load_standings(db, game->setup->number, game->turn, game->turn);
    const auto totals = unpack<std::vector<Standing>>(latest.at(game->turn));
    return std::ranges::find(totals, seat, &Standing::seat)->out_on;
  });
}

struct StoredPlay {
  PlayedTurn turn;
  std::map<Seat, Blob> lists;
};

RecordedTurn unpack_play(const StoredPlay& play) {
  RecordedTurn turn{.seed = play.turn.seed,
                    .seed_hash = sha256_of_bytes(play.turn.seed.bytes),
                    .position_hash = play.turn.reached_hash,
                    .secret_seed = play.turn.secret_seed};
  if (turn.secret_seed) turn.secret_seed_hash = sha256_of_bytes(turn.secret_seed->bytes);
  for (const Seat seat : unpack<std::vector<Seat>>(play.turn.resignations)) {
    turn.orders.resignations.insert(seat);
  }
  for (const auto& [seat, list] : play.lists) {
    if (!turn.orders.resignations.contains(seat)) turn.orders.lists[seat] = unpack<OrderList>(list);
  }
  return turn;
}

}  // namespace

void require_reached(const Game& game, Turn turn) {
  if (turn <= game.turn) return;
  throw Refusal(HttpStatus::not_found, "no_such_turn",
                Text("server.games.noSuchTurn", {{"turn", turn}}));
}

void require_resolved(const Game& game, Turn turn) {
  require_reached(game, turn);
  if (turn < game.turn) return;
  throw Refusal(HttpStatus::not_found, "not_resolved",
                Text("server.games.notResolved", {{"turn", turn}}));
}

Task<MapRef> map_of(Games& games, const Lease& lease, GameRef game) {
  const auto live = games.find_live(game->setup->id);
  if (live && live->state_if_loaded()) co_return live->state_if_loaded()->map;
  const StoredMap stored = co_await read_under(
      games.store, lease, [&](Db& db) { return store::load_map(db, game->setup->number); });
  co_return co_await lease.run([&] { return unpack_map(stored.terrain); });
}

Task<TurnStateRef> load_turn_state(Games& games, const Lease& lease, GameRef game, Turn turn,
                                   std::vector<Seat> viewers) {
  const MapRef map = co_await map_of(games, lease, game);
  std::map<Seat, Blob> packed;
  const Blob position = co_await read_under(games.store, lease, [&](Db& db) {
    if (game->has_fog()) packed = store::load_memories(db, game->setup->number, turn);
    return store::load_position(db, game->setup->number, turn);
  });
  co_return co_await lease.run([&] {
    std::map<Seat, Memory> memories;
    for (const auto& [seat, memory] : packed) memories[seat] = unpack<Memory>(memory);
    return make_turn_state(*game, map, unpack<Position>(position), std::move(memories), viewers);
  });
}

Task<SeatView> view_of_turn(Games& games, const Lease& lease, GameRef game, Turn turn, Seat seat) {
  require_reached(*game, turn);
  const auto live = games.find_live(game->setup->id);
  TurnStateRef state;
  if (live && turn == game->turn) {
    state = co_await live->state_of(lease, game);
  } else {
    const std::vector viewers{seat};
    state = co_await load_turn_state(games, lease, game, turn, viewers);
  }
  co_return SeatView{game, state->map, {state, &state->view_for(seat)}, seat};
}

Task<SeenTurn> report_of_turn(Games& games, const Lease& lease, GameRef game, Turn turn,
                              Seat seat) {
  require_resolved(*game, turn);
  const GameNumber number = game->setup->number;
  const MapRef map = co_await map_of(games, lease, game);
  Blob report;
  Blob before;
  Blob after;
  const PlayedTurn played = co_await read_under(games.store, lease, [&](Db& db) {
    report = store::load_report(db, number, turn);
    if (game->has_fog()) {
      before = store::load_position(db, number, turn);
      after = store::load_position(db, number, turn.next());
    }
    return store::load_played_turn(db, number, turn);
  });
  co_return co_await lease.run([&] {
    SeenTurn seen{map, played.seed, played.resolved_at, {unpack<Report>(report), {}}};
    if (played.secret_seed) seen.secret_seed_hash = sha256_of_bytes(played.secret_seed->bytes);
    if (game->is_over()) {
      seen.secret_seed = played.secret_seed;
    } else if (game->has_views_by_seat()) {
      // Only fog needs the positions.
      const auto position = [&](const Blob& blob) {
        return game->has_fog() ? unpack<Position>(blob) : Position{};
      };
      seen.seen = report_for(*map, game->setup->rules, position(before), position(after),
                             seen.seen.report, seat);
    }
    return seen;
  });
}

Task<> visit_history(Games& games, const Lease& lease, GameRef game, Seat seat,
                     const OnStandings& visit) {
  const Turn last_seen = (co_await last_turn_seen(games, lease, game, seat)).value_or(game->turn);
  const auto packed = co_await read_under(games.store, lease, [&](Db& db) {
    return store::load_standings(db, game->setup->number, Turn{1}, game->turn);
  });
  co_await lease.run([&] {
    for (const auto& [turn, blob] : packed) {
      auto totals = unpack<std::vector<Standing>>(blob);
      std::ranges::sort(totals, {}, &Standing::seat);
      if (game->has_fog()) {
        std::erase_if(totals, [&, sees = turn <= last_seen](const Standing& one) {
          return sees ? !is_on_side(*game, seat, one.seat) : one.seat != seat;
        });
        for (Standing& total : totals) total.place = 0;
      }
      visit(turn, totals);
    }
  });
}

Task<> visit_intel(Games& games, const Lease& lease, GameRef game, Seat seat,
                   const OnSnapshots& visit) {
  const Turn last_seen = (co_await last_turn_seen(games, lease, game, seat)).value_or(game->turn);
  const auto packed = co_await read_under(games.store, lease, [&](Db& db) {
    return store::load_snapshots(db, game->setup->number, last_seen);
  });
  co_await lease.run([&] {
    for (const auto& [turn, blob] : packed) {
      auto snapshots = unpack<std::vector<Snapshot>>(blob);
      std::erase_if(snapshots,
                    [&](const Snapshot& one) { return !is_on_side(*game, seat, one.seat); });
      if (!snapshots.empty()) visit(turn, snapshots);
    }
  });
}

void require_open_record(const Game& game) {
  if (game.has_fog())
    throw Refusal(HttpStatus::forbidden, "under_fog", Text("server.games.underFog"));
  if (game.keeps_secrets())
    throw Refusal(HttpStatus::forbidden, "has_secrets", Text("server.games.recordHasSecrets"));
}

Task<Record> record_without_turns(Games& games, const Lease& lease, GameRef game) {
  require_open_record(*game);
  std::optional<Seed> start_secret_seed;
  const StoredMap stored = co_await read_under(games.store, lease, [&](Db& db) {
    start_secret_seed = store::load_start_secret_seed(db, game->setup->number);
    return store::load_map(db, game->setup->number);
  });
  co_return co_await lease.run([&] {
    return Record{*unpack_map(stored.terrain),
                  game->setup->rules,
                  unpack<std::vector<Holding>>(stored.start),
                  {},
                  game->result,
                  start_secret_seed};
  });
}

Task<> visit_recorded_turns(Games& games, const Lease& lease, GameRef game, Turn first, Turn end,
                            const std::function<void(Turn, RecordedTurn)>& visit) {
  require_open_record(*game);
  const GameNumber number = game->setup->number;
  std::map<Turn, StoredPlay> plays;
  co_await read_under(games.store, lease, [&](Db& db) {
    if (store::count_rollbacks(db, number) != game->rollbacks) {
      throw Refusal(HttpStatus::conflict, "rolled_back", Text("server.games.rolledBack"));
    }
    for (Turn turn = first; turn < end; turn = turn.next()) {
      plays[turn] = {store::load_played_turn(db, number, turn),
                     store::load_lists(db, number, turn)};
    }
  });
  co_await lease.run([&] {
    for (const auto& [turn, play] : plays) visit(turn, unpack_play(play));
  });
}

}  // namespace hexmarch::server
