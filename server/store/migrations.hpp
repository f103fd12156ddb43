#pragma once

#include "store/store.hpp"

namespace hexmarch::server {

/// How many migrations have run.
std::size_t format_of(Db& db);

/// Throws unless the database is empty, or ours and no newer than this program.
void check_format(Db& db);

/// Whether it holds anything, and is of an older format.
bool needs_migration(Db& db);

/// Runs the files of schema/migrations that have not run yet, each in a transaction.
void migrate(Db& db);

}  // namespace hexmarch::server
