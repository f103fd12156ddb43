#pragma once

#include <map>
#include <memory>
#include <vector>

#include "game/game.hpp"
#include "hexmarch/fog.hpp"
#include "hexmarch/odds.hpp"
#include "store/turns.hpp"

// The truth of a turn. It stays inside this folder; all others get a Sight.
namespace hexmarch::server {

using MapRef = std::shared_ptr<const Map>;

struct Board {
  MapRef map;
  Position position;
  std::map<Seat, Memory> memories;  ///< Under fog.
  std::map<Seat, View> views;       ///< `nobody`'s, and under fog each account's.

  [[nodiscard]] const View& view_for(Seat seat) const {
    return views.at(views.contains(seat) ? seat : nobody);
  }

  /// An estimate, from above.
  [[nodiscard]] std::size_t bytes() const;
};

using BoardRef = std::shared_ptr<const Board>;

/// Works out the views of the given seats.
BoardRef make_board(const Game& game, MapRef map, Position position,
                    std::map<Seat, Memory> memories, const std::vector<Seat>& viewers);

MapRef unpack_map(const Blob& terrain);

/// Made once for all games with the same numbers. Safe on any thread.
std::shared_ptr<const OddsTable> odds_for(const Ruleset& rules);

}  // namespace hexmarch::server
