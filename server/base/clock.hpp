#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "base/task.hpp"
#include "base/time.hpp"

namespace hexmarch::server {

/// The time, and alarms set by it. A manual clock stands still until it is advanced.
class Clock {
 public:
  using Callback = std::function<Task<>()>;

  Clock(const Executor& executor, std::optional<Instant> manual_start);
  ~Clock();

  [[nodiscard]] Instant now() const { return manual_ ? *manual_ : system_time(); }

  /// For intervals alone: setting the system's time does not move it.
  [[nodiscard]] Duration steady_now() const {
    if (manual_) return manual_->time_since_epoch();
    return std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch());
  }

  [[nodiscard]] bool is_manual() const { return manual_.has_value(); }

  /// Replaces the alarm of that name. `callback` must not itself be a coroutine with captures.
  void set_alarm(const std::string& name, Instant when, Callback callback);
  void clear_alarm(const std::string& name);

  /// Takes a manual clock from alarm to alarm, and waits at each for its work.
  Task<> advance(Duration by);

  /// No alarm goes off after this.
  void stop();

 private:
  struct Alarm {
    Instant when;
    Callback callback;
  };
  struct Timer;

  std::vector<Task<>> take_due();
  void set_timer();

  std::optional<Instant> manual_;
  std::map<std::string, Alarm> alarms_;
  std::set<std::pair<Instant, std::string>> by_time_;
  std::unique_ptr<Timer> timer_;
  Semaphore advancing_;
  bool stopped_ = false;
};

}  // namespace hexmarch::server
