#include "store/notes.hpp"

#include "store/codec.hpp"
#include "store/sqlite.hpp"

namespace hexmarch::server::store {

Notes load_notes(Db& db, GameNumber game, Seat seat) {
  const auto read = [&](Row& row) {
    Notes notes{.seat = seat};
    row.read(notes.revision, notes.seen_turn, notes.text);
    notes.pins = unpack<std::vector<Pin>>(row.next<Blob>());
    return notes;
  };
  return db
      .first(read, "SELECT revision, seen_turn, text, pins FROM notes WHERE game = ? AND seat = ?",
             game, seat)
      .value_or(Notes{.seat = seat});
}

void save_notes(Db& db, GameNumber game, const Notes& notes) {
  db.run(
      "INSERT OR REPLACE INTO notes (game, seat, revision, seen_turn, text, pins) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      game, notes.seat, notes.revision, notes.seen_turn, notes.text, pack(notes.pins));
}

}  // namespace hexmarch::server::store
