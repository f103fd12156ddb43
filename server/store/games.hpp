#pragma once

#include <map>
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
std::vector<Game> load_games(Db& db, const std::vector<GameNumber>& numbers);
std::vector<Game> load_games_not_over(Db& db);

/// One that is not cancelled.
std::optional<GameId> find_rematch(Db& db, GameNumber game);

int count_games_not_over(Db& db, const UserId& creator);

/// In games that are not over, and not counting challenges that the user has yet to accept.
int count_seats_in_play(Db& db, const UserId& user);

void add_former_player(Db& db, GameNumber game, const Player& player);
bool has_left_game(Db& db, GameNumber game, const UserId& user);

/// Those who began the game and were replaced.
std::map<Seat, UserId> load_leavers(Db& db, GameNumber game);

std::optional<Instant> last_seen_up(Db& db);
void note_up(Db& db, Instant now);

Notes load_notes(Db& db, GameNumber game, Seat seat);
void save_notes(Db& db, GameNumber game, const Notes& notes);

}  // namespace hexmarch::server::store
