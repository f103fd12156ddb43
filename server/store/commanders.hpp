#pragma once

#include <optional>
#include <vector>

#include "model/brought.hpp"
#include "model/commander.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

// None of these sees a commander that has been deleted.
namespace hexmarch::server::store {

/// The oldest first.
std::vector<Commander> list_commanders(Db& db, const UserId& user);
std::optional<Commander> find_commander(Db& db, const CommanderId& id);
/// Refuses one that is gone, or another's.
Commander require_commander(Db& db, const UserId& user, const CommanderId& id);
/// The one that the account takes into games.
std::optional<Commander> find_active_commander(Db& db, const UserId& user);

/// The first is active, until another is made so.
void add_commander(Db& db, const Commander& commander);
void update_commander(Db& db, const Commander& commander);
void make_active(Db& db, const Commander& commander);
/// With its decks and its open trades.
void delete_commander(Db& db, const Commander& commander);
int count_commanders_made_since(Db& db, const UserId& user, Instant since);

CardPlays load_card_plays(Db& db, const CommanderId& commander);
void add_card_play(Db& db, const CommanderId& commander, const std::string& card);

/// Those in which it has a seat.
std::vector<GameId> find_games_of_commander(Db& db, const Owner& owner, Status status);

/// In anonymous games that are not over.
std::vector<std::string> find_cards_staked_in_secret(Db& db, const Owner& owner);

}  // namespace hexmarch::server::store
