#pragma once

#include <map>

#include "base/task.hpp"
#include "model/saved_plans.hpp"

namespace hexmarch::server {

class Db;
class Store;

struct VisiblePlans {
  SavedPlans own;
  std::map<Seat, Plans> of_teammates;  ///< Those who have any.
};

/// The plans that stand from turn to turn. They are a team's secret, even after the game.
class SeatPlans {
 public:
  explicit SeatPlans(Store& store) : store_(store) {}

  /// The user must have a seat.
  Task<VisiblePlans> read(GameRef game, const User& user);
  /// Refuses if the present plans have a revision other than `replaces`.
  Task<VisiblePlans> save(GameRef game, const User& user, const Plans& plans,
                          std::optional<Revision> replaces);

 private:
  Store& store_;
};

/// The plans of the seats that have some, and no list for the open turn.
std::map<Seat, Plans> load_plans_to_follow(Db& db, const Game& game);

}  // namespace hexmarch::server
