#pragma once

#include <vector>

#include "accounts/rating.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// Unless its terms say, a game is rated if it is public and starts with no computer seat. Even if
/// they do, it is not when one party has two seats, or under fog knows the start.
void reconsider_rating(Game& game);

/// The same for a game that ends in its open turn, which may be too early to count.
void reconsider_rating_at_end(Game& game);

/// Changes the ratings of all who played a game that has just finished.
void settle_ratings(Db& db, const Game& game, Instant now);

}  // namespace hexmarch::server
