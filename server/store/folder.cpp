#include "store/folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

#include "base/crypto.hpp"

namespace hexmarch::server {
namespace {

int open_or_throw(const Path& path, int flags) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  return descriptor;
}

void sync_to_disk(const Path& path) {
  const int descriptor = open_or_throw(path, O_RDONLY);
  const int error = fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

}  // namespace

void create_private_file(const Path& file) {
  close(open_or_throw(file, O_WRONLY | O_CREAT | O_EXCL));
}

void create_private_folder(const Path& folder) {
  std::error_code error;
  if (create_directories(folder, error)) permissions(folder, std::filesystem::perms::owner_all);
  if (error) throw std::system_error(error);
}

FolderLock::FolderLock(const Path& folder) {
  create_private_folder(folder);
  descriptor_ = open_or_throw(folder, O_RDONLY | O_DIRECTORY);
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  close(descriptor_);
  throw std::runtime_error("another Hexmarch server is using it");
}

FolderLock::~FolderLock() { close(descriptor_); }

PendingFile::PendingFile(const Path& name)
    : name_(absolute(name)), partial_(name_.string() + "." + random_id() + ".partial") {
  create_private_file(partial_);
}

PendingFile::~PendingFile() {
  std::error_code ignored;
  std::filesystem::remove(partial_, ignored);
}

void PendingFile::publish() {
  sync_to_disk(partial_);
  std::filesystem::rename(partial_, name_);
  sync_to_disk(name_.parent_path());
}

void give_to_owner_of_folder(const Path& file) {
  if (geteuid() != 0) return;
  struct stat folder{};
  if (stat(absolute(file).parent_path().c_str(), &folder) != 0 ||
      lchown(file.c_str(), folder.st_uid, folder.st_gid) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
}

}  // namespace hexmarch::server
