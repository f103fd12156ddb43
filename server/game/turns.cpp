#include "game/turns.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto.hpp"
#include "game/advice.hpp"
#include "game/commands.hpp"
#include "game/schedule.hpp"
#include "game/tidings.hpp"
#include "hexmarch/record.hpp"
#include "store/codec.hpp"

namespace hexmarch::server {
namespace {

void finish(Change& change, Result result) {
  change.game.status = Status::finished;
  change.game.result = std::move(result);
  stop_clock(change.game);
  change.announce(News::Kind::finished);
}

OrderList plan_for_computer(const Game& game, const Board& board, Seat seat) {
  const Ruleset& rules = game.setup->rules;
  if (!rules.fog) {
    return plan_as_computer({*board.map, rules, board.view_for(nobody), seat}, game.setup->skill);
  }
  const Memory memory = board.memories.contains(seat) ? board.memories.at(seat) : Memory{};
  const View view = view_for(*board.map, rules, board.position, seat, memory);
  return plan_as_computer({*board.map, rules, view, seat}, game.setup->skill);
}

/// Gives each seat its empty list, or the computer's plan.
void reset_seats(Change& change, const std::vector<Standing>& standings) {
  Game& game = change.game;
  for (const Standing& standing : standings) {
    Player& player = game.at(standing.seat);
    const bool plans = !player.account && !player.out;
    // A new turn takes a new revision, so that an If-Match from the last cannot pass.
    const Revision revision = player.handed.revision + (game.turn.number > 1 ? 1 : 0);
    player.handed = {.revision = revision, .saved = plans, .ready = plans};
    player.draw = plans && computer_agrees_to_draw(standing);

    StoredOrders orders{player.handed, std::nullopt};
    if (plans) orders.list = pack(plan_for_computer(game, *change.board, player.seat));
    change.writes.emplace_back([number = game.setup->number, turn = game.turn, seat = player.seat,
                                orders = std::move(orders)](Db& db) {
      store::save_orders(db, number, turn, seat, orders);
    });
  }
}

/// Stores a position and, unless the game is over, opens its turn.
void arrive_at(Change& change, MapRef map, Position position, std::map<Seat, Memory> memories) {
  Game& game = change.game;
  const std::vector<Standing> standings = standings_of(*map, game.setup->rules, position);
  game.turn = position.turn;
  StoredOpening opening{
      .turn = game.turn, .position = pack(position), .standings = pack(standings)};

  if (!game.is_over()) {
    opening.seed = random_seed();
    game.seed_hash = sha256_of_bytes(opening.seed->bytes);
    for (const auto& [seat, memory] : memories) opening.memories[seat] = pack(memory);
    change.board = make_board(game, std::move(map), std::move(position), std::move(memories),
                              seats_of_accounts(game));
    reset_seats(change, standings);
    time_next_turn(change);
    change.announce(News::Kind::turn);
  }
  change.writes.emplace_back([number = game.setup->number, opening = std::move(opening)](Db& db) {
    store::open_turn(db, number, opening);
  });
}

TurnOrders collect_orders(const Game& game, const std::map<Seat, Blob>& lists) {
  TurnOrders orders;
  for (const Player& player : game.players) {
    if (player.out) continue;
    if (player.resigned) {
      orders.resignations.insert(player.seat);
    } else if (lists.contains(player.seat)) {
      orders.lists[player.seat] = unpack<OrderList>(lists.at(player.seat));
    }
  }
  return orders;
}

std::map<Seat, Memory> remember_turn(const Game& game, const Board& board, const Outcome& outcome) {
  std::map<Seat, Memory> memories;
  if (!game.is_foggy()) return memories;
  memories = board.memories;
  for (const Player& player : game.players) {
    Memory& memory = memories[player.seat];
    memory = remember(*board.map, game.setup->rules, board.position, outcome.position,
                      outcome.report, player.seat, memory);
  }
  return memories;
}

void close_played_turn(Change& change, const TurnOrders& orders, const Outcome& outcome) {
  StoredClosing closing{
      .turn = change.game.turn,
      .resolved_at = change.now,
      .reached_hash = hash_position(outcome.position, sha256_of_bytes),
      .resignations = pack(std::vector(orders.resignations.begin(), orders.resignations.end())),
      .report = pack(outcome.report),
  };
  if (!outcome.report.snapshots.empty()) closing.snapshots = pack(outcome.report.snapshots);
  change.writes.emplace_back([number = change.game.setup->number, closing = std::move(closing)](
                                 Db& db) { store::close_turn(db, number, closing); });
}

}  // namespace

void start_game(Change& change, const StoredMap& stored) {
  const MapRef map = unpack_map(stored.terrain);
  const auto start = unpack<std::vector<Holding>>(stored.start);
  change.game.status = Status::running;
  change.announce(News::Kind::started);
  arrive_at(change, map, starting_position(*map, change.game.setup->rules, start), {});
}

void play_turn(Change& change, const Board& board, const Seed& seed,
               const std::map<Seat, Blob>& lists) {
  Game& game = change.game;
  const Map& map = *board.map;
  const Ruleset& rules = game.setup->rules;
  const bool draw_agreed = all_agree_to_draw(game);
  const TurnOrders orders = collect_orders(game, lists);
  Outcome outcome = resolve(map, rules, board.position, orders, seed);

  close_played_turn(change, orders, outcome);
  for (const Seat seat : outcome.report.out) game.at(seat).out = true;
  if (outcome.result) {
    finish(change, *outcome.result);
  } else if (is_abandoned(game)) {
    finish(change, end_on_standings(map, rules, outcome.position, Ending::abandoned));
  } else if (draw_agreed) {
    finish(change, end_in_draw(map, rules, outcome.position));
  }
  auto memories = remember_turn(game, board, outcome);
  arrive_at(change, board.map, std::move(outcome.position), std::move(memories));
  if (change.board) {
    change.tidings =
        std::make_shared<const Tidings>(gather_tidings(game, board, outcome.report, *change.board));
  }
}

void end_by_draw(Change& change, const Board& board) {
  finish(change, end_in_draw(*board.map, change.game.setup->rules, board.position));
}

}  // namespace hexmarch::server
