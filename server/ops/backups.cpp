#include "ops/backups.hpp"

#include <spdlog/spdlog.h>

#include "ops/findings.hpp"
#include "ops/settings.hpp"
#include "store/backup.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::minutes backup_retry_delay{15};
constexpr std::string_view sample_name = "hexmarch-2030-01-31T12-00-00Z.db";

std::string name_backup(Instant at) {
  std::string time = format_time(at).substr(0, 19);
  std::ranges::replace(time, ':', '-');
  return "hexmarch-" + time + "Z.db";
}

std::optional<Instant> time_of_backup(const std::string& name) {
  if (name.size() != sample_name.size()) return std::nullopt;
  std::string time = name.substr(9, 20);
  time[13] = time[16] = ':';
  const auto at = parse_time(time);
  return at && name_backup(*at) == name ? at : std::nullopt;
}

/// Only files that the schedule made count, or are ever removed.
std::map<Instant, Path> list_backups(const Path& folder) {
  std::map<Instant, Path> backups;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    if (const auto at = time_of_backup(entry.path().filename())) backups[*at] = entry.path();
  }
  return backups;
}

void remove_unfinished_backups(const Path& folder) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (name.find(".partial") != std::string::npos &&
        time_of_backup(name.substr(0, sample_name.size()))) {
      std::filesystem::remove(entry.path());
    }
  }
}

/// A backup never takes the room that the games need. The oldest go first, but never the newest.
void make_room_for_backup(const Path& data, const Path& folder) {
  const std::uintmax_t database = measure_disk(data).database;
  const std::uintmax_t needed = database + room_to_keep_free(database);
  auto backups = list_backups(folder);
  while (std::filesystem::space(folder).available < needed) {
    if (backups.size() <= 1) {
      throw std::runtime_error("the disk needs " + bytes_in_words(needed) + " free");
    }
    spdlog::warn("removing {} to make room for a newer backup", backups.begin()->second.string());
    std::filesystem::remove(backups.extract(backups.begin()).mapped());
  }
}

}  // namespace

ScheduledBackups::ScheduledBackups(const Settings& settings, Clock& clock)
    : data_(settings.data),
      folder_(absolute(settings.backup_dir ? Path(*settings.backup_dir) : backups_in(data_))
                  .lexically_normal()),
      period_(std::chrono::hours(settings.backup_hours)),
      kept_(static_cast<std::size_t>(settings.backups_kept)),
      clock_(clock) {}

void ScheduledBackups::start() {
  if (period_ == Duration{}) return;
  const auto backups = list_backups(folder_);
  // One from the future shows only that the clock was once wrong.
  const auto later = backups.upper_bound(clock_.now());
  plan(later == backups.begin() ? clock_.now() : std::prev(later)->first + period_);
}

void ScheduledBackups::plan(Instant when) {
  clock_.set_alarm("backup", when, [this] { return make(); });
}

void ScheduledBackups::write(Instant now) const {
  create_private_folder(folder_);
  remove_unfinished_backups(folder_);
  make_room_for_backup(data_, folder_);
  const Path file = folder_ / name_backup(now);
  back_up(data_, file);
  note_backup(data_, {now, file});
  spdlog::info("backed up to {}", file.string());

  auto others = list_backups(folder_);
  std::erase_if(others, [&](const auto& backup) { return backup.second == file; });
  for (; others.size() >= kept_; others.erase(others.begin())) {
    std::filesystem::remove(others.begin()->second);
  }
}

Task<> ScheduledBackups::make() {
  const Instant now = clock_.now();
  plan(now + period_);
  try {
    co_await thread_.run([&] { write(now); });
    failure_.reset();
  } catch (const std::exception& error) {
    failure_ = fmt::format("{}: {}", folder_.string(), error.what());
    spdlog::error("cannot back up to {}", *failure_);
    plan(clock_.now() + backup_retry_delay);
  }
}

}  // namespace hexmarch::server
