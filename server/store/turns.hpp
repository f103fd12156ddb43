#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hexmarch/dice.hpp"
#include "hexmarch/map.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

// Blobs go in and come out packed, so that the work of packing holds up no connection.
namespace hexmarch::server {

struct StoredTerrain {
  Layout layout = Layout::odd_r;
  std::vector<std::string> rows;
  std::vector<Road> roads;

  static StoredTerrain of(const Map& map) { return {map.grid().layout, map.rows(), map.roads()}; }

  static void members(auto& it, auto each) {
    each("layout", it.layout);
    each("rows", it.rows);
    each("roads", it.roads, Since{4});
  }
};

struct StoredMap {
  Blob terrain;  ///< StoredTerrain.
  Blob start;    ///< Holdings.
};

struct TurnSeeds {
  Seed seed;
  std::optional<Seed> secret_seed;  ///< In a game with secrets.
};

/// The start of a turn.
struct StoredOpening {
  Turn turn;
  std::optional<Seed> seed;  ///< None for the final position.
  std::optional<Seed> secret_seed;
  Blob position;
  Blob standings;
  std::map<Seat, Blob> memories;
};

/// The end of a turn.
struct StoredClosing {
  Turn turn;
  Instant resolved_at;
  std::string reached_hash;
  Blob resignations;
  std::optional<Blob> snapshots;  ///< Also in the report; here, they can be listed quickly.
  Blob report;
};

struct StoredOrders {
  Submission submission;
  std::optional<Blob> list;
  bool covered = false;  ///< The list is the computer's, for a seat that handed in none.
};

/// What the record needs of a resolved turn, and the seed that is no longer secret.
struct PlayedTurn {
  Seed seed;
  std::optional<Seed> secret_seed;  ///< Secret until the game is over.
  Instant resolved_at;
  std::string reached_hash;
  Blob resignations;
};

/// A turn that counted towards an account's reliability.
struct DueTurn {
  UserId user;
  bool missed = false;
};

namespace store {

void add_map(Db& db, GameNumber game, const StoredMap& map);
StoredMap load_map(Db& db, GameNumber game);
void save_start_secret_seed(Db& db, GameNumber game, const Seed& seed);
std::optional<Seed> load_start_secret_seed(Db& db, GameNumber game);

void open_turn(Db& db, GameNumber game, const StoredOpening& opening);

/// Throws if the turn has been closed before.
void close_turn(Db& db, GameNumber game, const StoredClosing& closing);

Blob load_position(Db& db, GameNumber game, Turn turn);
std::map<Seat, Blob> load_memories(Db& db, GameNumber game, Turn turn);
TurnSeeds load_seeds(Db& db, GameNumber game, Turn turn);
void replace_seeds(Db& db, GameNumber game, Turn turn, const TurnSeeds& seeds);
PlayedTurn load_played_turn(Db& db, GameNumber game, Turn turn);
Blob load_report(Db& db, GameNumber game, Turn turn);

std::map<Turn, Blob> load_standings(Db& db, GameNumber game, Turn first, Turn last);

/// Of turns 1 to `last`.
std::map<Turn, Blob> load_snapshots(Db& db, GameNumber game, Turn last);

void save_orders(Db& db, GameNumber game, Turn turn, Seat seat, const StoredOrders& orders);
StoredOrders load_orders(Db& db, GameNumber game, Turn turn, Seat seat);
std::map<Seat, Blob> load_lists(Db& db, GameNumber game, Turn turn);
std::map<Seat, Revision> load_last_revisions(Db& db, GameNumber game);

void add_due_turns(Db& db, GameNumber game, Turn turn, const std::vector<DueTurn>& due);
std::vector<DueTurn> load_due_turns_from(Db& db, GameNumber game, Turn turn);

/// Roughly what `copy_turns_through` would write.
std::int64_t count_bytes_through(Db& db, GameNumber game, Turn last);
/// All that another game needs to open `last` anew.
void copy_turns_through(Db& db, GameNumber from, GameNumber to, Turn last);
void erase_turns_from(Db& db, GameNumber game, Turn turn);

}  // namespace store
}  // namespace hexmarch::server
