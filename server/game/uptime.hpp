#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/clock.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// Finds the time that players lose through no fault of theirs: while the server is down or frozen,
/// while its disk fails or hangs, and when the system's time is set.
class Uptime {
 public:
  struct Callbacks {
    /// Every game that runs is to get back the time that it had left at that moment.
    std::function<void(Instant since)> on_time_lost;
    /// The earliest moment from which a game has yet to get time back, or else `now`; nothing if no
    /// game runs.
    std::function<std::optional<Instant>(Instant now)> lost_since;
  };

  Uptime(const Executor& executor, Store& store, Clock& clock, Callbacks callbacks);
  ~Uptime();

  /// Looks at the clocks each second from now on, and stores the time every five.
  void start();
  void stop();

  /// Reports any time that has been lost since the last look.
  void look();

  /// Tries a failing disk again, and stores the time up to which no game has lost any.
  Task<> note_time();

  /// No deadline falls from `since` until the disk has room for any save.
  void note_disk_failure(Instant since);
  [[nodiscard]] bool is_disk_failing() const { return failing_since_.has_value(); }

  /// The time by which deadlines are judged.
  [[nodiscard]] Instant game_time(Instant now) const {
    return std::min(now, failing_since_.value_or(now));
  }

 private:
  struct Timer;

  Task<> keep_looking();
  Task<> try_disk_again();
  void report(Instant since, Instant now) const;

  Store& store_;
  Clock& clock_;
  Callbacks callbacks_;
  std::unique_ptr<Timer> timer_;
  std::optional<Instant> last_look_;  ///< Nothing until the start, and on a manual clock.
  std::optional<Instant> writing_since_;
  std::optional<Instant> failing_since_;
  bool stopped_ = false;
};

}  // namespace hexmarch::server
