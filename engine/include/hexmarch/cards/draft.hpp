#pragma once

#include <optional>
#include <vector>

#include "hexmarch/cards/table.hpp"
#include "hexmarch/detail/order_checks.hpp"

// Judging a seat's list, and what it would do.
namespace hexmarch::cards {

namespace detail {

using hexmarch::detail::Fault;

inline std::optional<Fault> check_play(const Drafting<Cards>& draft, const Cards::Play& play) {
  const Situation& at = draft.at;
  const Card* const card = content_of(draft.rules.version).find(play.card);
  if (card == nullptr) return Fault{"not_in_hand", unknown_card(play.card)};
  if (std::ranges::count(draft.seen.hand, play.card) == 0)
    return Fault{"not_in_hand", Text("server.cards.notInHand", {{"card", name_of(*card)}})};
  if (auto fault = hexmarch::detail::check_on_map(at, play.hex)) return fault;

  const Hex hex = at.map.grid().at(play.hex);
  if (card->shape != Shape::ray && play.toward)
    return Fault{"bad_toward", Text("server.cards.notARay", {{"card", name_of(*card)}})};
  if (card->shape == Shape::ray && !direction_of(at.map.grid(), hex, play.toward)) {
    return Fault{"bad_toward", Text("server.cards.needsToward",
                                    {{"card", name_of(*card)}, {"hex", to_string(play.hex)}})};
  }
  if (is_in_reach(at, card->reach, hex)) return std::nullopt;
  return Fault{"out_of_reach",
               Text("server.cards.outOfReach", {{"card", name_of(*card)},
                                                {"distance", distance_of(card->reach)},
                                                {"hex", to_string(play.hex)}})};
}

}  // namespace detail

inline Placed place(Seat seat, const Cards::Play& play, Turn turn, const std::vector<Rank>& ranks) {
  return {seat, play.card, play.hex, play.toward, turn, rank_in(ranks, play.card)};
}

inline std::optional<Placed> card_of(const Drafting<Cards>& draft) {
  if (draft.orders.empty()) return std::nullopt;
  return place(draft.at.seat, std::get<Cards::Play>(draft.orders.front().order), draft.at.view.turn,
               draft.seen.ranks);
}

inline void check(Cards, const Drafting<Cards>& draft, Problems& problems) {
  if (draft.orders.size() > 1) {
    const Text message("server.cards.oneATurn");
    for (const auto& one : draft.orders) problems.add(one.index, "too_many_cards", message);
  }
  // A longer list is refused already, and judging each of its cards would be slow.
  if (std::ssize(draft.orders) > hand_size) return;
  for (const auto& [index, order] : draft.orders) {
    if (const auto fault = detail::check_play(draft, std::get<Cards::Play>(order)))
      problems.add(index, fault->code, fault->message);
  }
}

/// Rivals' orders are unknown, so no trap springs, and no attack but the seat's own triggers a
/// card.
inline std::vector<Effect> foresee(Cards, const Drafting<Cards>& draft) {
  const Situation& at = draft.at;
  std::vector<Placed> cards(draft.seen.in_play.begin(), draft.seen.in_play.end());
  if (auto own = card_of(draft)) cards.push_back(std::move(*own));

  Table table(at.map.grid(), at.rules, content_of(draft.rules.version), at.view.turn);
  for (Placed& card : cards) {
    const bool is_trap = content_of(draft.rules.version).find(card.card)->has(Trigger::trap);
    if (!is_trap) table.add(card);
  }
  std::vector<Advance> advances;
  add_advances(at.map.grid(), at.view.owners, at.seat, draft.list, advances);
  table.play(std::move(advances));
  return table.effects();
}

inline Cards::Forecast forecast(Cards, const Drafting<Cards>& draft) {
  Cards::Forecast forecast;
  if (const auto own = card_of(draft)) {
    const Grid& grid = draft.at.map.grid();
    for (const Hex hex : shape_of(grid, *content_of(draft.rules.version).find(own->card), *own))
      forecast.hexes.push_back(grid.coord(hex));
  }
  return forecast;
}

}  // namespace hexmarch::cards
