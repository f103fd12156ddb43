#pragma once

#include "base/fair_workers.hpp"
#include "model/account_data.hpp"
#include "model/score.hpp"

namespace hexmarch::server {

class Store;

/// What anyone may know of an account.
class Profiles {
 public:
  explicit Profiles(Store& store) : store_(store) {}

  Task<Profile> profile_of(const Lease& lease, const UserId& user);
  Task<std::vector<PastRating>> past_ratings_of(const Lease& lease, const UserId& user, int limit);
  Task<std::vector<Ranked>> leaderboard(const Lease& lease, int limit);
  Task<std::vector<BestScore>> best_scores(const Lease& lease, ScoreTable table, int limit);

 private:
  Store& store_;
};

}  // namespace hexmarch::server
