#pragma once

#include "game/change.hpp"
#include "store/library.hpp"

namespace hexmarch::server {

/// Counts the games that are played to an end on each map of the library.
class LibraryPlays final : public ChangeRecorder {
 public:
  std::function<void()> record(Db& db, const Game& before, const Change& change) override {
    const Setup& setup = *change.game.setup;
    if (!setup.library_map || setup.origin) return nullptr;
    const int more = plays_in(change.game) - plays_in(before);
    if (more != 0) store::count_plays(db, *setup.library_map, more);
    return nullptr;
  }

 private:
  /// A game that is given up at once, or that only the computer plays, says nothing of its map.
  static int plays_in(const Game& game) {
    constexpr Turn first_counted_turn{5};
    const bool counts = game.result && game.turn > first_counted_turn &&
                        std::ranges::any_of(game.players, &Player::has_account);
    return counts ? 1 : 0;
  }
};

}  // namespace hexmarch::server
