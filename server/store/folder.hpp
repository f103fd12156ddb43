#pragma once

#include <filesystem>

// The data folder, and files that must survive a power cut.
namespace hexmarch::server {

using Path = std::filesystem::path;

inline Path database_in(const Path& folder) { return folder / "hexmarch.db"; }
inline Path backups_in(const Path& folder) { return folder / "backups"; }

/// The data holds password hashes and the seeds of open turns, so only its owner may read it.
/// A file must be new; a folder may be there already.
void create_private_file(const Path& file);
void create_private_folder(const Path& folder);

/// Makes the folder if need be, and keeps it from any other server. The kernel lets go of the lock
/// when the process ends, however it ends.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

/// A file that appears under its name whole, or not at all.
class PendingFile {
 public:
  explicit PendingFile(const Path& name);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  /// Where to write it: an empty file, whose name ends in `.partial`.
  [[nodiscard]] const Path& path() const { return partial_; }

  /// Returns once it is on disk under its name.
  void publish();

 private:
  Path name_;
  Path partial_;
};

/// So that what root leaves in the server's folder is the server's.
void give_to_owner_of_folder(const Path& file);

}  // namespace hexmarch::server
