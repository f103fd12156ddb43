#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace hexmarch::server {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;

inline Instant system_time() {
  return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

inline double in_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

/// RFC 3339 in UTC, to the millisecond.
std::string format_time(Instant instant);

/// RFC 3339, with any offset.
std::optional<Instant> parse_time(const std::string& text);

}  // namespace hexmarch::server
