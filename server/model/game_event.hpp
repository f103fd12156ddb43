#pragma once

#include <string>
#include <vector>

#include "hexmarch/types.hpp"

namespace hexmarch::server {

/// Something that happened in a game, for those who listen.
struct GameEvent {
  enum class Kind : std::uint8_t {
    turn,
    started,
    paused,
    resumed,
    forced,
    cancelled,
    finished,
    challenge,
    roll_call,
    stand_in,
    announcement,
    rolled_back,
    changed,
    notes,
    plans,
    truces,
    orders,
  };

  Kind kind = Kind::changed;
  std::vector<Seat> only;    ///< Empty if it is for all.
  std::string known_to_tab;  ///< The tab that caused it, which needs no telling.
};

/// The others reach only those who watch the game, and make no notice.
inline bool reaches_players_unasked(GameEvent::Kind kind) {
  using enum GameEvent::Kind;
  return kind != changed && kind != notes && kind != plans && kind != truces && kind != orders;
}

}  // namespace hexmarch::server
