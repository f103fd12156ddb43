#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "hexmarch/entry.hpp"
#include "hexmarch/report.hpp"
#include "hexmarch/view.hpp"

// What one seat knows of a game with fog or secrets. Each result starts empty and is given only
// what the seat may know, so a member that is forgotten here stays hidden.
namespace hexmarch {

/// What a seat last saw of hexes that it sees no longer, by index.
using Memory = std::vector<Sighting>;

/// A report as one seat knows it.
struct SeenReport {
  Report report;
  std::vector<Count> arrivals;  ///< Rivals' armies that came from hexes out of sight.
  bool operator==(const SeenReport&) const = default;
};

/// A position as a seat sees it; `nobody` is an onlooker. Without fog, all see the whole map.
HEXMARCH_ENTRY View view_for(const Map& map, const Ruleset& rules, const Position& position,
                             Seat seat, Memory memory);

/// A turn's report as a seat knows it.
HEXMARCH_ENTRY SeenReport report_for(const Map& map, const Ruleset& rules, const Position& before,
                                     const Position& after, const Report& report, Seat seat);

/// What a seat remembers after a turn, given what it remembered before.
HEXMARCH_ENTRY Memory remember(const Map& map, const Ruleset& rules, const Position& before,
                               const Position& after, const Report& report, Seat seat,
                               const Memory& memory);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/fog.hpp"
#endif
