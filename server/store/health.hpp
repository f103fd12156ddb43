#pragma once

#include <cstddef>

#include "base/time.hpp"
#include "store/folder.hpp"
#include "store/store.hpp"

// What the store can tell of its own health.
namespace hexmarch::server::store {

/// Changes nothing, but makes the transaction write to the disk.
void touch(Db& db);

/// Takes more room than the longest list of orders. `free_trial_room` gives it back.
void take_trial_room(Db& db);
void free_trial_room(Db& db);

/// Running games whose deadline lies before that time.
int count_overdue_games(Db& db, Instant before);
int count_faulted_games(Db& db);

/// Reads every page, and throws with the first damage that it finds.
void require_soundness(Db& db);

/// Opens a database so that nothing in its folder changes.
std::unique_ptr<Db> open_to_inspect(const Path& file);

struct Inspection {
  std::size_t format = 0;
  bool needs_migration = false;
  int faulted_games = 0;
};

/// Throws if a server could not use the database, or it is damaged.
Inspection inspect(const Path& file);

}  // namespace hexmarch::server::store
