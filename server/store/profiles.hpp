#pragma once

#include <utility>
#include <vector>

#include "model/account_data.hpp"
#include "model/rating.hpp"
#include "model/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// The share of turns handed in over the 20 games last played, in percent. Ten turns are credited
/// to everyone, so that a newcomer's miss costs little. An anonymous game counts once it is over.
int reliability_of(Db& db, const UserId& user);

Rating load_rating(Db& db, const UserId& user);

/// Counts one more rated game.
void save_rating(Db& db, const UserId& user, const Rating& rating, GameNumber game, Instant now);
/// The latest so many, oldest first.
std::vector<PastRating> load_past_ratings(Db& db, const UserId& user, int limit);

Profile load_profile(Db& db, const User& user);

/// The best first, leaving out guests but those that an admin made.
std::vector<Ranked> load_leaderboard(Db& db, int limit);

}  // namespace hexmarch::server::store
