#include "game/games.hpp"

#include <spdlog/spdlog.h>

#include "base/zone.hpp"
#include "game/absence.hpp"
#include "game/commands.hpp"
#include "game/creation.hpp"
#include "game/live_game.hpp"
#include "game/opened_record.hpp"
#include "game/play_on.hpp"
#include "store/games.hpp"
#include "store/request_keys.hpp"

namespace hexmarch::server {
namespace {

/// Undoes a command that its Idempotency-Key shows to be done already.
struct DoneBefore : std::exception {};

Task<> decided() { co_return; }

void warn_of_unknown_zones(const Setup& setup) {
  const Terms& terms = setup.terms;
  for (const std::string& zone :
       {terms.quiet ? terms.quiet->zone : "UTC", terms.daily ? terms.daily->zone : "UTC"}) {
    if (Zone::is_known(zone)) continue;
    spdlog::warn("game {} goes by UTC, since the time zone {} is unknown", setup.id, zone);
  }
}

}  // namespace

Games::Games(const Executor& executor, Store& store, FairWorkers& workers, Clock& clock,
             GameListeners listeners, ArrivingSaves::AfterReading after_reading)
    : shared_{store,
              workers,
              clock,
              std::move(listeners),
              std::bind_front(&Games::look_at_clock, this),
              ArrivingSaves(std::move(after_reading)),
              Uptime(executor, store, clock,
                     {std::bind_front(&Games::note_lost_time, this),
                      std::bind_front(&Games::lost_since, this)})},
      executor_(executor) {}

Task<> Games::start() {
  Instant last_seen_up;
  std::vector<Game> games = co_await shared_.store.read([&](Db& db) {
    last_seen_up = store::last_seen_up(db).value_or(Instant{});
    return store::load_games_not_over(db);
  });
  std::vector<Task<>> restorations;
  for (Game& game : games) {
    warn_of_unknown_zones(*game.setup);
    const std::shared_ptr<LiveGame> live = adopt(std::make_shared<const Game>(std::move(game)));
    live->note_lost_time(last_seen_up);
    restorations.push_back(live->restore_time_and_schedule());
  }
  co_await gather(std::move(restorations));
  shared_.uptime.start();
  co_await shared_.uptime.note_time();
}

void Games::note_lost_time(Instant since) {
  for (const auto& [id, live] : live_) {
    const bool had_lost_time = live->lost_since().has_value();
    live->note_lost_time(since);
    if (!had_lost_time && live->lost_since()) spawn(executor_, look_at_clock(id));
  }
}

std::optional<Instant> Games::lost_since(Instant now) const {
  std::optional<Instant> earliest;
  for (const auto& [id, live] : live_) {
    if (!is_clock_running(*live->game())) continue;
    earliest = std::min(earliest.value_or(now), live->lost_since().value_or(now));
  }
  return earliest;
}

std::shared_ptr<LiveGame> Games::adopt(GameRef game) {
  auto& live = live_[game->setup->id];
  if (!live) live = std::make_shared<LiveGame>(shared_, std::move(game));
  return live;
}

std::shared_ptr<LiveGame> Games::find_live(const GameId& id) const {
  const auto live = live_.find(id);
  return live == live_.end() ? nullptr : live->second;
}

Task<GameRef> Games::find(GameId id) {
  if (const auto live = find_live(id)) co_return live->game();
  auto game = co_await shared_.store.read([&](Db& db) { return store::find_game(db, id); });
  if (!game) refuse_unknown_game();
  co_return std::make_shared<const Game>(std::move(*game));
}

Task<std::vector<GameRef>> Games::create(NewGames creation) {
  const std::vector<GameId> ids = co_await create_games(shared_, std::move(creation));
  std::vector<GameRef> created;
  for (const GameId& id : ids) {
    GameRef game = co_await change(id, [](Change& /*unchanged*/) {});
    created.push_back(std::move(game));
  }
  co_return created;
}

Task<GameRef> Games::run(GameId id, Instant arrived_at,
                         std::function<Task<>(LiveGame&, Change&)> decide) {
  if (!live_.contains(id)) {
    GameRef stored = co_await find(id);
    adopt(std::move(stored));
  }
  const std::shared_ptr<LiveGame> live = live_.at(id);
  std::exception_ptr failure;
  GameRef game;
  try {
    Task<GameRef> command =
        live->run(arrived_at, [&](Change& change) { return decide(*live, change); });
    game = co_await std::move(command);
  } catch (...) {
    failure = std::current_exception();
  }
  if (live->game()->is_over() && live->idle() && find_live(id) == live) live_.erase(id);
  if (failure) std::rethrow_exception(failure);
  co_return game;
}

Task<GameRef> Games::run_at_once(GameId id, std::function<void(Change&)> decide) {
  return run(std::move(id), shared_.clock.now(),
             [decide = std::move(decide)](LiveGame& /*game*/, Change& change) {
               decide(change);
               return decided();
             });
}

Task<Revision> Games::save_orders(GameId id, SaveOrders save) {
  Revision revision = 0;
  Task<GameRef> command = run(std::move(id), save.arrived_at, [&](LiveGame& live, Change& change) {
    revision = change.game.find(require_seat(change.game, save.user))->submission.revision + 1;
    return live.decide_save(change, save);
  });
  co_await std::move(command);
  co_return revision;
}

Task<GameRef> Games::force_resolve(GameId id, User asker, Turn turn) {
  return run(std::move(id), shared_.clock.now(),
             [asker = std::move(asker), turn](LiveGame& live, Change& change) {
               require_manager(change.game, asker);
               require_open_turn(change.game, turn);
               change.announce(GameEvent::Kind::forced);
               note_admin_action(change, asker, "resolve",
                                 Text("server.announcements.resolved", {{"turn", turn}}));
               return live.decide_step(change, Step::resolve);
             });
}

Task<GameRef> Games::roll_back(GameId id, User admin, Turn turn) {
  return run(std::move(id), shared_.clock.now(),
             [admin = std::move(admin), turn](LiveGame& live, Change& change) {
               return live.decide_rollback(change, admin, turn);
             });
}

Task<> Games::refresh_user(User user, std::optional<User> admin) {
  const std::vector<GameId> ids = co_await shared_.store.read(
      [&](Db& db) { return store::find_games_not_over_of(db, user.id); });
  for (const GameId& id : ids) {
    if (!live_.contains(id)) continue;
    co_await change(id, [&](Change& change) {
      server::refresh_user(change, user);
      if (user.deactivated) withdraw(change, user, admin.value_or(user));
    });
  }
}

Task<> Games::refresh_titles(const std::map<GameId, std::string>& titles) {
  for (const auto& titled : titles) {
    if (!live_.contains(titled.first)) continue;
    co_await change(titled.first, [&](Change& change) { retitle(change, titled.second); });
  }
}

Task<GameRef> Games::keep_opened_record(const OpenedRecord& opened,
                                        std::optional<IdempotencyKey> key) {
  const GameId id =
      co_await shared_.store.write([&](Db& db) { return store_opened_record(db, opened, key); });
  co_return co_await find(id);
}

Task<> Games::look_at_clock(GameId id) {
  co_await change(id, [](Change& /*unchanged*/) {});
}

GameRef Games::find_in_memory(const GameId& id) const {
  const auto live = find_live(id);
  return live ? live->game() : nullptr;
}

Task<NewGame> Games::plan_rematch(GameRef game, User asker) {
  return server::plan_rematch(shared_.store, shared_.workers, std::move(game), std::move(asker));
}

Task<NewGame> Games::plan_playing_on(const Lease& lease, GameRef game, const PlayOn& wish) {
  return server::plan_playing_on(shared_.store, lease, std::move(game), wish);
}

Task<GameRef> Games::extend_turn(GameId id, User admin, Duration by,
                                 std::optional<IdempotencyKey> key) {
  try {
    co_return co_await change(id, [&](Change& change) {
      extend(change, admin, by);
      change.writes.emplace_back([&](Db& db) {
        if (store::claim_request_key(db, key, id, change.now)) throw DoneBefore();
      });
    });
  } catch (const DoneBefore&) {  // NOLINT(bugprone-empty-catch): a handler cannot await.
  }
  co_return co_await find(id);
}

Task<> Games::advance_clock(Duration by) {
  if (shared_.uptime.is_disk_failing()) co_await shared_.uptime.note_time();
  co_await shared_.clock.advance(by);
  co_await shared_.uptime.note_time();
}

}  // namespace hexmarch::server
