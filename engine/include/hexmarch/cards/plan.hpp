#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <vector>

#include "hexmarch/cards/front.hpp"

namespace hexmarch::cards {

namespace detail {

/// How a skill looks for a place.
struct Search {
  std::size_t hexes = 0;  ///< Of the front, round which it tries each card.
  int noise_percent = 0;  ///< So that rivals cannot work out its choice.
};
inline constexpr std::array<Search, 4> search_by_skill{{{1, 90}, {8, 40}, {60, 10}, {60, 10}}};

inline std::vector<Hex> places_to_try(const Grid& grid, std::vector<Hex> front, std::size_t most,
                                      Dice& dice) {
  dice.shuffle(front);
  front.resize(std::min(front.size(), most));
  std::set<Hex> places;
  for (const Hex hex : front) {
    for (const Hex near : grid.within(hex, 1)) places.insert(near);
  }
  return {places.begin(), places.end()};
}

inline std::int64_t gain_on(const Situation& at, Front& front, const Card& card, int rank,
                            const std::vector<Hex>& hexes) {
  std::int64_t gain = 0;
  for (const Hex hex : hexes) {
    if (!at.truces.empty() && card.has(Kind::strike) && at.may_be_partners(hex)) return 0;
    gain += front.gain(card, rank, hex);
  }
  return gain;
}

struct Placing {
  Hex hex;
  int direction = 0;
  std::optional<Coord> toward;  ///< Of a ray.
};

inline std::vector<Placing> placings(const Situation& at, const Card& card,
                                     const std::vector<Hex>& places) {
  const Grid& grid = at.map.grid();
  std::vector<Placing> found;
  for (const Hex hex : places) {
    if (!is_in_reach(at, card.reach, hex)) continue;
    if (card.shape != Shape::ray) {
      found.push_back({hex});
      continue;
    }
    for (int direction = 0; direction < Grid::direction_count; ++direction) {
      if (const std::optional<Hex> next = grid.step(hex, direction))
        found.push_back({hex, direction, grid.coord(*next)});
    }
  }
  return found;
}

}  // namespace detail

/// The computer plays the card that does most for its list, if any does something.
inline std::vector<Cards::Order> plan(Cards, const Drafting<Cards>& draft, Planning planning) {
  if (!draft.orders.empty()) return {};
  const Situation& at = draft.at;
  const Grid& grid = at.map.grid();
  const auto [most, noise] = detail::search_by_skill.at(static_cast<std::size_t>(planning.skill));
  Front front(at, planning.odds, draft.list);
  const std::vector<Hex> places = detail::places_to_try(grid, front.hexes(), most, planning.dice);

  std::vector<Cards::Order> best;
  std::int64_t best_gain = 0;
  for (const std::string& id : std::set(draft.seen.hand.begin(), draft.seen.hand.end())) {
    const Card& card = *content_of(draft.rules.version).find(id);
    const int rank = rank_in(draft.seen.ranks, id);
    for (const auto& [hex, direction, toward] : detail::placings(at, card, places)) {
      const std::int64_t gain =
          detail::gain_on(at, front, card, rank, shape_at(grid, card.shape, hex, direction)) *
          (100 - noise + planning.dice.roll((2 * noise) + 1));
      if (gain <= best_gain) continue;
      best_gain = gain;
      best = {Cards::Play{id, grid.coord(hex), toward}};
    }
  }
  return best;
}

}  // namespace hexmarch::cards
