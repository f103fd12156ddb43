#include "game/live_game.hpp"

#include <spdlog/spdlog.h>

#include "base/refusal.hpp"
#include "game/absence.hpp"
#include "game/archive.hpp"
#include "game/commands.hpp"
#include "game/turns.hpp"
#include "hexmarch/check.hpp"
#include "store/codec.hpp"
#include "store/games.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::seconds retry_delay{2};

/// Checking a longer list would hold up the network thread.
constexpr std::size_t short_list = 500;

Blob check_and_pack(const Situation& at, const OrderList& list) {
  std::vector<Problem> problems = check_orders(at, list);
  if (!problems.empty()) throw IllegalOrders(std::move(problems));
  return pack(list);
}

/// A board belongs to one open turn, and holds a view for each account.
bool shows_same_board(const Game& one, const Game& other) {
  return one.seed_hash && one.seed_hash == other.seed_hash &&
         std::ranges::equal(one.players, other.players, {}, &Player::has_account,
                            &Player::has_account);
}

}  // namespace

Task<GameRef> LiveGame::run(std::function<Task<>(Change&)> decide) {
  const auto self = shared_from_this();
  const Instant now = games_.clock.now();
  const Gate::Pass pass = co_await queue_.enter();
  co_await catch_up(now);

  Change change{.game = *game_, .now = now};
  co_await decide(change);
  co_await commit(change);
  co_await move_on(now);
  co_return game_;
}

/// What fell due before a command came happens first, however late the alarm is.
Task<> LiveGame::catch_up(Instant now) {
  try {
    if (now - games_.last_seen_up() > longest_gap) {
      Change change{.game = *game_, .now = now};
      make_up_for_outage(change, games_.last_seen_up());
      co_await commit(change);
    }
    if (step_due(*game_, now)) co_await take_due_steps(now);
  } catch (...) {
    schedule(retry_delay);
    throw;
  }
}

/// The command itself is safe on disk, so it succeeds whatever happens here.
Task<> LiveGame::move_on(Instant now) {
  try {
    // Not by the present time: a save that came before the deadline may still be in the queue.
    if (step_due(*game_, now)) co_await take_due_steps(now);
    schedule();
  } catch (const std::exception& error) {
    spdlog::error("game {} cannot move on, and will try again: {}", game_->setup->id, error.what());
    schedule(retry_delay);
  }
}

Task<> LiveGame::take_due_steps(Instant now) {
  while (const std::optional<Step> step = step_due(*game_, now)) {
    const Gate::Pass pass = co_await games_.steps.enter();
    try {
      Change change{.game = *game_, .now = games_.clock.now()};
      co_await decide_step(change, *step);
      co_await commit(change);
      continue;
    } catch (const StoreFailure&) {
      throw;
    } catch (const std::exception& error) {
      if (!game_->is_under_way()) throw;
      spdlog::error("game {} is paused by a fault in turn {}: {}", game_->setup->id,
                    game_->turn.number, error.what());
    }
    Change change{.game = *game_, .now = games_.clock.now()};
    pause(change, PauseCause::fault);
    co_await commit(change);
  }
}

Task<> LiveGame::decide_step(Change& change, Step step) {
  const GameNumber number = game_->setup->number;
  const Turn turn = game_->turn;
  if (step > Step::end) {
    take_plain_step(change, step);
    co_return;
  }
  if (step == Step::start) {
    const StoredMap map =
        co_await games_.store.read([&](Db& db) { return store::load_map(db, number); });
    co_await games_.workers.run([&] { start_game(change, map); });
    co_return;
  }
  const BoardRef board = co_await board_of(game_);
  if (step == Step::end) {
    end_by_choice(change, *board);
    co_return;
  }
  Seed seed;
  const auto lists = co_await games_.store.read([&](Db& db) {
    seed = store::load_secret_seed(db, number, turn);
    return store::load_lists(db, number, turn);
  });
  co_await games_.workers.run([&] { play_turn(change, *board, seed, lists); });
}

