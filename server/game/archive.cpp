#include "game/archive.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "game/live_game.hpp"
#include "store/codec.hpp"

namespace hexmarch::server {
namespace {

bool is_on_side(const Game& game, Seat viewer, Seat other) {
  return viewer != nobody && game.setup->rules.allied(viewer, other);
}

struct StoredPlay {
  PlayedTurn turn;
  std::map<Seat, Blob> lists;
};

RecordedTurn unpack_play(const StoredPlay& play) {
  RecordedTurn turn{.seed = play.turn.seed,
                    .seed_hash = sha256_of_bytes(play.turn.seed.bytes),
                    .position_hash = play.turn.reached_hash};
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
  throw Refusal(Why::not_found, "no_such_turn",
                "The game has not reached turn " + std::to_string(turn.number) + ".");
}

void require_resolved(const Game& game, Turn turn) {
  require_reached(game, turn);
  if (turn < game.turn) return;
  throw Refusal(Why::not_found, "not_resolved",
                "Turn " + std::to_string(turn.number) + " has not been resolved.");
}

Task<MapRef> map_of(Games& games, GameRef game) {
  const auto live = games.find_live(game->setup->id);
  if (live && live->board_if_loaded()) co_return live->board_if_loaded()->map;
  const StoredMap stored =
      co_await games.store.read([&](Db& db) { return store::load_map(db, game->setup->number); });
  co_return co_await games.workers.run([&] { return unpack_map(stored.terrain); });
}

Task<BoardRef> load_board(Games& games, GameRef game, Turn turn, std::vector<Seat> viewers,
                          MapRef map) {
  if (!map) map = co_await map_of(games, game);
  std::map<Seat, Blob> packed;
  const Blob position = co_await games.store.read([&](Db& db) {
    if (game->is_foggy()) packed = store::load_memories(db, game->setup->number, turn);
    return store::load_position(db, game->setup->number, turn);
  });
  co_return co_await games.workers.run([&] {
    std::map<Seat, Memory> memories;
    for (const auto& [seat, memory] : packed) memories[seat] = unpack<Memory>(memory);
    return make_board(*game, map, unpack<Position>(position), std::move(memories), viewers);
  });
}

Task<Sight> sight_of_turn(Games& games, GameRef game, Turn turn, Seat seat) {
  require_reached(*game, turn);
  const auto live = games.find_live(game->setup->id);
  BoardRef board;
  if (live && turn == game->turn) {
    board = co_await live->board_of(game);
  } else {
    const std::vector viewers{seat};
    board = co_await load_board(games, game, turn, viewers, nullptr);
  }
  co_return Sight{game, board->map, {board, &board->view_for(seat)}, seat};
}

Task<SeenTurn> report_of_turn(Games& games, GameRef game, Turn turn, Seat seat) {
  require_resolved(*game, turn);
  const GameNumber number = game->setup->number;
  const MapRef map = co_await map_of(games, game);
  Blob report;
  Blob before;
  Blob after;
  const PlayedTurn played = co_await games.store.read([&](Db& db) {
    report = store::load_report(db, number, turn);
    if (game->is_foggy()) {
      before = store::load_position(db, number, turn);
      after = store::load_position(db, number, turn.next());
    }
    return store::load_played_turn(db, number, turn);
  });
  co_return co_await games.workers.run([&] {
    SeenTurn seen{map, played.seed, played.resolved_at, {unpack<Report>(report), {}}};
    if (game->is_foggy()) {
      seen.seen = report_for(*map, game->setup->rules, unpack<Position>(before),
                             unpack<Position>(after), seen.seen.report, seat);
    }
    return seen;
  });
}

Task<std::map<Turn, std::vector<Standing>>> history_of(Games& games, GameRef game, Seat seat) {
  const auto packed = co_await games.store.read(
      [&](Db& db) { return store::load_standings(db, game->setup->number, game->turn); });
  co_return co_await games.workers.run([&] {
    std::map<Turn, std::vector<Standing>> history;
    for (const auto& [turn, blob] : packed) {
      std::vector<Standing>& totals = history[turn] = unpack<std::vector<Standing>>(blob);
      std::ranges::sort(totals, {}, &Standing::seat);
      if (!game->is_foggy()) continue;
      std::erase_if(totals,
                    [&](const Standing& one) { return !is_on_side(*game, seat, one.seat); });
      for (Standing& total : totals) total.place = 0;
    }
    return history;
  });
}

Task<std::map<Turn, std::vector<Snapshot>>> intel_of(Games& games, GameRef game, Seat seat) {
  Turn last = game->turn;
  if (game->is_foggy() && game->find(seat)->out) {
    // One who is out sees nothing new, not even through its teammates' scouts.
    const auto history = co_await history_of(games, game, seat);
    const std::vector<Standing>& totals = history.rbegin()->second;
    last = *std::ranges::find(totals, seat, &Standing::seat)->out_on;
  }
  const auto packed = co_await games.store.read(
      [&](Db& db) { return store::load_snapshots(db, game->setup->number, last); });
  co_return co_await games.workers.run([&] {
    std::map<Turn, std::vector<Snapshot>> intel;
    for (const auto& [turn, blob] : packed) {
      for (Snapshot& snapshot : unpack<std::vector<Snapshot>>(blob)) {
        if (is_on_side(*game, seat, snapshot.seat)) intel[turn].push_back(std::move(snapshot));
      }
    }
    return intel;
  });
}

Task<Record> record_of(Games& games, GameRef game) {
  if (game->is_foggy()) {
    throw Refusal(Why::forbidden, "under_fog", "The record is withheld until the fog lifts.");
  }
  const GameNumber number = game->setup->number;
  std::vector<StoredPlay> plays;
  const StoredMap stored = co_await games.store.read([&](Db& db) {
    for (Turn turn{1}; turn < game->turn; turn = turn.next()) {
      plays.push_back(
          {store::load_played_turn(db, number, turn), store::load_lists(db, number, turn)});
    }
    return store::load_map(db, number);
  });
  co_return co_await games.workers.run([&] {
    Record record{*unpack_map(stored.terrain),
                  game->setup->rules,
                  unpack<std::vector<Holding>>(stored.start),
                  {},
                  game->result};
    std::ranges::transform(plays, std::back_inserter(record.turns), unpack_play);
    return record;
  });
}

}  // namespace hexmarch::server
