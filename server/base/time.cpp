#include "base/time.hpp"

#include <date/date.h>
#include <fmt/format.h>

#include <regex>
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
  // The library overflows on some malformed offsets, so it sees only text of the right shape.
  static const std::regex shape(
      R"((\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:(\.\d{1,3})\d*)?(?:Z|([+-]\d\d:\d\d)))");
  std::smatch parts;
  if (text.size() > 64 || !std::regex_match(text, parts, shape)) return std::nullopt;
  std::istringstream stream(parts.str(1) + parts.str(2) +
                            (parts[3].matched ? parts.str(3) : "+00:00"));
  Instant instant;
  date::from_stream(stream, "%FT%T%Ez", instant);
  // An offset may lead out of the years that `format_time` can write.
  const std::chrono::year_month_day day(std::chrono::floor<std::chrono::days>(instant));
  const int year = static_cast<int>(day.year());
  return stream && year >= 0 && year <= 9999 ? std::optional(instant) : std::nullopt;
}

}  // namespace hexmarch::server
