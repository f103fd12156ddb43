#pragma once

#include <algorithm>

#include "hexmarch/cards/table.hpp"

namespace hexmarch::cards {

inline Cards::Seen view_for(Cards, const Looking<Cards>& looking) {
  const Situation& at = looking.at;
  const Grid& grid = at.map.grid();
  const Content& content = content_of(looking.rules.version);
  const auto own = std::ranges::find(looking.state.seats, at.seat, &Holder::seat);
  const bool plays = own != looking.state.seats.end();
  const auto has_seen = [&](const Card& card, const InPlay& placed) {
    if (card.has(Trigger::trap) && !placed.sprung) return false;
    if (!at.view.sight) return true;
    return (plays && std::ranges::count(placed.seen_by, at.rules.team_of(at.seat)) > 0) ||
           std::ranges::any_of(whole_shape_of(grid, card, placed),
                               [&](Hex hex) { return at.view.sees(hex); });
  };

  Cards::Seen seen;
  if (plays) seen = {own->hand, own->pile, own->used, own->ranks};
  for (const InPlay& placed : looking.state.in_play) {
    const Card& card = *content.find(placed.card);
    const int now = at.view.turn.number;
    if ((plays && at.rules.allied(at.seat, placed.seat)) || has_seen(card, placed)) {
      const int turns_left = last_turn_of(card, placed) - now + 1;
      const bool has_hexes = placed.dispelled.empty() || !shape_of(grid, card, placed).empty();
      if (turns_left > 0 && has_hexes) seen.in_play.push_back({placed, turns_left});
    } else if (card.has(Trigger::trap)) {
      seen.traps.push_back({placed.seat, placed.turn.number + trap_waits - now + 1});
    }
  }
  return seen;
}

}  // namespace hexmarch::cards
