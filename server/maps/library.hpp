#pragma once

#include <optional>
#include <vector>

#include "base/clock.hpp"
#include "base/fair_workers.hpp"
#include "maps/saved_maps.hpp"

namespace hexmarch::server {

class Db;

struct PackedLibraryMap {
  LibraryMap entry;
  PackedMap content;
};

/// The maps that anyone may play or copy: those that users have published, and those shipped.
class Library {
 public:
  Library(Store& store, const Clock& clock) : store_(store), clock_(clock) {}

  /// Stores the shipped maps.
  Task<> start();

  Task<std::vector<LibraryMap>> list(const Lease& lease, const LibraryFilter& filter);
  Task<PackedLibraryMap> load(const std::string& id);

  /// `may_publish` runs in the transaction, and may refuse.
  Task<LibraryMap> publish(const PackedLibraryMap& map, const std::optional<IdempotencyKey>& key,
                           std::optional<int> quota, const std::function<void(Db&)>& may_publish);

  /// For its author, or an admin.
  Task<> withdraw(const User& user, const std::string& id);

 private:
  Store& store_;
  const Clock& clock_;
};

/// Judges a map for the library, on a worker. Refuses one that nobody could play as it is.
PackedLibraryMap prepare_for_library(PackedMap map, const User& author, std::string about);

/// As a map of one's own, which credits it.
PackedMap copy_of(PackedLibraryMap map, Instant now);

/// Its `name` and `about`. Empty for any other map.
std::map<std::string, std::string> words_of_shipped_map(const std::string& id, Language language);

}  // namespace hexmarch::server
