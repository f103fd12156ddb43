#pragma once

#include <map>
#include <memory>
#include <vector>

#include "hexmarch/fog.hpp"
#include "hexmarch/odds.hpp"
#include "model/game.hpp"
#include "store/turns.hpp"

// A turn's whole position, with its secrets. It stays inside this folder; all others get a
// SeatView.
namespace hexmarch::server {

using MapRef = std::shared_ptr<const Map>;

struct TurnState {
  MapRef map;
  Position position;
  std::map<Seat, Memory> memories;  ///< Under fog.
  std::map<Seat, View> views;       ///< `nobody`'s, and each account's if they differ.

  [[nodiscard]] const View& view_for(Seat seat) const {
    return views.at(views.contains(seat) ? seat : nobody);
  }

  /// An estimate, from above.
  [[nodiscard]] std::size_t bytes() const;
};

using TurnStateRef = std::shared_ptr<const TurnState>;

/// Works out the views of the given seats.
TurnStateRef make_turn_state(const Game& game, MapRef map, Position position,
                             std::map<Seat, Memory> memories, const std::vector<Seat>& viewers);

MapRef unpack_map(const Blob& terrain);

/// Made once for all games with the same numbers. Safe on any thread.
std::shared_ptr<const OddsTable> odds_for(const Ruleset& rules);

}  // namespace hexmarch::server
