#include "game/games.hpp"

#include <spdlog/spdlog.h>

#include "base/refusal.hpp"
#include "game/absence.hpp"
#include "game/commands.hpp"
#include "game/founding.hpp"
#include "game/live_game.hpp"
#include "store/games.hpp"

namespace hexmarch::server {
namespace {

Task<> decided() { co_return; }

}  // namespace

Task<> Games::start() {
  std::vector<Game> games = co_await store.read([&](Db& db) {
    last_seen_up_ = store::last_seen_up(db).value_or(Instant{});
    return store::load_games_not_over(db);
  });
  for (Game& game : games) adopt(std::make_shared<const Game>(std::move(game)));
  co_await beat();
  started_ = true;
}

Instant Games::last_seen_up() const {
  return clock.is_manual() && started_ ? clock.now() : last_seen_up_;
}

Task<> Games::beat() {
  try {
    co_await note_time();
  } catch (const StoreFailure& failure) {
    spdlog::error("cannot note the time: {}", failure.what());
  }
  if (clock.is_manual()) co_return;
  clock.set_alarm("heartbeat", clock.now() + heartbeat_period, [this] { return beat(); });
}

Task<> Games::note_time() {
  const Instant now = clock.now();
  const bool outage = now - last_seen_up() > longest_gap;
  bool any_runs = false;
  std::vector<Task<>> looks;
  for (const auto& [id, live] : live_) {
    if (!is_ticking(*live->game())) continue;
    any_runs = true;
    if (outage) looks.push_back(look_at_clock(id));
  }
  if (!looks.empty()) {
    spdlog::warn("down for {:.0f} seconds; {} games get back the time that they had left",
                 in_seconds(now - last_seen_up()), looks.size());
    co_await gather(std::move(looks));
    // The gap is all that shows what a game is owed, so it stays until each has been paid.
    for (const auto& [id, live] : live_) {
      Change owed{.game = *live->game(), .now = now};
      make_up_for_outage(owed, last_seen_up());
      if (!owed.news.empty()) co_return;
    }
  }
  if (any_runs || clock.is_manual()) co_await store.write([&](Db& db) { store::note_up(db, now); });
  last_seen_up_ = now;
}

void Games::adopt(GameRef game) {
  auto& live = live_[game->setup->id];
  if (live) return;
  live = std::make_shared<LiveGame>(*this, std::move(game));
  live->schedule();
}

std::shared_ptr<LiveGame> Games::find_live(const GameId& id) const {
  const auto live = live_.find(id);
  return live == live_.end() ? nullptr : live->second;
}

Task<GameRef> Games::find(GameId id) {
  if (const auto live = find_live(id)) co_return live->game();
  auto game = co_await store.read([&](Db& db) { return store::find_game(db, id); });
  if (!game) throw Refusal(Why::not_found, "no_such_game", "There is no such game.");
  co_return std::make_shared<const Game>(std::move(*game));
}

Task<std::vector<GameRef>> Games::create(Founding founding) {
  const std::vector<GameId> ids = co_await found_games(*this, std::move(founding));
  std::vector<GameRef> created;
  for (const GameId& id : ids) {
    GameRef game = co_await change(id, [](Change& /*unchanged*/) {});
    created.push_back(std::move(game));
  }
  co_return created;
}

Task<GameRef> Games::run(GameId id, std::function<Task<>(LiveGame&, Change&)> decide) {
  if (!live_.contains(id)) {
    GameRef stored = co_await find(id);
    adopt(std::move(stored));
  }
  const std::shared_ptr<LiveGame> live = live_.at(id);
  std::exception_ptr failure;
  GameRef game;
  try {
    Task<GameRef> command = live->run([&](Change& change) { return decide(*live, change); });
    game = co_await std::move(command);
  } catch (...) {
    failure = std::current_exception();
  }
  if (live->game()->is_over() && live->idle() && find_live(id) == live) live_.erase(id);
  if (failure) std::rethrow_exception(failure);
  co_return game;
}

Task<GameRef> Games::run_at_once(GameId id, std::function<void(Change&)> decide) {
  return run(std::move(id), [decide = std::move(decide)](LiveGame& /*game*/, Change& change) {
    decide(change);
    return decided();
  });
}

Task<Revision> Games::save_orders(GameId id, SaveOrders save) {
  Revision revision = 0;
  Task<GameRef> command = run(std::move(id), [&](LiveGame& live, Change& change) {
    revision = change.game.find(require_seat(change.game, save.user))->handed.revision + 1;
    return live.decide_save(change, save);
  });
  co_await std::move(command);
  co_return revision;
}

Task<GameRef> Games::force_resolve(GameId id, User asker, Turn turn) {
  return run(std::move(id), [asker = std::move(asker), turn](LiveGame& live, Change& change) {
    require_manager(change.game, asker);
    require_open_turn(change.game, turn);
    change.announce(News::Kind::forced);
    note_act(change, asker, "resolve", "resolved turn " + std::to_string(turn.number));
    return live.decide_step(change, Step::resolve);
  });
}

Task<GameRef> Games::roll_back(GameId id, User admin, Turn turn) {
  return run(std::move(id), [admin = std::move(admin), turn](LiveGame& live, Change& change) {
    return live.decide_rollback(change, admin, turn);
  });
}

Task<> Games::refresh_user(User user, std::optional<User> admin) {
  std::vector<GameId> ids;
  for (const auto& [id, live] : live_) {
    const Game& game = *live->game();
    if (game.seat_of(user) != nobody || game.setup->creator.id == user.id) ids.push_back(id);
  }
  for (const GameId& id : ids) {
    co_await change(id, [&](Change& change) {
      server::refresh_user(change, user);
      if (user.barred) withdraw(change, user, admin.value_or(user));
    });
  }
}

Task<> Games::look_at_clock(GameId id) {
  co_await change(id, [](Change& /*unchanged*/) {});
}

}  // namespace hexmarch::server
