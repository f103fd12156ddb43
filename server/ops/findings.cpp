#include "ops/findings.hpp"

#include <fmt/format.h>
#include <linux/magic.h>
#include <sys/statfs.h>

#include "base/text.hpp"

namespace hexmarch::server {
namespace {

constexpr std::uintmax_t least_free_bytes = std::uintmax_t{256} << 20U;

std::uintmax_t size_or_zero(const Path& file) {
  std::error_code missing;
  const std::uintmax_t size = file_size(file, missing);
  return missing ? 0 : size;
}

bool is_on_network(const Path& folder) {
  struct statfs system{};
  if (statfs(folder.c_str(), &system) != 0) return false;
  const auto type = static_cast<std::uint32_t>(system.f_type);
  return type == NFS_SUPER_MAGIC || type == CIFS_SUPER_MAGIC || type == SMB2_SUPER_MAGIC;
}

}  // namespace

DiskUse measure_disk(const Path& folder) {
  const Path database = database_in(folder);
  const std::uintmax_t log = size_or_zero(database.string() + "-wal");
  std::error_code error;
  const std::uintmax_t free = space(folder, error).available;
  return {size_or_zero(database) + log, log, error ? 0 : free};
}

std::uintmax_t room_to_keep_free(std::uintmax_t database_bytes) {
  return std::max(least_free_bytes, 2 * database_bytes);
}

std::string bytes_in_words(std::uintmax_t bytes) {
  const double mebibytes = static_cast<double>(bytes) / (1U << 20U);
  return mebibytes < 1024 ? fmt::format("{:.1f} MiB", mebibytes)
                          : fmt::format("{:.1f} GiB", mebibytes / 1024);
}

void check_disk(const Path& folder, Findings& findings) {
  const DiskUse disk = measure_disk(folder);
  if (disk.free < room_to_keep_free(disk.database)) {
    findings.push_back(
        {"disk_low", Text("server.status.diskLow", {{"free", bytes_in_words(disk.free)}})});
  }
  if (is_on_network(folder)) {
    findings.push_back({"network_disk", Text("server.status.networkDisk")});
  }
}

void check_backup(const Settings& settings, Instant now, Findings& findings) {
  const auto last = find_last_backup(settings.data);
  if (!last) {
    findings.push_back({"no_backup", settings.backup_hours > 0 ? Text("server.status.noBackupYet")
                                                               : Text("server.status.noBackup")});
    return;
  }
  const std::chrono::hours too_old(settings.backup_hours > 0 ? 2 * settings.backup_hours : 8 * 24);
  if (now - last->at > too_old) {
    findings.push_back(
        {"old_backup",
         Text("server.status.oldBackup",
              {{"hours", std::chrono::floor<std::chrono::hours>(now - last->at).count()}})});
  }
}

void check_faulted_games(int count, Findings& findings) {
  if (count == 0) return;
  findings.push_back({"games_faulted", Text("server.status.gamesFaulted", {{"games", count}})});
}

}  // namespace hexmarch::server
