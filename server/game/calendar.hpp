#pragma once

#include <optional>
#include <string>

#include "model/terms.hpp"

// Time as a game's clock counts it, which is only while it is awake: outside its quiet hours.
namespace hexmarch::server {

/// Throws InvalidInput unless there is a time zone of this name.
void check_zone(const std::string& zone);

/// The first instant by which the clock has run for so long.
Instant awake_after(const std::optional<Quiet>& quiet, Instant start, Duration length);

/// The last instant from which the clock has so long to run.
Instant awake_before(const std::optional<Quiet>& quiet, Instant end, Duration length);

Duration awake_between(const std::optional<Quiet>& quiet, Instant start, Instant end);

/// When the clock will run again, if it stands still now.
std::optional<Instant> quiet_until(const std::optional<Quiet>& quiet, Instant now);

/// The first time, at or after `earliest`, that the wall clock shows the daily time on a day that
/// is not quiet.
Instant next_daily(const Daily& daily, const std::optional<Quiet>& quiet, Instant earliest);

}  // namespace hexmarch::server
