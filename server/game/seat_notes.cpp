#include "game/seat_notes.hpp"

#include "base/refusal.hpp"
#include "store/notes.hpp"

namespace hexmarch::server {
namespace {

VisibleNotes load_visible_notes(Db& db, const Game& game, Seat seat) {
  VisibleNotes notes{store::load_notes(db, game.setup->number, seat)};
  for (const Seat mate : game.side_of(seat)) {
    if (mate != seat) notes.team_pins[mate] = store::load_notes(db, game.setup->number, mate).pins;
  }
  return notes;
}

}  // namespace

Task<VisibleNotes> SeatNotes::read(GameRef game, Seat seat) {
  co_return co_await store_.read([&](Db& db) { return load_visible_notes(db, *game, seat); });
}

Task<VisibleNotes> SeatNotes::save(GameRef game, const Notes& written,
                                   std::optional<Revision> replaces) {
  co_return co_await store_.write([&](Db& db) {
    const Notes old = store::load_notes(db, game->setup->number, written.seat);
    if (replaces.value_or(old.revision) != old.revision) {
      throw Refusal(HttpStatus::stale, "stale_revision", Text("server.games.staleNotes"));
    }
    store::save_notes(db, game->setup->number,
                      {written.seat, old.revision + 1, old.seen_turn, written.pins, written.text});
    VisibleNotes saved = load_visible_notes(db, *game, written.seat);
    saved.pins_changed = old.pins != written.pins;
    return saved;
  });
}

Task<> SeatNotes::mark_seen(GameRef game, Seat seat, Turn turn) {
  co_return co_await store_.write([&](Db& db) {
    Notes notes = store::load_notes(db, game->setup->number, seat);
    notes.seen_turn = std::max(notes.seen_turn, turn);
    store::save_notes(db, game->setup->number, notes);
  });
}

}  // namespace hexmarch::server
