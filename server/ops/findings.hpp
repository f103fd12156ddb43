#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexmarch/text.hpp"
#include "ops/settings.hpp"
#include "store/backup.hpp"

// What `hexmarch doctor` and the admin page both warn of.
namespace hexmarch::server {

struct Finding {
  std::string code;
  Text detail;  ///< What is wrong, and what to do.
};

using Findings = std::vector<Finding>;

struct DiskUse {
  std::uintmax_t database = 0;  ///< With its log.
  std::uintmax_t log = 0;
  std::uintmax_t free = 0;
};

DiskUse measure_disk(const Path& folder);

/// With less free than this, the disk counts as low.
std::uintmax_t room_to_keep_free(std::uintmax_t database_bytes);

std::string bytes_in_words(std::uintmax_t bytes);

void check_disk(const Path& folder, Findings& findings);
void check_backup(const Settings& settings, Instant now, Findings& findings);
void check_faulted_games(int count, Findings& findings);

}  // namespace hexmarch::server
