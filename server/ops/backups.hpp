#pragma once

#include <optional>
#include <string>

#include "base/clock.hpp"
#include "base/workers.hpp"
#include "store/folder.hpp"

namespace hexmarch::server {

struct Settings;

/// Makes a backup every so often, and keeps the newest few.
class ScheduledBackups {
 public:
  ScheduledBackups(const Settings& settings, Clock& clock);

  /// Counts from the newest that is there, so that restarts neither skip one nor add one.
  void start();

  /// The folder and the cause, if the last attempt failed.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

 private:
  Task<> make();
  void write(Instant now) const;
  void plan(Instant when);

  Path data_;
  Path folder_;
  Duration period_;
  std::size_t kept_;
  Clock& clock_;
  std::optional<std::string> failure_;
  Workers thread_{1, 10};  ///< A copy may take minutes, for which no turn should lack a worker.
};

}  // namespace hexmarch::server
