#include "store/turns.hpp"

#include "store/sqlite.hpp"

#define TURN_COLUMNS                                                                         \
  "turn, seed, secret_seed, standings, resolved_at, reached_hash, resignations, snapshots, " \
  "report, position"

namespace hexmarch::server::store {
namespace {

template <class Value>
Value require_stored(std::optional<Value> value) {
  if (!value) throw std::runtime_error("the database lacks part of a game");
  return std::move(*value);
}

template <class Key, class... Values>
std::map<Key, Blob> load_blobs(Db& db, std::string_view sql, const Values&... values) {
  const auto read = [](Row& row) { return std::pair{row.next<Key>(), row.next<Blob>()}; };
  auto rows = db.all(read, sql, values...);
  return {std::move_iterator(rows.begin()), std::move_iterator(rows.end())};
}

std::optional<Seed> read_stored_seed(Row& row) {
  const auto text = row.next<std::optional<std::string>>();
  return text ? std::optional(require_stored(parse_seed(*text))) : std::nullopt;
}

std::optional<std::string> text_of_seed(const std::optional<Seed>& seed) {
  return seed ? std::optional(to_hex(seed->bytes)) : std::nullopt;
}

}  // namespace

void add_map(Db& db, GameNumber game, const StoredMap& map) {
  db.run("INSERT INTO game_maps (game, terrain, start) VALUES (?, ?, ?)", game, map.terrain,
         map.start);
}

StoredMap load_map(Db& db, GameNumber game) {
  const auto read = [](Row& row) { return StoredMap{row.next<Blob>(), row.next<Blob>()}; };
  return require_stored(
      db.first(read, "SELECT terrain, start FROM game_maps WHERE game = ?", game));
}

void save_start_secret_seed(Db& db, GameNumber game, const Seed& seed) {
  db.run("UPDATE game_maps SET start_secret_seed = ? WHERE game = ?", to_hex(seed.bytes), game);
}

std::optional<Seed> load_start_secret_seed(Db& db, GameNumber game) {
  return db.first(read_stored_seed, "SELECT start_secret_seed FROM game_maps WHERE game = ?", game);
}

void open_turn(Db& db, GameNumber game, const StoredOpening& opening) {
  db.run(
      "INSERT INTO turns (game, turn, seed, secret_seed, standings, position) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      game, opening.turn, text_of_seed(opening.seed), text_of_seed(opening.secret_seed),
      opening.standings, opening.position);
  for (const auto& [seat, memory] : opening.memories) {
    db.run("INSERT INTO memories (game, turn, seat, memory) VALUES (?, ?, ?, ?)", game,
           opening.turn, seat, memory);
  }
}

void close_turn(Db& db, GameNumber game, const StoredClosing& closing) {
  const int closed = db.run(
      "UPDATE turns SET resolved_at = ?, reached_hash = ?, resignations = ?, snapshots = ?, "
      "report = ? WHERE game = ? AND turn = ? AND resolved_at IS NULL",
      closing.resolved_at, closing.reached_hash, closing.resignations, closing.snapshots,
      closing.report, game, closing.turn);
  if (closed != 1) throw std::logic_error("the turn is not open");
}

Blob load_position(Db& db, GameNumber game, Turn turn) {
  return require_stored(
      db.value<Blob>("SELECT position FROM turns WHERE game = ? AND turn = ?", game, turn));
}

std::map<Seat, Blob> load_memories(Db& db, GameNumber game, Turn turn) {
  return load_blobs<Seat>(db, "SELECT seat, memory FROM memories WHERE game = ? AND turn = ?", game,
                          turn);
}

TurnSeeds load_seeds(Db& db, GameNumber game, Turn turn) {
  const auto read = [](Row& row) {
    return TurnSeeds{require_stored(read_stored_seed(row)), read_stored_seed(row)};
  };
  return require_stored(db.first(
      read, "SELECT seed, secret_seed FROM turns WHERE game = ? AND turn = ?", game, turn));
}

void replace_seeds(Db& db, GameNumber game, Turn turn, const TurnSeeds& seeds) {
  db.run("UPDATE turns SET seed = ?, secret_seed = ? WHERE game = ? AND turn = ?",
         to_hex(seeds.seed.bytes), text_of_seed(seeds.secret_seed), game, turn);
}

PlayedTurn load_played_turn(Db& db, GameNumber game, Turn turn) {
  const auto read = [](Row& row) {
    PlayedTurn played{.seed = require_stored(read_stored_seed(row)),
                      .secret_seed = read_stored_seed(row)};
    row.read(played.resolved_at, played.reached_hash, played.resignations);
    return played;
  };
  return require_stored(
      db.first(read,
               "SELECT seed, secret_seed, resolved_at, reached_hash, resignations FROM turns "
               "WHERE game = ? AND turn = ? AND resolved_at IS NOT NULL",
               game, turn));
}

Blob load_report(Db& db, GameNumber game, Turn turn) {
  return require_stored(
      db.value<Blob>("SELECT report FROM turns WHERE game = ? AND turn = ?", game, turn));
}

std::map<Turn, Blob> load_standings(Db& db, GameNumber game, Turn first, Turn last) {
  return load_blobs<Turn>(
      db, "SELECT turn, standings FROM turns WHERE game = ? AND turn BETWEEN ? AND ?", game, first,
      last);
}

std::map<Turn, Blob> load_snapshots(Db& db, GameNumber game, Turn last) {
  return load_blobs<Turn>(
      db, "SELECT turn, snapshots FROM turns WHERE game = ? AND turn <= ? AND snapshots NOT NULL",
      game, last);
}

void save_orders(Db& db, GameNumber game, Turn turn, Seat seat, const StoredOrders& orders) {
  db.run(
      "INSERT INTO orders (game, turn, seat, revision, ready, covered, list) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
      "ON CONFLICT DO UPDATE SET revision = ?4, ready = ?5, covered = ?6, list = ?7",
      game, turn, seat, orders.submission.revision, orders.submission.ready, orders.covered,
      orders.list);
}

StoredOrders load_orders(Db& db, GameNumber game, Turn turn, Seat seat) {
  const auto read = [](Row& row) {
    StoredOrders orders;
    row.read(orders.submission.revision, orders.submission.ready, orders.covered, orders.list);
    orders.submission.saved = orders.list && !orders.covered;
    return orders;
  };
  return db
      .first(read,
             "SELECT revision, ready, covered, list FROM orders WHERE game = ? AND turn = ? AND "
             "seat = ?",
             game, turn, seat)
      .value_or(StoredOrders{});
}

std::map<Seat, Blob> load_lists(Db& db, GameNumber game, Turn turn) {
  return load_blobs<Seat>(
      db, "SELECT seat, list FROM orders WHERE game = ? AND turn = ? AND list NOT NULL", game,
      turn);
}

std::map<Seat, Revision> load_last_revisions(Db& db, GameNumber game) {
  const auto read = [](Row& row) { return std::pair{row.next<Seat>(), row.next<Revision>()}; };
  const auto rows =
      db.all(read, "SELECT seat, max(revision) FROM orders WHERE game = ? GROUP BY seat", game);
  return {rows.begin(), rows.end()};
}

void add_due_turns(Db& db, GameNumber game, Turn turn, const std::vector<DueTurn>& due) {
  for (const auto& [user, missed] : due) {
    db.run("INSERT INTO attendance VALUES (?, ?, ?, ?)", game, turn, user, missed);
  }
}

std::vector<DueTurn> load_due_turns_from(Db& db, GameNumber game, Turn turn) {
  return db.all([](Row& row) { return DueTurn{row.next<UserId>(), row.next<bool>()}; },
                "SELECT user, missed FROM attendance WHERE game = ? AND turn >= ?", game, turn);
}

std::int64_t count_bytes_through(Db& db, GameNumber game, Turn last) {
  return *db.value<std::int64_t>(
      "SELECT (SELECT total(length(position) + length(report) + length(standings)) FROM turns "
      "WHERE game = ?1 AND turn <= ?2) + "
      "(SELECT total(length(memory) + 50) FROM memories WHERE game = ?1 AND turn <= ?2) + "
      "(SELECT total(coalesce(length(list), 0) + 50) FROM orders WHERE game = ?1 AND turn < ?2) + "
      "(SELECT 200 * count(*) FROM truces WHERE game = ?1 AND first_turn < ?2)",
      game, last);
}

void copy_turns_through(Db& db, GameNumber from, GameNumber to, Turn last) {
  db.run("INSERT INTO turns (game, " TURN_COLUMNS ") SELECT ?2, " TURN_COLUMNS
         " FROM turns WHERE game = ?1 AND turn <= ?3",
         from, to, last);
  db.run(
      "INSERT INTO memories SELECT ?2, turn, seat, memory FROM memories "
      "WHERE game = ?1 AND turn <= ?3",
      from, to, last);
  db.run(
      "INSERT INTO orders SELECT ?2, turn, seat, 0, ready, covered, list FROM orders "
      "WHERE game = ?1 AND turn < ?3",
      from, to, last);
  db.run(
      "INSERT INTO truces SELECT ?2, id, proposer, partner, turns, state, offered_in, first_turn, "
      "last_turn, broken_in, proposer_attacked, partner_attacked FROM truces "
      "WHERE game = ?1 AND first_turn < ?3",
      from, to, last);
  db.run(
      "UPDATE game_maps SET start_secret_seed = "
      "(SELECT start_secret_seed FROM game_maps WHERE game = ?) WHERE game = ?",
      from, to);
}

void erase_turns_from(Db& db, GameNumber game, Turn turn) {
  db.run("DELETE FROM attendance WHERE game = ? AND turn >= ?", game, turn);
  db.run("DELETE FROM own_turns WHERE game = ? AND turn >= ?", game, turn);
  db.run("DELETE FROM turns WHERE game = ? AND turn >= ?", game, turn);
  db.run("DELETE FROM memories WHERE game = ? AND turn >= ?", game, turn);
  db.run("DELETE FROM orders WHERE game = ? AND turn >= ?", game, turn);
  db.run("DELETE FROM truces WHERE game = ? AND (first_turn IS NULL OR first_turn >= ?)", game,
         turn);
  db.run(
      "UPDATE truces SET broken_in = NULL, proposer_attacked = NULL, partner_attacked = NULL "
      "WHERE game = ? AND broken_in >= ?",
      game, turn);
  db.run("UPDATE notes SET seen_turn = min(seen_turn, ?) WHERE game = ?", turn, game);
}

}  // namespace hexmarch::server::store
