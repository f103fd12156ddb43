#include "base/time.hpp"

#include <date/date.h>
#include <fmt/format.h>

#include <sstream>

namespace hexmarch::server {

std::string format_time(Instant instant) {
  const auto midnight = std::chrono::floor<std::chrono::days>(instant);
  const std::chrono::year_month_day day(midnight);
  const std::chrono::hh_mm_ss time(instant - midnight);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()),
                     time.hours().count(), time.minutes().count(), time.seconds().count(),
                     time.subseconds().count());
}

std::optional<Instant> parse_time(const std::string& text) {
  for (const char* form : {"%FT%TZ", "%FT%T%Ez"}) {
    std::istringstream stream(text);
    date::sys_time<std::chrono::microseconds> instant;
    date::from_stream(stream, form, instant);
    if (stream && stream.peek() == EOF) return std::chrono::floor<Duration>(instant);
  }
  return std::nullopt;
}

}  // namespace hexmarch::server
