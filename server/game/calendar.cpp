#include "game/calendar.hpp"

#include <date/tz.h>
#include <unicode/timezone.h>

#include <algorithm>

#include "hexmarch/types.hpp"

namespace hexmarch::server {
namespace {

constexpr date::days one_day{1};

const date::time_zone* find_zone(const std::string& name) {
  const auto& zones = date::get_tzdb().zones;
  const auto zone = std::ranges::lower_bound(zones, name, {}, &date::time_zone::name);
  return zone != zones.end() && zone->name() == name ? &*zone : nullptr;
}

/// The rules come from the system, which keeps them up to date. But browsers give old names such
/// as Asia/Calcutta, which newer systems leave out and ICU still knows.
const date::time_zone& zone_named(const std::string& name) {
  const date::time_zone* zone = find_zone(name);
  const auto id = icu::UnicodeString::fromUTF8(name);
  for (int each = 0; zone == nullptr && each < icu::TimeZone::countEquivalentIDs(id); ++each) {
    std::string alias;
    zone = find_zone(icu::TimeZone::getEquivalentID(id, each).toUTF8String(alias));
  }
  if (zone == nullptr) throw InvalidInput("must name a time zone, such as Europe/Berlin");
  return *zone;
}

date::local_days day_of(const date::time_zone& zone, Instant instant) {
  return date::floor<date::days>(zone.to_local(instant));
}

bool is_quiet_day(const Quiet& quiet, date::local_days day) {
  return quiet.days[date::weekday(day).c_encoding()];
}

struct Stretch {
  Instant start;
  Instant end;
};

/// The two stretches of a day in which the clock runs; either may be empty. Where a change of the
/// clocks repeats a time, the quiet hours are the longer for it. A skipped time is the change.
std::array<Stretch, 2> awake_on(const Quiet& quiet, const date::time_zone& zone,
                                date::local_days day) {
  const auto first = [&](TimeOfDay time) -> Instant {
    return zone.to_sys(day + time, date::choose::earliest);
  };
  const Instant dawn = first(TimeOfDay{});
  const Instant dusk = first(one_day);
  if (is_quiet_day(quiet, day)) return {{{dawn, dawn}, {dusk, dusk}}};
  if (quiet.from == quiet.to) return {{{dawn, dusk}, {dusk, dusk}}};
  const Instant wakes = zone.to_sys(day + quiet.to, date::choose::latest);
  if (quiet.from < quiet.to) return {{{dawn, first(quiet.from)}, {wakes, dusk}}};
  return {{{wakes, first(quiet.from)}, {dusk, dusk}}};
}

}  // namespace

void check_zone(const std::string& zone) { zone_named(zone); }

Instant awake_after(const std::optional<Quiet>& quiet, Instant start, Duration length) {
  if (!quiet || length <= Duration{}) return start + length;
  const date::time_zone& zone = zone_named(quiet->zone);
  for (auto day = day_of(zone, start);; day += one_day) {
    for (const Stretch& stretch : awake_on(*quiet, zone, day)) {
      const Instant from = std::max(stretch.start, start);
      if (from + length <= stretch.end) return from + length;
      length -= std::max(Duration{}, stretch.end - from);
    }
  }
}

Instant awake_before(const std::optional<Quiet>& quiet, Instant end, Duration length) {
  if (!quiet || length <= Duration{}) return end - length;
  const date::time_zone& zone = zone_named(quiet->zone);
  for (auto day = day_of(zone, end);; day -= one_day) {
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
  const date::time_zone& zone = zone_named(quiet->zone);
  Duration total{};
  for (auto day = day_of(zone, start); day <= day_of(zone, end); day += one_day) {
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
  const date::time_zone& zone = zone_named(daily.zone);
  for (auto day = day_of(zone, earliest);; day += one_day) {
    const Instant time = zone.to_sys(day + daily.at, date::choose::latest);
    if (time >= earliest && !(quiet && is_quiet_day(*quiet, day))) return time;
  }
}

}  // namespace hexmarch::server
