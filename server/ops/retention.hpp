#pragma once

#include "base/clock.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// Deletes what has been kept for its stated time, now and then once a day.
Task<> enforce_retention(Store& store, Clock& clock);

}  // namespace hexmarch::server
