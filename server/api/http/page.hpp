#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "api/http/call.hpp"
#include "hexmarch/json/map.hpp"

namespace hexmarch::server {

inline int page_size_of(const Call& call, int most) {
  return static_cast<int>(call.query_number("limit", 1, most).value_or(50));
}

/// How many items to fetch for a page: one more than `limit` asks, to show whether another follows.
inline int fetch_limit_of(const Call& call, int most) { return page_size_of(call, most) + 1; }

/// For lists that go by the store's numbers.
inline std::optional<std::int64_t> numbered_cursor_of(const Call& call) {
  return call.query_number("cursor", 1, std::numeric_limits<std::int64_t>::max());
}

/// The items under `name`, and in `next` the cursor of the page that follows.
template <class Item, class Write, class Cursor>
Json write_page(const char* name, std::vector<Item> items, int fetch_limit, Write write,
                Cursor cursor_of) {
  const bool more = std::ssize(items) == fetch_limit;
  if (more) items.pop_back();
  return {{name, write_each(items, write)},
          {"next", more ? Json(std::invoke(cursor_of, items.back())) : Json()}};
}

}  // namespace hexmarch::server
