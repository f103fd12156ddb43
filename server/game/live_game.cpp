#include "game/live_game.hpp"

#include <spdlog/spdlog.h>

#include "base/catalogue.hpp"
#include "base/refusal.hpp"
#include "commanders/accounting.hpp"
#include "game/absence.hpp"
#include "game/commands.hpp"
#include "game/effort.hpp"
#include "game/seat_plans.hpp"
#include "game/turns.hpp"
#include "hexmarch/check.hpp"
#include "store/codec.hpp"
#include "store/games.hpp"
#include "store/leased_read.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::seconds retry_delay{2};

/// Reading or checking a longer list would hold up the network thread.
constexpr std::size_t short_list = 500;
constexpr std::size_t short_list_bytes = std::size_t{64} << 10U;

/// A turn that takes longer than this to reach the disk is given that time back.
constexpr std::chrono::seconds longest_opening{1};

Blob check_and_pack(const Situation& at, const OrderList& list) {
  std::vector<Problem> problems = check_orders(at, list);
  if (!problems.empty()) throw IllegalOrders(std::move(problems));
  return pack(list);
}

/// A state belongs to one open turn, and holds a view for each account.
bool has_same_turn_state(const Game& one, const Game& other) {
  return one.seed_hash && one.seed_hash == other.seed_hash &&
         std::ranges::equal(one.players, other.players, {}, &Player::has_account,
                            &Player::has_account);
}

}  // namespace

Task<GameRef> LiveGame::run(Instant arrived_at, std::function<Task<>(Change&)> decide) {
  const auto self = shared_from_this();
  if (const auto deadline = game_->deadline; deadline && *deadline <= arrived_at) {
    co_await shared_.arriving_saves.wait_for(game_->setup->id, *deadline);
  }
  const Semaphore::Permit permit = co_await queue_.acquire();
  co_await catch_up(arrived_at);
  // It may have waited for a turn to open, or for time to be given back.
  const Instant now = std::min(std::max(arrived_at, game_->deadline_set_at), shared_.clock.now());
  Change change{.game = *game_, .now = now};
  co_await decide(change);
  co_await commit(change);
  co_await move_on(arrived_at);
  co_return game_;
}

void LiveGame::note_lost_time(Instant since) {
  if (is_clock_running(*game_)) lost_since_ = std::min(since, lost_since_.value_or(since));
}

Task<> LiveGame::restore_lost_time() {
  shared_.uptime.look();
  if (!lost_since_) co_return;
  const Semaphore::Permit permit = co_await shared_.commits.acquire();
  const Instant since = *std::exchange(lost_since_, std::nullopt);
  Change change{.game = *game_, .now = shared_.clock.now()};
  give_time_back(change, since);
  try {
    co_await commit(change);
  } catch (...) {
    note_lost_time(since);
    throw;
  }
}

Task<> LiveGame::restore_time_and_schedule() {
  const Semaphore::Permit permit = co_await queue_.acquire();
  try {
    co_await restore_lost_time();
  } catch (const StoreFailure&) {  // NOLINT(bugprone-empty-catch): it is logged, and retried.
  }
  schedule();
}

/// What fell due before a command came happens first, however late the alarm is.
Task<> LiveGame::catch_up(Instant now) {
  try {
    co_await restore_lost_time();
    co_await take_due_steps(now);
  } catch (...) {
    schedule(retry_delay);
    throw;
  }
}

/// The command itself is safe on disk, so it succeeds whatever happens here.
Task<> LiveGame::move_on(Instant now) {
  try {
    // Not by the present time: a save that came before the deadline may still be in the queue.
    co_await take_due_steps(now);
    schedule();
  } catch (const std::exception& error) {
    spdlog::error("game {} cannot move on, and will try again: {}", game_->setup->id,
                  describe_error(error));
    schedule(retry_delay);
  }
}

Task<> LiveGame::take_due_steps(Instant now) {
  for (;;) {
    if (lost_since_) co_await restore_lost_time();
    // After the system's time is set back, `now` may lie ahead of it.
    const Instant game_time = shared_.uptime.game_time(std::min(now, shared_.clock.now()));
    const std::optional<Step> step = step_due(*game_, game_time);
    if (!step) co_return;
    try {
      Change change{.game = *game_, .now = shared_.clock.now()};
      co_await decide_step(change, *step);
      const Semaphore::Permit permit = co_await shared_.commits.acquire();
      co_await commit(change);
      continue;
    } catch (const StoreFailure&) {
      throw;
    } catch (const Refusal&) {
      throw;
    } catch (const std::exception& error) {
      if (!game_->is_under_way()) throw;
      spdlog::error("game {} is paused by a fault in turn {}: {}", game_->setup->id,
                    game_->turn.number, describe_error(error));
    }
    Change change{.game = *game_, .now = shared_.clock.now()};
    pause(change, PauseCause::fault);
    co_await commit(change);
  }
}

