#pragma once

#include "hexmarch/plans.hpp"
#include "model/game.hpp"

namespace hexmarch::server {

/// One account's plans in one game.
struct SavedPlans {
  Plans plans;
  Revision revision = 0;
};

}  // namespace hexmarch::server
