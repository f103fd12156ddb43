#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace hexmarch::detail {

/// Sorts, and leaves each item once.
template <class T>
void sort_unique(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Null if there is none.
template <class Item>
const Item* find_by_id(const std::vector<Item>& items, std::string_view id) {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found == items.end() ? nullptr : &*found;
}

}  // namespace hexmarch::detail
