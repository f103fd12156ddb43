#pragma once

#include "model/notes.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

Notes load_notes(Db& db, GameNumber game, Seat seat);
void save_notes(Db& db, GameNumber game, const Notes& notes);

}  // namespace hexmarch::server::store
