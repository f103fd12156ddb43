#include "accounts/profiles.hpp"

#include "store/leased_read.hpp"
#include "store/profiles.hpp"
#include "store/scores.hpp"
#include "store/users.hpp"

namespace hexmarch::server {

Task<Profile> Profiles::profile_of(const Lease& lease, const UserId& user) {
  co_return co_await read_under(store_, lease, [&](Db& db) {
    return store::load_profile(db, store::require_user(db, user));
  });
}

Task<std::vector<PastRating>> Profiles::past_ratings_of(const Lease& lease, const UserId& user,
                                                        int limit) {
  co_return co_await read_under(store_, lease, [&](Db& db) {
    return store::load_past_ratings(db, store::require_user(db, user).id, limit);
  });
}

Task<std::vector<Ranked>> Profiles::leaderboard(const Lease& lease, int limit) {
  co_return co_await read_under(store_, lease,
                                [&](Db& db) { return store::load_leaderboard(db, limit); });
}

Task<std::vector<BestScore>> Profiles::best_scores(const Lease& lease, ScoreTable table,
                                                   int limit) {
  co_return co_await read_under(store_, lease,
                                [&](Db& db) { return store::load_best_scores(db, table, limit); });
}

}  // namespace hexmarch::server
