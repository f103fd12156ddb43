#include "clubs/tournament_runner.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto.hpp"
#include "clubs/arranged_game.hpp"
#include "clubs/tournament_steps.hpp"
#include "model/notice.hpp"
#include "store/games.hpp"
#include "store/leased_read.hpp"
#include "store/tournaments.hpp"

namespace hexmarch::server {
namespace {

constexpr int news_at_once = 50;  // Saves of orders wait behind this.
constexpr std::chrono::seconds tournament_retry{5};

Notice notice_of(const Tournament& tournament, const Entry& entry, Instant now) {
  const std::string_view news = name_in(entry_news_names, *entry.untold);
  const auto& winner = tournament.winner;
  const Text headline("server.tournaments.newsTitle", {{"news", news}});
  return {.title = format_text(
              Text("server.notices.title", {{"game", tournament.name}, {"headline", headline}}),
              entry.user.language()),
          .text = format_text(Text("server.tournaments.news",
                                   {{"news", news},
                                    {"round", tournament.round},
                                    {"won", winner && winner->id == entry.user.id ? "yes" : "no"}}),
                              entry.user.language()),
          .path = "/tournaments/" + tournament.id,
          .at = now,
          .deadline = entry.untold == EntryNews::check_in ? std::optional(tournament.starts_at)
                                                          : std::nullopt,
          .language = entry.user.language()};
}

ArrangedGame plan_table(Db& db, const Tournament& tournament, int number) {
  ArrangedGame game{
      .name = format_text(Text("server.tournaments.gameName",
                               {{"name", tournament.name}, {"round", tournament.round}}),
                          tournament.organiser.language()),
      .arrangement = {Occasion::tournament, tournament.id, tournament.round},
      .settings = tournament.settings};
  game.settings.terms.is_private = tournament.is_private;
  for (const Entry& entry :
       store::list_entries_of_party(db, tournament, tournament.organiser.party())) {
    if (entry.seed) game.arrangement.playing_organiser = tournament.organiser.id;
  }

  const std::vector<Entry> entries = store::list_entries_at_table(db, tournament, number);
  for (const TableSeat& seat : store::load_table(db, tournament, number).seats) {
    const Entry& entry = *std::ranges::find(entries, std::optional(seat.seed), &Entry::seed);
    game.players.emplace_back(entry.user.id, entry.setup);
  }
  return game;
}

}  // namespace

/// What a quick look at a tournament shows.
struct TournamentRunner::Due {
  Tournament tournament;
  bool has_news = false;
  std::optional<int> table_without_game;
  bool is_round_done = false;
  bool had_games = false;
};

Task<> TournamentRunner::give_time_back() {
  const Instant now = shared_.clock.now();
  co_await shared_.store.write([&](Db& db) {
    const Instant down_since = store::last_seen_up(db).value_or(now);
    for (Tournament& one : store::list_tournaments_with_work(db)) {
      if (one.status != TournamentStatus::open || one.starts_at > now) continue;
      const Instant stopped_at = std::max(down_since, one.check_in_at);
      if (one.starts_at <= stopped_at) continue;
      // `down_since` may be long ago, if no game has run since.
      one.starts_at = now + std::min<Duration>(one.starts_at - stopped_at, std::chrono::days(1));
      one.check_in_called = false;
      store::update_tournament(db, one);
    }
  });
}

Task<> TournamentRunner::start() {
  const std::vector<Tournament> all =
      co_await shared_.store.read([&](Db& db) { return store::list_tournaments_with_work(db); });
  for (const Tournament& one : all) after_change(one.id)();
}

Task<> TournamentRunner::catch_up() {
  while (!queues_.empty() && !stopped_) co_await advance(queues_.begin()->first);
}

Task<> TournamentRunner::advance(const TournamentId& id) {
  return take_steps(id, queues_.try_emplace(id, std::make_shared<Semaphore>()).first->second);
}

Task<> TournamentRunner::take_steps(TournamentId id, std::shared_ptr<Semaphore> queue) {
  {
    const Semaphore::Permit permit = co_await queue->acquire();
    try {
      for (bool more = true; more && !stopped_;) more = co_await take_step(id);
    } catch (const std::exception& error) {
      spdlog::error("tournament {} cannot move on, and will try again: {}", id,
                    describe_error(error));
      wake_at(id, shared_.clock.now() + tournament_retry);
    }
  }
  queue.reset();
  if (queues_.at(id).use_count() == 1) queues_.erase(id);
}

std::function<void()> TournamentRunner::after_change(const TournamentId& id) {
  return [this, id] {
    shared_.listeners.on_tournament_change(id);
    // It has a name of its own, so that a step which read the tournament earlier cannot replace it.
    shared_.clock.set_alarm("changed/" + id, shared_.clock.now(),
                            [this, id] { return advance(id); });
  };
}

std::function<void()> TournamentRunner::record(Db& db, const Game& before, const Change& change) {
  const Game& game = change.game;
  if (!game.setup->is_for(Occasion::tournament) || before.is_over() == game.is_over())
    return nullptr;
  follow_game(db, game);
  return after_change(game.setup->arrangement->id);
}

Task<bool> TournamentRunner::take_step(const TournamentId& id) {
  const Due due = co_await shared_.store.read([&](Db& db) {
    const Tournament one = store::require_tournament(db, id);
    return Due{one, !store::list_untold_entries(db, one, 1).empty(),
               store::find_table_without_game(db, one), store::is_round_done(db, one),
               store::has_round_any_game(db, one)};
  });
  const Tournament& tournament = due.tournament;
  if (due.has_news) {
    co_await send_news(tournament);
    co_return true;
  }
  if (tournament.is_over()) co_return false;
  if (tournament.status == TournamentStatus::open) co_return co_await wait_or_start(tournament);
  if (due.table_without_game) {
    co_await make_game(tournament, *due.table_without_game);
    co_return true;
  }
  if (!due.is_round_done) co_return false;
  co_return co_await end_round(tournament, due.had_games);
}

Task<bool> TournamentRunner::wait_or_start(const Tournament& tournament) {
  const Instant now = shared_.clock.now();
  const bool is_called = tournament.check_in_called;
  const Instant next = is_called ? tournament.starts_at : tournament.check_in_at;
  if (now < next) {
    wake_at(tournament.id, next);
    co_return false;
  }
  const std::function step = is_called ? start_tournament : call_check_in;
  co_await change(tournament, step);
  co_return true;
}

Task<bool> TournamentRunner::end_round(const Tournament& tournament, bool had_games) {
  const Instant now = shared_.clock.now();
  if (tournament.next_round_at > now) {
    wake_at(tournament.id, *tournament.next_round_at);
    co_return false;
  }

  std::function<void(Db&, Tournament&)> step;
  {
    const Lease lease = co_await shared_.workers.lease(
        Purpose::request, tournament.id, Effort{tournament.players} * tournament.players);
    const Competition competition = co_await read_under(shared_.store, lease, [&](Db& db) {
      return competition_of(tournament, store::list_entries(db, tournament),
                            store::load_rounds(db, tournament));
    });
    co_await lease.run([&] {
      if (is_decided(competition)) {
        step = [competition](Db& db, Tournament& one) { finish_tournament(db, one, competition); };
      } else if (had_games && !tournament.next_round_at) {
        step = [now](Db& db, Tournament& one) {
          one.next_round_at = now + one.break_length;
          store::update_tournament(db, one);
        };
      } else {
        step = [round = pair_next_round(competition, Dice(random_seed_number()))](
                   Db& db, Tournament& one) { open_round(db, one, round); };
      }
    });
  }
  co_await change(tournament, step);
  co_return true;
}

Task<> TournamentRunner::send_news(const Tournament& tournament) {
  const Instant now = shared_.clock.now();
  co_await shared_.write([&](Db& db, Callbacks& once_stored) {
    const Tournament current = store::require_tournament(db, tournament.id);
    for (Entry& entry : store::list_untold_entries(db, current, news_at_once)) {
      once_stored.add(shared_.notifier.record_club_notice(
          db, entry.user, thread_of_tournament(current.id), notice_of(current, entry, now)));
      entry.untold.reset();
      store::save_entry(db, current, entry);
    }
  });
}

Task<> TournamentRunner::make_game(const Tournament& tournament, int number) {
  ArrangedGame game =
      co_await shared_.store.read([&](Db& db) { return plan_table(db, tournament, number); });
  game.claim = [&](Db& db, const GameId& id) {
    Table table = store::load_table(db, tournament, number);
    if (table.game || store::require_tournament(db, tournament.id).is_over())
      throw NoLongerWanted();
    table.game = id;
    store::save_table(db, tournament, number, table);
  };
  co_await make_arranged_game(shared_.games, game);
  shared_.listeners.on_tournament_change(tournament.id);
}

Task<> TournamentRunner::change(const Tournament& read,
                                const std::function<void(Db&, Tournament&)>& step) {
  co_await shared_.store.write([&](Db& db) {
    Tournament tournament = store::require_tournament(db, read.id);
    if (tournament.revision == read.revision) step(db, tournament);
  });
  shared_.listeners.on_tournament_change(read.id);
}

void TournamentRunner::wake_at(const TournamentId& id, Instant when) {
  shared_.clock.set_alarm("tournament/" + id, when, [this, id] { return advance(id); });
}

}  // namespace hexmarch::server
