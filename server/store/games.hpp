#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"
#include "game/notes.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

GameNumber add_game(Db& db, const Setup& setup);

/// Writes whatever differs, but for what was handed in: see `save_orders`.
void update_game(Db& db, const Game& before, const Game& after);

std::optional<Game> find_game(Db& db, const GameId& id);
std::vector<Game> load_games_not_over(Db& db);
int count_games_not_over(Db& db, const UserId& creator);

struct GameFilter {
  std::vector<Status> statuses;  ///< None means any.
  std::optional<UserId> player;
  std::optional<UserId> creator;
  std::optional<GameNumber> before;
  int limit = 0;
};

/// The newest first.
std::vector<Game> list_games(Db& db, const GameFilter& filter);

std::optional<Instant> last_seen_up(Db& db);
void note_up(Db& db, Instant now);

Notes load_notes(Db& db, GameNumber game, Seat seat);
void save_notes(Db& db, GameNumber game, const Notes& notes);

}  // namespace hexmarch::server::store
