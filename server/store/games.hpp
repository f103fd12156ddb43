#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/account_data.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

GameNumber add_game(Db& db, const Setup& setup);

/// Writes whatever differs, but for what was handed in: see `save_orders`.
void update_game(Db& db, const Game& before, const Game& after);

void rename_game(Db& db, const GameId& id, const std::string& title);

/// Deletes the games that the user opened from records, but for the latest so many.
void drop_opened_records(Db& db, const UserId& user, int kept);

std::optional<Game> find_game(Db& db, const GameId& id);
/// These three log and leave out a damaged game, so that it cannot stop work on the others.
std::optional<Game> find_sound_game(Db& db, const GameId& id);
std::vector<Game> load_games(Db& db, const std::vector<GameNumber>& numbers);
std::vector<Game> load_games_not_over(Db& db);

/// One that is not cancelled.
std::optional<GameId> find_rematch(Db& db, GameNumber game);

int count_rollbacks(Db& db, GameNumber game);

int count_games_not_over(Db& db, const UserId& creator);

/// In the games that a person and their bot accounts created.
std::int64_t count_hexes_not_over(Db& db, const UserId& party);

/// Those that the user created, or has a seat in.
std::vector<GameId> find_games_not_over_of(Db& db, const UserId& user);

/// In games that are not over, and not counting challenges that the user has yet to accept.
int count_seats_in_play(Db& db, const UserId& user);

/// From a game that has not started. It holds for all of the user's party.
void note_removal(Db& db, GameNumber game, const UserId& user);
bool was_removed(Db& db, GameNumber game, const User& user);

std::vector<LeftGame> list_left_games(Db& db, const UserId& user);

std::optional<Instant> last_seen_up(Db& db);
void note_up(Db& db, Instant now);

}  // namespace hexmarch::server::store
