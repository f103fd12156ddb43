#pragma once

#include <map>
#include <memory>
#include <vector>

#include "base/fair_workers.hpp"
#include "hexmarch/fog.hpp"
#include "hexmarch/odds.hpp"
#include "model/game.hpp"
#include "store/turns.hpp"

// A turn's whole position, with its secrets. It stays inside this folder; all others get a
// SeatView.
namespace hexmarch::server {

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

/// Calls `use` with any seat's situation, whose view lasts only as long as the call.
template <class Use>
auto with_situation(const Game& game, const TurnState& state, Seat seat, Use use) {
  const Ruleset& rules = game.setup->rules;
  if (!game.has_views_by_seat() || state.views.contains(seat))
    return use(Situation{*state.map, rules, state.view_for(seat), seat});
  const Memory memory = state.memories.contains(seat) ? state.memories.at(seat) : Memory{};
  const View view = view_for(*state.map, rules, state.position, seat, memory);
  return use(Situation{*state.map, rules, view, seat});
}

/// Works out the views of the given seats.
TurnStateRef make_turn_state(const Game& game, MapRef map, Position position,
                             std::map<Seat, Memory> memories, const std::vector<Seat>& viewers);

MapRef unpack_map(const Blob& terrain);

Task<MapRef> load_map_of(Store& store, const Lease& lease, GameRef game);
/// `map` is the game's, or null if it is not in memory.
Task<TurnStateRef> load_turn_state(Store& store, const Lease& lease, GameRef game, MapRef map,
                                   Turn turn, std::vector<Seat> viewers);

}  // namespace hexmarch::server
