#pragma once

#include "hexmarch/diplomacy.hpp"
#include "model/truce.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

void save_truce(Db& db, GameNumber game, const Truce& truce);
std::optional<Truce> find_truce(Db& db, GameNumber game, const std::string& id);

/// All that may still matter in a turn: those in force, and what was offered or ended lately.
std::vector<Truce> load_recent_truces(Db& db, GameNumber game, Turn turn);

/// Those that end last come first. Offers are listed only if one of `seats` is a party, and so are
/// truces unless they are public.
std::vector<Truce> list_truces(Db& db, GameNumber game, const std::vector<Seat>& seats,
                               bool are_public, int limit);

/// Before a turn. Each pair of seats comes once.
std::vector<Betrayal> load_betrayals(Db& db, GameNumber game, Turn turn);

void drop_offers_before(Db& db, GameNumber game, Turn turn);

}  // namespace hexmarch::server::store
