#include "game/calendar.hpp"

#include <algorithm>
#include <array>

#include "base/zone.hpp"
#include "hexmarch/types.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::days one_day{1};

bool is_quiet_day(const Quiet& quiet, std::chrono::local_days day) {
  return quiet.days[std::chrono::weekday(day).c_encoding()];
}

struct Stretch {
  Instant start;
  Instant end;
};

/// The two stretches of a day in which the clock runs; either may be empty. Where a change of the
/// clocks repeats a time, the quiet hours are the longer for it. A skipped time is the change.
std::array<Stretch, 2> awake_on(const Quiet& quiet, const Zone& zone, std::chrono::local_days day) {
  const auto first = [&](TimeOfDay time) -> Instant {
    return zone.instant_of(day + time, Zone::Occurrence::earliest);
  };
  const Instant day_start = first(TimeOfDay{});
  const Instant day_end = first(one_day);
  if (is_quiet_day(quiet, day)) return {{{day_start, day_start}, {day_end, day_end}}};
  if (quiet.from == quiet.to) return {{{day_start, day_end}, {day_end, day_end}}};
  const Instant wakes = zone.instant_of(day + quiet.to, Zone::Occurrence::latest);
  if (quiet.from < quiet.to) return {{{day_start, first(quiet.from)}, {wakes, day_end}}};
  return {{{wakes, first(quiet.from)}, {day_end, day_end}}};
}

}  // namespace

void check_zone(const std::string& zone) {
  if (!Zone::is_known(zone)) throw InvalidInput(Text("server.games.unknownZone"));
}

Instant awake_after(const std::optional<Quiet>& quiet, Instant start, Duration length) {
  if (!quiet || length <= Duration{}) return start + length;
  const Zone zone(quiet->zone);
  for (auto day = zone.day_of(start);; day += one_day) {
    for (const Stretch& stretch : awake_on(*quiet, zone, day)) {
      const Instant from = std::max(stretch.start, start);
      if (from + length <= stretch.end) return from + length;
      length -= std::max(Duration{}, stretch.end - from);
    }
  }
}

Instant awake_before(const std::optional<Quiet>& quiet, Instant end, Duration length) {
  if (!quiet || length <= Duration{}) return end - length;
  const Zone zone(quiet->zone);
  for (auto day = zone.day_of(end);; day -= one_day) {
    const auto [early, late] = awake_on(*quiet, zone, day);
    for (const Stretch& stretch : {late, early}) {
      const Instant to = std::min(stretch.end, end);
      if (to - length >= stretch.start) return to - length;
      length -= std::max(Duration{}, to - stretch.start);
    }
  }
}

Duration awake_between(const std::optional<Quiet>& quiet, Instant start, Instant end) {
  if (!quiet) return std::max(Duration{}, end - start);
  const Zone zone(quiet->zone);
  Duration total{};
  for (auto day = zone.day_of(start); day <= zone.day_of(end); day += one_day) {
    for (const Stretch& stretch : awake_on(*quiet, zone, day)) {
      total += std::max(Duration{}, std::min(stretch.end, end) - std::max(stretch.start, start));
    }
  }
  return total;
}

std::optional<Instant> quiet_until(const std::optional<Quiet>& quiet, Instant now) {
  constexpr Duration tick{1};
  const Instant wakes = awake_after(quiet, now, tick) - tick;
  return wakes > now ? std::optional(wakes) : std::nullopt;
}

Instant next_daily(const Daily& daily, const std::optional<Quiet>& quiet, Instant earliest) {
  const Zone zone(daily.zone);
  for (auto day = zone.day_of(earliest);; day += one_day) {
    const Instant time = zone.instant_of(day + daily.at, Zone::Occurrence::latest);
    if (time >= earliest && !(quiet && is_quiet_day(*quiet, day))) return time;
  }
}

}  // namespace hexmarch::server
