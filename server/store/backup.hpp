#pragma once

#include <optional>
#include <string>

#include "base/time.hpp"
#include "store/folder.hpp"

// Each of these blocks, and throws with the cause if it fails.
namespace hexmarch::server {

/// Writes a checked copy of the folder's database, which a server may be using, over `file`.
void back_up(const Path& folder, const Path& file);

void back_up_before_migration(const Path& folder, std::size_t format);

struct LastBackup {
  Instant at;
  std::string file;  ///< `-` for standard output.
};

/// Kept beside the database, which only the server may write.
void note_backup(const Path& folder, const LastBackup& backup);
std::optional<LastBackup> find_last_backup(const Path& folder);

/// Makes a folder with no database into a data folder. Returns how many turns got a fresh seed.
int restore(const Path& file, const Path& folder, Instant now);

}  // namespace hexmarch::server
