#pragma once

#include <map>
#include <string>

#include "model/game.hpp"
#include "store/store.hpp"

// What deleting an account removes. Its row stays, so that others' games stay whole.
namespace hexmarch::server::store {

/// Leaves what it did in an anonymous game under way, since the gap would show which seat it had.
void erase_data_of(Db& db, const UserId& user);

/// Erases what was left for that reason, once the game is over.
void finish_erasures(Db& db, GameNumber game);

/// In the titles, notices and announcements of its games, in the tournaments that it
/// organised, and in the audit log. Returns the titles that changed.
std::map<GameId, std::string> replace_name_of(Db& db, const User& user, const std::string& by);

}  // namespace hexmarch::server::store
