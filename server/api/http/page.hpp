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

/// For items that have the store's `number`, which `numbered_cursor_of` reads back.
template <class Item, class Write>
Json write_numbered_page(const char* name, std::vector<Item> items, int fetch_limit, Write write) {
  const auto cursor_of = [](const Item& last) { return std::to_string(last.number); };
  return write_page(name, std::move(items), fetch_limit, write, cursor_of);
}

/// For lists in an order that shifts, whose cursor is how many items have gone before.
inline std::int64_t items_before_page(const Call& call) {
  return call.query_number("cursor", 1, 100'000).value_or(0);
}

template <class Item, class Write>
Json write_counted_page(const char* name, std::vector<Item> items, std::int64_t before,
                        int fetch_limit, Write write) {
  const auto cursor_of = [&](const Item& /*last*/) {
    return std::to_string(before + fetch_limit - 1);
  };
  return write_page(name, std::move(items), fetch_limit, write, cursor_of);
}

}  // namespace hexmarch::server
