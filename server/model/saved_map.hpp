#pragma once

#include "model/game.hpp"

namespace hexmarch::server {

/// A library map from which another was copied.
struct MapCredit {
  std::string id;
  std::string name;  ///< Empty if it was taken down, or its author is deleted.
  User author;
  bool withdrawn = false;
};

/// What a list shows of a map that a user keeps.
struct OwnMap {
  std::string id;
  std::string name;
  int width = 0;
  int height = 0;
  std::optional<int> seats;  ///< How many its start is for.
  Revision revision = 1;
  Instant updated_at;
  std::vector<MapCredit> credits;  ///< The nearest first.
};

/// What a list shows of a published map.
struct LibraryMap {
  std::string id;
  std::string name;
  std::string about;
  User author;
  int width = 0;
  int height = 0;
  int seats = 0;
  int spread_percent = 0;
  bool even = false;  ///< Its start is as fair as a generated one.
  Instant published_at;
  int plays = 0;
  std::vector<MapCredit> credits;
};

struct LibraryFilter {
  std::optional<std::string> name;  ///< A part of it.
  std::optional<UserId> author;
  std::optional<std::int64_t> seats;
  std::optional<std::int64_t> least_hexes;
  std::optional<std::int64_t> most_hexes;
  std::optional<bool> even;
  bool newest_first = false;  ///< Otherwise the most played.
  std::int64_t skip = 0;
  int limit = 0;
};

}  // namespace hexmarch::server