Task<> LiveGame::decide_rollback(Change& change, const User& admin, Turn turn) {
  Game& game = change.game;
  require_resolved(game, turn);
  if (game.status == Status::cancelled || (game.result && game.rated)) {
    throw Refusal(Why::conflict, "game_over", "A cancelled game, or a rated result, is final.");
  }
  if (!game.pause || game.pause->cause == PauseCause::fault) {
    stop_clock(game);
    game.status = Status::running;
  }
  game.result.reset();

  const auto reopened = std::make_shared<const Game>(game);
  const std::vector<Seat> no_viewers;
  const BoardRef board = co_await load_board(games_, reopened, turn, no_viewers, nullptr);
  const std::map<Seat, Revision> revisions = co_await games_.store.read(
      [&](Db& db) { return store::load_last_revisions(db, game.setup->number); });
  co_await games_.workers.run([&] { reopen_turn(change, *board, revisions); });
  note_act(change, admin, "rollback",
           "rolled the game back to turn " + std::to_string(turn.number) + ", with fresh dice");
}

Task<> LiveGame::decide_save(Change& change, const SaveOrders& save) {
  Game& game = change.game;
  require_seat(game, save.user);
  require_open_turn(game, save.turn);
  Player& player = game.at(require_active_seat(game, save.user));
  if (save.replaces && *save.replaces != player.handed.revision) {
    throw Refusal(Why::stale, "stale_revision",
                  "Your orders were changed elsewhere, and are now at revision " +
                      std::to_string(player.handed.revision) + ".");
  }

  BoardRef board = board_;
  if (!board) board = co_await board_of(game_);
  const Situation at{*board->map, game.setup->rules, board->view_for(player.seat), player.seat};
  StoredOrders orders{.handed = {player.handed.revision + 1, true, save.ready}};
  if (save.list.size() <= short_list) {
    orders.list = check_and_pack(at, save.list);
  } else {
    orders.list = co_await games_.workers.run([&] { return check_and_pack(at, save.list); });
  }

  welcome_back(change, player);
  if (player.handed.ready != save.ready) change.announce(News::Kind::changed);
  change.announce(News::Kind::orders, {player.seat});
  player.handed = orders.handed;
  change.writes.emplace_back(
      [number = game.setup->number, turn = game.turn, seat = player.seat,
       orders = std::move(orders)](Db& db) { store::save_orders(db, number, turn, seat, orders); });
}

Task<> LiveGame::commit(Change& change) {
  const Game& before = *game_;
  if (change.news.empty() && change.writes.empty() && change.game.players == before.players &&
      static_cast<const Progress&>(change.game) == before) {
    co_return;
  }
  const std::function<void()> once_stored = co_await games_.store.write([&](Db& db) {
    store::update_game(db, before, change.game);
    for (const auto& write : change.writes) write(db);
    return games_.chronicler.record(db, before, change);
  });
  if (before.turn < change.game.turn && before.deadline && *before.deadline <= change.now) {
    games_.on_deadline_met(games_.clock.now() - *before.deadline);
  }
  if (change.board || !shows_same_board(before, change.game)) board_ = std::move(change.board);
  game_ = std::make_shared<const Game>(std::move(change.game));
  for (const News& news : change.news) games_.herald(*game_, news);
  if (once_stored) once_stored();
}

Task<BoardRef> LiveGame::board_of(GameRef game) {
  const auto is_current = [&] { return shows_same_board(*game, *game_); };
  if (board_ && is_current()) co_return board_;
  const auto self = shared_from_this();
  const std::vector<Seat> viewers = game->seats_where(&Player::has_account);
  const BoardRef board = co_await load_board(games_, game, game->turn, viewers, nullptr);
  if (is_current()) board_ = board;
  co_return board;
}

void LiveGame::schedule(Duration at_least) {
  const GameId& id = game_->setup->id;
  const Instant now = games_.clock.now();
  if (const auto next = next_step_at(*game_, now)) {
    games_.clock.set_alarm(id, std::max(*next, now + at_least),
                           [&games = games_, id] { return games.look_at_clock(id); });
  } else {
    games_.clock.clear_alarm(id);
  }
}

}  // namespace hexmarch::server
