#pragma once

#include <optional>
#include <string>

#include "hexmarch/json/values.hpp"
#include "store/sqlite.hpp"

// Columns that hold JSON.
namespace hexmarch::server::store {

template <class Value>
std::string to_json_column(const Value& value) {
  return write_value(value).dump();
}

template <class Value>
std::optional<std::string> to_json_column(const std::optional<Value>& value) {
  return value ? std::optional(to_json_column(*value)) : std::nullopt;
}

template <class Read>
auto read_stored_json(const std::string& text, Read read) {
  const Json document = Json::parse(text);
  return read(Reader(document));
}

/// A null column leaves the value as it is.
template <class Value>
void read_json_column(Row& row, Value& value) {
  if (const auto text = row.next<std::optional<std::string>>())
    value = read_stored_json(*text, read_with_defaults<Value>);
}

}  // namespace hexmarch::server::store
