#pragma once

#include <map>
#include <memory>

#include "clubs/shared_by_clubs.hpp"
#include "model/tournament.hpp"

namespace hexmarch::server {

/// Moves tournaments on. Each step is worked out from the store and saved in one transaction, so
/// after a kill or a failure it simply goes on.
class TournamentRunner final : public ChangeRecorder {
 public:
  explicit TournamentRunner(const SharedByClubs& shared) : shared_(shared) {}

  /// Before the games start: gives back the time for checking in that an outage took.
  Task<> give_time_back();
  Task<> start();
  void stop() { stopped_ = true; }

  /// Ends when no tournament is taking a step. A manual clock waits for this before it moves.
  Task<> catch_up();

  /// What must follow any change to a tournament.
  std::function<void()> after_change(const TournamentId& id);

  std::function<void()> record(Db& db, const Game& before, const Change& change) override;

 private:
  struct Due;

  /// Takes every step that is due, after any who came earlier.
  Task<> advance(const TournamentId& id);
  Task<> take_steps(TournamentId id, std::shared_ptr<Semaphore> queue);

  /// Each gives whether to look for another step.
  Task<bool> take_step(const TournamentId& id);
  Task<bool> wait_or_start(const Tournament& tournament);
  Task<bool> end_round(const Tournament& tournament, bool had_games);

  Task<> send_news(const Tournament& tournament);
  Task<> make_game(const Tournament& tournament, int number);

  /// Does nothing if the tournament has changed since it was read.
  Task<> change(const Tournament& read, const std::function<void(Db&, Tournament&)>& step);
  void wake_at(const TournamentId& id, Instant when);

  const SharedByClubs& shared_;
  std::map<TournamentId, std::shared_ptr<Semaphore>> queues_;
  bool stopped_ = false;
};

}  // namespace hexmarch::server
