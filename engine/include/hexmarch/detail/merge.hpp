#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <vector>

#include "hexmarch/report.hpp"

namespace hexmarch::detail {

// Closures, since a sort would call a function through a pointer.
inline constexpr auto route_of = [](const Column& column) {
  return std::pair(column.from, column.to);
};
inline constexpr auto place_of = [](const Count& count) {
  return std::pair(count.hex, count.seat);
};

/// Sorts by a key that is a pair, of which the first is a hex. That is a radix sort in two passes.
template <class T, class Key>
void sort_by_hex(std::vector<T>& items, Key key) {
  constexpr std::size_t radix = 512;
  static_assert(Grid::max_side <= radix);
  if (items.size() < radix) {
    std::ranges::sort(items, {}, key);
    return;
  }

  std::vector<T> sorted(items.size());
  for (const bool high : {false, true}) {
    const auto digit = [&](const T& item) {
      const auto index = static_cast<std::size_t>(key(item).first.index);
      return high ? index / radix : index % radix;
    };
    std::array<std::size_t, radix + 1> next{};
    for (const T& item : items) ++next[digit(item) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const T& item : items) sorted[next[digit(item)]++] = item;
    items.swap(sorted);
  }
  for (auto run = items.begin(); run != items.end();) {
    const auto is_later = [&](const T& item) { return key(item).first != key(*run).first; };
    const auto end = std::find_if(run + 1, items.end(), is_later);
    if (end - run > 1) std::ranges::sort(run, end, {}, key);
    run = end;
  }
}

/// Sorts by such a key, and adds up the armies of the items that share one.
template <class T, class Key>
void merge_by(std::vector<T>& items, Key key) {
  sort_by_hex(items, key);
  std::size_t merged = 0;
  for (const T& item : items) {
    if (merged > 0 && key(items[merged - 1]) == key(item)) {
      items[merged - 1].armies += item.armies;
    } else {
      items[merged++] = item;
    }
  }
  items.resize(merged);
}

}  // namespace hexmarch::detail
