#pragma once

#include "model/saved_plans.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

SavedPlans load_plans(Db& db, GameNumber game, const UserId& user);
void save_plans(Db& db, GameNumber game, const UserId& user, const SavedPlans& saved);

}  // namespace hexmarch::server::store
