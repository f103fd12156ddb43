#include "base/time.hpp"

#include <cctz/time_zone.h>
#include <spdlog/fmt/fmt.h>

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
  Instant instant;
  if (!cctz::parse("%E4Y-%m-%dT%H:%M:%E*S%Ez", text, cctz::utc_time_zone(), &instant))
    return std::nullopt;

  // An offset may lead out of the years that `format_time` can write.
  const std::chrono::year_month_day day(std::chrono::floor<std::chrono::days>(instant));
  const int year = static_cast<int>(day.year());
  return year >= 0 && year <= 9999 ? std::optional(instant) : std::nullopt;
}

}  // namespace hexmarch::server