Task<Lease> LiveGame::lease_for_turn(Effort effort) const {
  return shared_.workers.lease(Purpose::turn, quota_account_of(*game_->setup), effort);
}

Task<> LiveGame::decide_step(Change& change, Step step) {
  const GameNumber number = game_->setup->number;
  const Turn turn = game_->turn;
  if (!needs_map(step)) {
    take_plain_step(change, step);
    co_return;
  }
  const Lease lease = co_await lease_for_turn(effort_of_playing_turn(*game_->setup));
  if (step == Step::start && game_->setup->origin) {
    const Turn first = game_->setup->origin->turn;
    const std::vector<Seat> no_viewers;
    const TurnStateRef state =
        co_await load_turn_state(shared_.store, lease, game_, nullptr, first, no_viewers);
    TruceBook truces = co_await read_under(shared_.store, lease, [&](Db& db) {
      return load_truce_book_before(db, change.game, first);
    });
    co_await lease.run([&] { start_game_from(change, *state, std::move(truces)); });
    co_return;
  }
  if (step == Step::start) {
    const StoredMap map = co_await read_under(shared_.store, lease, [&](Db& db) {
      fix_ranks(db, change.game);
      return store::load_map(db, number);
    });
    co_await lease.run([&] { start_game(change, map); });
    co_return;
  }
  const TurnStateRef state = co_await state_of(lease, game_);
  if (step == Step::end) {
    co_await lease.run([&] { end_by_choice(change, *state); });
    co_return;
  }
  TurnSeeds seeds;
  HandedIn handed_in = co_await read_under(shared_.store, lease, [&](Db& db) {
    seeds = store::load_seeds(db, number, turn);
    return HandedIn{store::load_lists(db, number, turn), load_plans_to_follow(db, change.game),
                    load_truce_book(db, change.game, turn)};
  });
  co_await lease.run([&] { play_turn(change, *state, seeds, std::move(handed_in)); });
}

Task<> LiveGame::decide_rollback(Change& change, const User& admin, Turn turn) {
  Game& game = change.game;
  require_manager(game, admin);
  require_resolved(game, turn);
  if (game.status == Status::cancelled || (game.result && game.rated) ||
      game.setup->recorded_names) {
    throw Refusal(HttpStatus::conflict, "game_over", Text("server.games.resultIsFinal"));
  }
  if (game.result && game.has_stakes()) {
    throw Refusal(HttpStatus::conflict, "game_over", Text("server.stakes.paidOut"));
  }
  if (game.result && has_secrets(game.setup->rules)) {
    throw Refusal(HttpStatus::conflict, "game_over", Text("server.games.secretsRevealed"));
  }
  if (!game.pause || game.pause->cause == PauseCause::fault) {
    stop_clock(game);
    game.status = Status::running;
  }
  game.result.reset();

  const auto reopened = std::make_shared<const Game>(game);
  const std::vector<Seat> no_viewers;
  const MapRef map = map_if_loaded();
  const Lease lease = co_await lease_for_turn(effort_of_playing_turn(*game.setup));
  const TurnStateRef state =
      co_await load_turn_state(shared_.store, lease, reopened, map, turn, no_viewers);
  std::vector<DueTurn> erased;
  TruceBook truces;
  const auto revisions = co_await read_under(shared_.store, lease, [&](Db& db) {
    erased = store::load_due_turns_from(db, game.setup->number, turn);
    truces = load_truce_book_before(db, game, turn);
    return store::load_last_revisions(db, game.setup->number);
  });
  co_await lease.run([&] { reopen_turn(change, *state, revisions, erased, std::move(truces)); });
  note_admin_action(change, admin, "rollback",
                    Text("server.announcements.rolledBack", {{"turn", turn}}));
}

