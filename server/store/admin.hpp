#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/administration.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

namespace store {

void audit(Db& db, const AuditEntry& entry);

/// The newest first.
std::vector<AuditEntry> load_audit(Db& db, std::optional<std::int64_t> before, int limit);

void announce(Db& db, GameNumber game, const Announcement& announcement);

/// The oldest first.
std::vector<Announcement> load_announcements(Db& db, GameNumber game);

Site load_site(Db& db);
void save_site(Db& db, const Site& site);

/// In games that are not over, the newest first.
std::vector<SharedAddress> find_shared_addresses(Db& db, int limit);

}  // namespace store
}  // namespace hexmarch::server
