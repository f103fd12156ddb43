#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "hexmarch/entry.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/view.hpp"

// Help with a list that a player is writing. Each function returns a whole, legal list.
namespace hexmarch {

/// Whatever is legal of a list. Where a sum is broken, earlier orders win.
HEXMARCH_ENTRY OrderList legal_part(const Situation& at, std::span<const Order> orders);

/// Changes a list so that no single loss can starve a block; with `only`, just that hex's block.
HEXMARCH_ENTRY OrderList make_safe(const Situation& at, std::span<const Order> orders,
                                   std::optional<Hex> only = std::nullopt);

/// Adds marches onto all the unguarded free land that the seat's blocks can safely afford, the
/// richest first; with `only`, just from that hex's block.
HEXMARCH_ENTRY OrderList expand(const Situation& at, std::span<const Order> orders,
                                std::optional<Hex> only = std::nullopt);

/// A list for a player who gave none. Each hex next to a rival gets the armies that it feeds, so
/// that its fall costs the block no margin, and each lane from a rival gets a guard. No army leaves
/// the seat's land.
HEXMARCH_ENTRY OrderList defend(const Situation& at);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/advice.hpp"
#endif
