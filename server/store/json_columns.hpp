#pragma once

#include <optional>
#include <string>

#include "hexmarch/json/values.hpp"
#include "store/sqlite.hpp"

// Values with a list of members, in columns that hold JSON.
namespace hexmarch::server::store {

template <class Value>
std::string to_json_column(const Value& value) {
  return write_value(value).dump();
}

template <class Value>
std::optional<std::string> to_json_column(const std::optional<Value>& value) {
  return value ? std::optional(to_json_column(*value)) : std::nullopt;
}

/// A null column leaves the value as it is.
template <class Value>
void read_json_column(Row& row, Value& value) {
  const auto text = row.next<std::optional<std::string>>();
  if (!text) return;
  const Json document = Json::parse(*text);
  read_into(Reader(document), value, IfMissing::keep_default);
}

}  // namespace hexmarch::server::store
