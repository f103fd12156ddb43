#pragma once

#include <memory>

#include "hexmarch/odds.hpp"

namespace hexmarch::server {

/// Made once for all games with the same numbers. Safe on any thread.
std::shared_ptr<const OddsTable> odds_for(const Ruleset& rules);

}  // namespace hexmarch::server
