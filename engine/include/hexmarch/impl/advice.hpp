#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "hexmarch/advice.hpp"
#include "hexmarch/bots/army_pool.hpp"
#include "hexmarch/bots/starvation_guard.hpp"
#include "hexmarch/check.hpp"
#include "hexmarch/expansions/calls.hpp"

namespace hexmarch {

namespace detail {

inline void take_free_land(ListBuilder& builder, const Block& block) {
  const Situation& at = builder.situation();
  ArmyPool pool(builder, block);
  for (const Hex hex : block.hexes) {
    pool.keep(hex, builder.deployed(hex));  // The player put these here on purpose.
    if (is_threatened(at, hex)) pool.keep(hex, at.supply(hex) - pool.assigned(hex));
  }

  std::vector<Hex> free = frontier_of(at, block);
  std::erase_if(free, [&](Hex hex) { return at.rival_owns(hex) || at.view.armies[hex] > 0; });
  std::ranges::stable_sort(free, std::greater{}, [&](Hex hex) { return at.supply(hex); });
  for (const Hex hex : free) {
    const int cost = at.toll(hex) + 1 - builder.arriving(hex);
    if (cost > 0 && cost <= pool.available()) pool.send(hex, cost);
  }
}

inline void garrison_border(ListBuilder& builder, const Block& block) {
  const Situation& at = builder.situation();
  std::vector<std::pair<Hex, int>> posts;
  for (const Hex hex : block.hexes) {
    if (at.borders_rival(hex)) {
      posts.emplace_back(hex, at.supply(hex));
    } else if (at.has_lane_from_rival(hex)) {
      posts.emplace_back(hex, 1);  // One guard shuts a lane.
    }
  }
  std::ranges::stable_sort(posts, std::greater{}, &std::pair<Hex, int>::second);

  ArmyPool pool(builder, block);
  for (const auto& [hex, armies] : posts) pool.keep(hex, armies);
  for (const auto& [hex, armies] : posts) pool.send(hex, armies - pool.assigned(hex));
}

/// The legal part of a list, as `change` leaves it.
template <class Change>
OrderList change_list(const Situation& at, std::span<const Order> orders, Change change) {
  Effects effects = effects_with(at, orders);
  OrderList paid_for;
  // Moves that are dropped for their cost must go before the change, which counts on all that stay.
  if (effects.fuel) {
    orders = paid_for = drop_refused(at, ListBuilder(at.with(effects), orders).orders());
    effects = effects_with(at, orders);
  }
  ListBuilder builder(at.with(effects), orders);
  change(builder);
  return drop_refused(at, builder.orders());
}

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY OrderList legal_part(const Situation& at, std::span<const Order> orders) {
  return detail::change_list(at, orders, [](detail::ListBuilder& /*unchanged*/) {});
}

HEXMARCH_ENTRY OrderList make_safe(const Situation& at, std::span<const Order> orders,
                                   std::optional<Hex> only) {
  return detail::change_list(at, orders, [&](detail::ListBuilder& builder) {
    detail::StarvationGuard(builder, only).cover_and_run();
  });
}

HEXMARCH_ENTRY OrderList expand(const Situation& at, std::span<const Order> orders,
                                std::optional<Hex> only) {
  return detail::change_list(at, orders, [&](detail::ListBuilder& builder) {
    for (const Block& block : at.view.blocks.all()) {
      if (block.owner != at.seat || (only && !at.view.blocks.together(*only, block.name())))
        continue;
      detail::take_free_land(builder, block);
    }
    detail::StarvationGuard(builder, only).cover_and_run();
  });
}

HEXMARCH_ENTRY OrderList defend(const Situation& at) {
  detail::ListBuilder builder(at);
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner == at.seat) detail::garrison_border(builder, block);
  }
  detail::StarvationGuard(builder).run();
  builder.straighten();

  OrderList list = builder.orders();
  // The guard's last resort is to leave the seat's land.
  std::erase_if(list, [&](const Order& order) {
    const auto* move = std::get_if<Move>(&order);
    return move != nullptr && !at.owns(at.map.grid().at(move->to));
  });
  if (std::ssize(list) > max_orders) list.resize(max_orders);
  return legal_part(at, list);
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