Task<Blob> LiveGame::check_list(Seat seat, const OrderList& list) {
  TurnStateRef state = state_.get();
  const auto check = [&] {
    return check_and_pack({*state->map, game_->setup->rules, state->view_for(seat), seat}, list);
  };
  if (state && list.size() <= short_list) co_return check();
  const Lease lease = co_await lease_for_turn(effort_of_turn(*game_->setup));
  state = co_await state_of(lease, game_);
  co_return co_await lease.run(check);
}

Task<> LiveGame::decide_save(Change& change, const SaveOrders& save) {
  Game& game = change.game;
  require_seat(game, save.user);
  require_open_turn(game, save.turn);
  Player& player = game.at(require_active_seat(game, save.user));
  if (save.replaces && *save.replaces != player.submission.revision) {
    throw Refusal(HttpStatus::stale, "stale_revision",
                  Text("server.games.staleOrders", {{"revision", player.submission.revision}}));
  }

  SubmittedList list;
  if (save.bytes <= short_list_bytes) {
    list = save.read();
  } else {
    const Lease lease = co_await shared_.workers.lease(Purpose::turn, save.user.party(),
                                                       static_cast<Effort>(save.bytes / 4));
    list = co_await lease.run([&] { return save.read(); });
  }
  StoredOrders orders{.submission = {player.submission.revision + 1, true, list.ready}};
  orders.list = co_await check_list(player.seat, list.orders);

  mark_as_back(change, player);
  // Without war the others see this list.
  if (player.submission.ready != list.ready || !game.setup->rules.has_war)
    change.announce(GameEvent::Kind::changed);
  change.events.push_back({GameEvent::Kind::orders, {player.seat}, save.tab});
  player.submission = orders.submission;
  store_orders(change, player.seat, std::move(orders));
}

Task<Callbacks> LiveGame::store_change(const Change& change) {
  try {
    co_return co_await shared_.store.write([&](Db& db) {
      store::update_game(db, *game_, change.game);
      for (const auto& write : change.writes) write(db);
      account_for_change(db, *game_, change.game, change.now);
      return shared_.listeners.record(db, *game_, change);
    });
  } catch (const StoreFailure&) {
    shared_.uptime.note_disk_failure(change.now);
    throw;
  }
}

Task<> LiveGame::commit(Change& change) {
  const Game& before = *game_;
  if (change.events.empty() && change.writes.empty() && change.game.players == before.players &&
      change.game.setup == before.setup && static_cast<const Progress&>(change.game) == before) {
    co_return;
  }
  // A turn's time runs from when it can be seen, however long it took to work out.
  const bool opens_turn = change.state != nullptr;
  if (opens_turn) time_next_turn(change.game, shared_.clock.now());
  const Callbacks once_stored = co_await store_change(change);

  if (before.turn < change.game.turn && before.deadline && *before.deadline <= change.now) {
    shared_.listeners.on_deadline_met(shared_.clock.now() - *before.deadline);
  }
  if (opens_turn || !has_same_turn_state(before, change.game)) state_.put(std::move(change.state));
  game_ = std::make_shared<const Game>(std::move(change.game));
  if (opens_turn && shared_.clock.now() - game_->deadline_set_at > longest_opening &&
      !shared_.clock.is_manual()) {
    note_lost_time(game_->deadline_set_at);
  }
  for (const GameEvent& event : change.events) shared_.listeners.publish(*game_, event);
  once_stored();
}

Task<TurnStateRef> LiveGame::state_of(const Lease& lease, GameRef game) {
  const auto is_current = [&] { return has_same_turn_state(*game, *game_); };
  if (state_.get() && is_current()) co_return state_.get();
  const auto self = shared_from_this();
  const MapRef map = map_if_loaded();
  const std::vector<Seat> viewers = game->seats_where(&Player::has_account);
  const TurnStateRef state =
      co_await load_turn_state(shared_.store, lease, game, map, game->turn, viewers);
  if (is_current()) state_.put(state);
  co_return state;
}

void LiveGame::schedule(Duration at_least) {
  const GameId& id = game_->setup->id;
  const Instant now = shared_.clock.now();
  if (const auto next = next_step_at(*game_, now)) {
    if (shared_.uptime.is_disk_failing()) at_least = retry_delay;
    shared_.clock.set_alarm(id, std::max(*next, now + at_least),
                            [&shared = shared_, id] { return shared.wake(id); });
  } else {
    shared_.clock.clear_alarm(id);
  }
}

}  // namespace hexmarch::server
