#pragma once

#include <map>

#include "base/task.hpp"
#include "model/notes.hpp"

namespace hexmarch::server {

class Store;

struct VisibleNotes {
  Notes own;
  std::map<Seat, std::vector<Pin>> team_pins;
  bool pins_changed = false;  ///< By the save that gave this.
};

/// What seats keep for themselves from day to day.
class SeatNotes {
 public:
  explicit SeatNotes(Store& store) : store_(store) {}

  Task<VisibleNotes> read(GameRef game, Seat seat);
  /// Replaces the text and pins of `written.seat`, unless they have a revision other than
  /// `replaces`.
  Task<VisibleNotes> save(GameRef game, const Notes& written, std::optional<Revision> replaces);
  Task<> mark_seen(GameRef game, Seat seat, Turn turn);

 private:
  Store& store_;
};

}  // namespace hexmarch::server
