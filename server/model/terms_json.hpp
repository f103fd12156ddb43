#pragma once

#include "hexmarch/json/reader.hpp"
#include "model/terms.hpp"

// Terms are members of a game in the API, and are stored in the same form.
namespace hexmarch::server {

/// Ignores other members, and does not look the zones up.
Terms read_terms(const Reader& from);
Json write_terms(const Terms& terms);

Instant read_time(const Reader& from);

}  // namespace hexmarch::server
