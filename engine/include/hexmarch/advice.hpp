#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "hexmarch/detail/muster.hpp"
#include "hexmarch/detail/safety.hpp"

// Help with a list that a player is writing. Each function returns a whole, legal list.
namespace hexmarch {

/// Whatever is legal of a list. Where a sum is broken, earlier orders win.
inline OrderList legal_part(const Situation& at, std::span<const Order> orders) {
  return detail::Draft(at, orders).orders();
}

/// Changes a list so that no single loss can starve a block; with `only`, just that hex's block.
inline OrderList make_safe(const Situation& at, std::span<const Order> orders,
                           std::optional<Hex> only = std::nullopt) {
  detail::Draft draft(at, orders);
  detail::Safeguard(draft, only).cover_and_run();
  return draft.orders();
}

namespace detail {

inline void take_free_land(Draft& draft, const Block& block) {
  const Situation& at = draft.situation();
  Muster muster(draft, block);
  for (const Hex hex : block.hexes) {
    muster.keep(hex, draft.deployed(hex));  // The player put these here on purpose.
    if (is_threatened(at, hex)) muster.keep(hex, at.supply(hex) - muster.posted(hex));
  }

  std::vector<Hex> free = frontier_of(at, block);
  std::erase_if(free, [&](Hex hex) { return at.rival_owns(hex) || at.view.armies[hex] > 0; });
  std::ranges::stable_sort(free, std::greater{}, [&](Hex hex) { return at.supply(hex); });
  for (const Hex hex : free) {
    const int cost = at.toll(hex) + 1 - draft.arriving(hex);
    if (cost > 0 && cost <= muster.available()) muster.send(hex, cost);
  }
}

inline void garrison_border(Draft& draft, const Block& block) {
  const Situation& at = draft.situation();
  const auto is_rivals = [&](Hex hex) { return at.rival_owns(hex); };
  std::vector<std::pair<Hex, int>> posts;
  for (const Hex hex : block.hexes) {
    if (std::ranges::any_of(at.map.neighbours(hex), is_rivals)) {
      posts.emplace_back(hex, at.supply(hex));
    } else if (std::ranges::any_of(at.map.landings(hex), is_rivals)) {
      posts.emplace_back(hex, 1);  // One guard shuts a lane.
    }
  }
  std::ranges::stable_sort(posts, std::greater{}, &std::pair<Hex, int>::second);

  Muster muster(draft, block);
  for (const auto& [hex, armies] : posts) muster.keep(hex, armies);
  for (const auto& [hex, armies] : posts) muster.send(hex, armies - muster.posted(hex));
}

}  // namespace detail

/// Adds marches onto all the unguarded free land that the seat's blocks can safely afford, the
/// richest first; with `only`, just from that hex's block.
inline OrderList expand(const Situation& at, std::span<const Order> orders,
                        std::optional<Hex> only = std::nullopt) {
  detail::Draft draft(at, orders);
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner != at.seat || (only && !at.view.blocks.together(*only, block.name()))) continue;
    detail::take_free_land(draft, block);
  }
  detail::Safeguard(draft, only).cover_and_run();
  return draft.orders();
}

/// A list for a player who gave none. Each hex next to a rival gets the armies that it feeds, so
/// that its fall costs the block no margin, and each lane from a rival gets a guard. No army leaves
/// the seat's land.
inline OrderList defend(const Situation& at) {
  detail::Draft draft(at);
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner == at.seat) detail::garrison_border(draft, block);
  }
  detail::Safeguard(draft).run();
  draft.straighten();

  OrderList list = draft.orders();
  // The safeguard's last resort is to march abroad.
  std::erase_if(list, [&](const Order& order) {
    const auto* move = std::get_if<Move>(&order);
    return move != nullptr && !at.owns(at.map.grid().at(move->to));
  });
  if (std::ssize(list) > max_orders) list.resize(max_orders);
  return legal_part(at, list);
}

}  // namespace hexmarch
