#pragma once

#include <string>

#include "base/time.hpp"

namespace hexmarch::server {

/// A time zone, by ICU's rules. Any thread may use it.
class Zone {
 public:
  using LocalTime = std::chrono::local_time<Duration>;

  /// Which is meant of a local time that a change of the clocks repeats.
  enum class Occurrence : std::uint8_t { earliest, latest };

  static bool is_known(const std::string& name);

  /// UTC if the name is unknown, as a stored one may be.
  explicit Zone(const std::string& name);

  [[nodiscard]] std::chrono::local_days day_of(Instant instant) const;

  /// A time that a change of the clocks skips is the moment of that change.
  [[nodiscard]] Instant instant_of(LocalTime time, Occurrence occurrence) const;

 private:
  struct Rules;
  const Rules* rules_;
};

}  // namespace hexmarch::server
