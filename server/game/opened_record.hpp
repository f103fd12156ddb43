#pragma once

#include <map>
#include <vector>

#include "hexmarch/record.hpp"
#include "model/game.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {

// A record from a file, made into a private game that is over, so that all its screens can show it.

struct OpenedTurn {
  StoredOpening opening;
  std::map<Seat, Blob> lists;
  std::optional<StoredClosing> closing;  ///< None for the final position.
};

struct OpenedRecord {
  Game game;
  StoredMap map;
  std::optional<Seed> start_secret_seed;
  std::vector<OpenedTurn> turns;
};

/// Replays it, on a worker. `setup` brings the title, the creator, the time and the names that the
/// file gives. Refuses a record that is false or too long.
OpenedRecord open_record(const Record& record, Setup setup);

/// Also deletes the creator's oldest, past the limit. Gives the game's id.
GameId store_opened_record(Db& db, const OpenedRecord& opened,
                           const std::optional<IdempotencyKey>& key);

}  // namespace hexmarch::server
