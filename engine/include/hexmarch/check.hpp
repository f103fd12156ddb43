#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hexmarch/entry.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/problem.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch {

/// Why a seat's list must be refused, each code once. A legal list has no problems.
HEXMARCH_ENTRY std::vector<Problem> check_orders(const Situation& situation,
                                                 std::span<const Order> list);

namespace detail {

/// Few lists need their effects to be judged, so `find_effects` is called only for those.
HEXMARCH_ENTRY void check_classic_orders(const Situation& at, std::span<const Order> list,
                                         const std::function<Effects()>& find_effects,
                                         Problems& problems);

}  // namespace detail

/// Drops refused orders, the last first, until the list is legal. Classic games never need it.
HEXMARCH_ENTRY OrderList drop_refused(const Situation& situation, OrderList list);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/check.hpp"
#endif
