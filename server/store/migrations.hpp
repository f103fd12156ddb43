#pragma once

#include "store/store.hpp"

namespace hexmarch::server {

/// Throws unless the database is empty, or ours and no newer than this program.
void check_format(Db& db);

/// Runs the files of schema/migrations that have not run yet, each in a transaction.
void migrate(Db& db);

}  // namespace hexmarch::server
