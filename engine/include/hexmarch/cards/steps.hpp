#pragma once

#include <algorithm>
#include <vector>

#include "hexmarch/cards/draft.hpp"
#include "hexmarch/cards/start.hpp"
#include "hexmarch/sight.hpp"

namespace hexmarch::cards {

namespace detail {

inline void take_from_hands(Resolving<Cards>& turn) {
  for (const auto& [seat, orders] : turn.orders) {
    const auto& play = std::get<Cards::Play>(orders.front());
    Holder& holder = *std::ranges::find(turn.state.seats, seat, &Holder::seat);
    holder.hand.erase(std::ranges::find(holder.hand, play.card));
    holder.used.push_back(play.card);
    turn.state.in_play.push_back({place(seat, play, turn.position.turn, holder.ranks)});
  }
}

inline std::vector<Advance> advances_in(const Resolving<Cards>& turn) {
  std::vector<Advance> advances;
  for (const auto& [seat, list] : turn.all_orders.lists) {
    if (!turn.all_orders.resignations.contains(seat))
      add_advances(turn.map.grid(), turn.position.owners, seat, list, advances);
  }
  return advances;
}

inline void tell_of(Resolving<Cards>& turn, const Table::Entry& entry) {
  const Placed& placed = *entry.placed;
  const bool is_new = placed.turn == turn.position.turn;
  if (!is_new && !entry.springs) return;

  Witnesses witnesses;
  for (const Holder& holder : turn.state.seats) {
    if (turn.classic_rules.allied(holder.seat, placed.seat)) witnesses.seats.push_back(holder.seat);
  }
  if (is_new && entry.card->has(Trigger::trap)) {
    turn.tell({.all = true}, {EventKind::laid, placed.seat});
  } else if (turn.classic_rules.fog) {
    witnesses.hexes = whole_shape_of(turn.map.grid(), *entry.card, placed);
  } else {
    witnesses.all = true;
  }
  if (is_new) turn.tell(witnesses, {EventKind::played, placed.seat, placed});
  if (entry.springs) turn.tell(witnesses, {EventKind::sprung, placed.seat, placed});
}

/// A card stays shown to a team that loses sight of it.
inline void note_who_sees(Resolving<Cards>& turn, const Content& content) {
  for (InPlay& placed : turn.state.in_play) {
    const Card& card = *content.find(placed.card);
    if (card.has(Trigger::trap) && !placed.sprung) continue;
    const std::vector<Hex> hexes = whole_shape_of(turn.map.grid(), card, placed);
    for (const Seat team : teams_that_see(turn.map, turn.classic_rules, turn.position, hexes)) {
      if (std::ranges::count(placed.seen_by, team) == 0) placed.seen_by.push_back(team);
    }
  }
}

inline void play_cards(Resolving<Cards>& turn, const Content& content) {
  take_from_hands(turn);
  Table table(turn.map.grid(), turn.classic_rules, content, turn.position.turn);
  for (Placed& placed : turn.state.in_play) table.add(placed);
  table.play(advances_in(turn));
  for (const Table::Entry& entry : table.entries()) tell_of(turn, entry);
  for (Effect& effect : table.effects()) turn.add(std::move(effect));
  if (turn.classic_rules.fog) note_who_sees(turn, content);
}

inline void clear_and_draw(Resolving<Cards>& turn, const Content& content) {
  const std::vector<Seat> still_in = seats_still_in(turn.position);
  const auto is_out = [&](const auto& one) { return std::ranges::count(still_in, one.seat) == 0; };
  std::erase_if(turn.state.seats, is_out);
  std::erase_if(turn.state.in_play, [&](const Placed& placed) {
    const Card& card = *content.find(placed.card);
    // A trap is kept for all its time, as rivals may not know that it is spent.
    const int last =
        card.has(Trigger::trap) ? placed.turn.number + trap_waits : last_turn_of(card, placed);
    return is_out(placed) || last < turn.position.turn.number;
  });
  for (Holder& holder : turn.state.seats) {
    Dice dice = turn.secret_dice(holder.seat);
    refill(holder, dice);
  }
}

}  // namespace detail

inline void step(Cards, Phase phase, Resolving<Cards>& turn) {
  const Content& content = content_of(turn.rules.version);
  if (phase == Phase::before_moves) detail::play_cards(turn, content);
  if (phase == Phase::next_turn_opens) detail::clear_and_draw(turn, content);
}

}  // namespace hexmarch::cards
