#include "game/turn_reader.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "game/guards.hpp"
#include "game/live_game.hpp"
#include "store/admin.hpp"
#include "store/codec.hpp"
#include "store/games.hpp"
#include "store/leased_read.hpp"

namespace hexmarch::server {
namespace {

bool is_on_side(const Game& game, Seat viewer, Seat other) {
  return viewer != nobody && game.setup->rules.allied(viewer, other);
}

/// The turn in which a seat went out, if it did and there is fog. It sees nothing after that.
Task<std::optional<Turn>> last_turn_seen(Store& store, const Lease& lease, GameRef game,
                                         Seat seat) {
  if (!game->has_fog() || seat == nobody || !game->find(seat)->out) co_return std::nullopt;
  co_return co_await read_under(store, lease, [&](Db& db) {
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

Task<MapRef> TurnReader::map_of(const Lease& lease, GameRef game) {
  const auto live = games_.find_live(game->setup->id);
  if (live && live->map_if_loaded()) co_return live->map_if_loaded();
  co_return co_await load_map_of(store_, lease, game);
}

Task<SeatView> TurnReader::view_of_turn(const Lease& lease, GameRef game, Turn turn, Seat seat) {
  require_reached(*game, turn);
  const auto live = games_.find_live(game->setup->id);
  TurnStateRef state;
  const bool is_kept = !game->has_views_by_seat() || seat == nobody || game->find(seat)->account;
  if (live && turn == game->turn && is_kept) {
    state = co_await live->state_of(lease, game);
  } else {
    const std::vector viewers{seat};
    const MapRef map = co_await map_of(lease, game);
    state = co_await load_turn_state(store_, lease, game, map, turn, viewers);
  }
  co_return SeatView{game, state->map, {state, &state->view_for(seat)}, seat};
}

Task<SeenTurn> TurnReader::report_of_turn(const Lease& lease, GameRef game, Turn turn, Seat seat) {
  require_resolved(*game, turn);
  const GameNumber number = game->setup->number;
  const MapRef map = co_await map_of(lease, game);
  Blob report;
  Blob before;
  Blob after;
  const PlayedTurn played = co_await read_under(store_, lease, [&](Db& db) {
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

Task<> TurnReader::visit_history(const Lease& lease, GameRef game, Seat seat,
                                 const OnStandings& visit) {
  const Turn last_seen = (co_await last_turn_seen(store_, lease, game, seat)).value_or(game->turn);
  const auto packed = co_await read_under(store_, lease, [&](Db& db) {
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

Task<> TurnReader::visit_intel(const Lease& lease, GameRef game, Seat seat,
                               const OnSnapshots& visit) {
  const Turn last_seen = (co_await last_turn_seen(store_, lease, game, seat)).value_or(game->turn);
  const auto packed = co_await read_under(store_, lease, [&](Db& db) {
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

Task<Record> TurnReader::record_without_turns(const Lease& lease, GameRef game) {
  require_open_record(*game);
  std::optional<Seed> start_secret_seed;
  const StoredMap stored = co_await read_under(store_, lease, [&](Db& db) {
    start_secret_seed = store::load_start_secret_seed(db, game->setup->number);
    return store::load_map(db, game->setup->number);
  });
  co_return co_await lease.run([&] {
    return Record{*unpack_map(stored.terrain),
                  game->setup->rules,
                  unpack<std::vector<Holding>>(stored.start),
                  {},
                  game->result,
                  start_secret_seed,
                  game->setups(),
                  game->setup->seats};
  });
}

Task<> TurnReader::visit_recorded_turns(const Lease& lease, GameRef game, Turn first, Turn end,
                                        const OnRecordedTurn& visit) {
  require_open_record(*game);
  const GameNumber number = game->setup->number;
  std::map<Turn, StoredPlay> plays;
  co_await read_under(store_, lease, [&](Db& db) {
    require_not_rolled_back(db, *game);
    for (Turn turn = first; turn < end; turn = turn.next()) {
      plays[turn] = {store::load_played_turn(db, number, turn),
                     store::load_lists(db, number, turn)};
    }
  });
  co_await lease.run([&] {
    for (const auto& [turn, play] : plays) visit(turn, unpack_play(play));
  });
}

Task<> TurnReader::visit_whole_reports(const Lease& lease, GameRef game, Turn first, Turn end,
                                       const OnReport& visit) {
  require_finished(*game);
  const GameNumber number = game->setup->number;
  std::map<Turn, Blob> reports;
  const auto standings = co_await read_under(store_, lease, [&](Db& db) {
    require_not_rolled_back(db, *game);
    for (Turn turn = first; turn < end; turn = turn.next())
      reports[turn] = store::load_report(db, number, turn);
    return store::load_standings(db, number, first.next(), end);
  });
  co_await lease.run([&] {
    for (const auto& [turn, report] : reports)
      visit(turn, unpack<Report>(report), unpack<std::vector<Standing>>(standings.at(turn.next())));
  });
}

Task<SavedList> TurnReader::list_of_turn(GameRef game, Turn turn, Seat seat) {
  require_reached(*game, turn);
  co_return co_await store_.read([&](Db& db) {
    const StoredOrders stored = store::load_orders(db, game->setup->number, turn, seat);
    return SavedList{stored.list ? unpack<OrderList>(*stored.list) : OrderList{}, stored.submission,
                     stored.covered};
  });
}

Task<std::map<Seat, OrderList>> TurnReader::shared_lists_of(const Lease& lease, GameRef game) {
  std::map<Seat, OrderList> lists;
  if (game->setup->rules.has_war) co_return lists;
  co_await read_under(store_, lease, [&](Db& db) {
    // After a rollback they might not be legal in the view that they are used with.
    require_not_rolled_back(db, *game);
    for (const auto& [seat, list] : store::load_lists(db, game->setup->number, game->turn))
      lists[seat] = unpack<OrderList>(list);
  });
  co_return lists;
}

Task<std::vector<Announcement>> TurnReader::announcements_of(GameRef game) {
  co_return co_await store_.read(
      [&](Db& db) { return store::load_announcements(db, game->setup->number); });
}

}  // namespace hexmarch::server
