#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "hexmarch/cards/shapes.hpp"
#include "hexmarch/cards/types.hpp"

// Checking what a game is started from, and dealing.
namespace hexmarch::cards {

namespace detail {

using hexmarch::detail::require_between;

inline const Card& require_card(const Content& content, std::string_view id) {
  if (const Card* const card = content.find(id)) return *card;
  throw InvalidInput(unknown_card(id));
}

inline void validate_ranks(const Content& content, const std::vector<Rank>& ranks) {
  require_between("ranks", static_cast<int>(ranks.size()), 0,
                  static_cast<int>(content.cards.size()));
  for (const auto& [id, rank] : ranks) {
    require_card(content, id);
    require_between("rank", rank, 1, top_rank);
  }
}

inline void validate_holder(const Content& content, const Holder& holder) {
  const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
  require_between("seat", holder.seat.number, 1, max_seats);
  require_between("hand", count(holder.hand), 0, hand_size);
  for (const auto* const list : {&holder.hand, &holder.pile, &holder.used}) {
    require_between("cards", count(*list), 0, deck_size);
    for (const std::string& id : *list) require_card(content, id);
  }
  validate_ranks(content, holder.ranks);
}

inline void validate_placed(const Grid& grid, const Content& content, const Placed& placed) {
  const Card& card = require_card(content, placed.card);
  require_between("seat", placed.seat.number, 1, max_seats);
  require_between("turn", placed.turn.number, 1, 1'000'000);
  require_between("rank", placed.rank, 1, top_rank);
  for (const Coord place : placed.dispelled) std::ignore = grid.at(place);
  if (!direction_of(grid, grid.at(placed.hex), placed.toward) && card.shape == Shape::ray) {
    throw InvalidInput(Text("server.cards.needsToward",
                            {{"card", name_of(card)}, {"hex", to_string(placed.hex)}}));
  }
}

}  // namespace detail

inline void validate(Cards, const Cards::Rules& /*rules*/) {}

inline void validate(Cards, const Cards::Rules& rules, const Cards::Setup& setup) {
  if (!setup.deck.empty()) require_playable(content_of(rules.version), setup.deck);
  if (rules.decks == Decks::open && !setup.ranks.empty())
    throw InvalidInput(Text("server.cards.noRanks"));
  detail::validate_ranks(content_of(rules.version), setup.ranks);
}

inline void validate(Cards, const Map& map, const Position& /*position*/, const Cards::Rules& rules,
                     const Cards::State& state) {
  const Content& content = content_of(rules.version);
  for (std::set<Seat> seats; const Holder& holder : state.seats) {
    detail::validate_holder(content, holder);
    if (!seats.insert(holder.seat).second)
      throw InvalidInput(Text("server.cards.seatTwice", {{"seat", holder.seat}}));
  }
  detail::require_between("in_play", static_cast<int>(state.in_play.size()), 0, 10 * max_seats);
  for (const InPlay& placed : state.in_play) detail::validate_placed(map.grid(), content, placed);
}

/// For simulations, the styles are the ready decks, and `rank2` to `rank5`.
inline bool adopt_style(Cards, const Cards::Rules& rules, std::string_view style,
                        Cards::Setup& setup) {
  const Content& content = content_of(rules.version);
  for (const ReadyDeck& ready : content.decks) {
    if (style != ready.id) continue;
    setup.deck = ready.cards;
    return true;
  }
  for (int rank = 2; rank <= top_rank; ++rank) {
    if (style != "rank" + std::to_string(rank)) continue;
    for (const Card& card : content.cards) setup.ranks.push_back({card.id, rank});
    return true;
  }
  return false;
}

inline void refill(Holder& holder, Dice& dice) {
  while (std::ssize(holder.hand) < hand_size) {
    if (holder.pile.empty()) std::swap(holder.pile, holder.used);
    if (holder.pile.empty()) return;
    if (!std::ranges::is_sorted(holder.pile)) std::ranges::sort(holder.pile);
    const auto drawn = holder.pile.begin() + dice.roll(static_cast<int>(holder.pile.size()));
    holder.hand.push_back(std::move(*drawn));
    holder.pile.erase(drawn);
  }
}

inline Cards::State start(Cards, const Starting<Cards>& game) {
  const std::vector<ReadyDeck>& ready = content_of(game.rules.version).decks;
  Cards::State state;
  for (const Seat seat : seats_still_in(game.position)) {
    auto [deck, ranks] = game.setup_of(seat);
    Dice dice = game.secret_dice(seat);
    if (deck.empty()) deck = ready[dice.next() % ready.size()].cards;
    Holder& holder = state.seats.emplace_back(Holder{.seat = seat, .ranks = std::move(ranks)});
    for (const auto& [card, copies] : deck)
      holder.pile.insert(holder.pile.end(), static_cast<std::size_t>(copies), card);
    refill(holder, dice);
  }
  return state;
}

}  // namespace hexmarch::cards
