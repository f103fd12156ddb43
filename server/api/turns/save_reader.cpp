#include "api/turns/save_reader.hpp"

#include <simdjson.h>

#include <limits>

namespace hexmarch::server {
namespace {

namespace dom = simdjson::dom;

using Found = simdjson::simdjson_result<dom::element>;

template <class From, class Value>
bool is_read(const From& from, Value& value) {
  return from.get(value) == simdjson::SUCCESS;
}

// Each of these returns false at anything unusual.

bool read_plain(const Found& from, int& number) {
  std::uint64_t whole = 0;
  if (!is_read(from, whole) || whole > std::numeric_limits<int>::max()) return false;
  number = static_cast<int>(whole);
  return true;
}

bool read_plain(const Found& from, Coord& hex) {
  dom::array pair;
  return is_read(from, pair) && pair.size() == 2 && read_plain(pair.at(0), hex.column) &&
         read_plain(pair.at(1), hex.row);
}

/// With all that it needs and no more members than that, it has none unknown and none twice.
template <class Kind>
bool read_plain(const dom::object& members, Kind& order) {
  bool is_plain = true;
  std::size_t count = 1;  // Its type.
  Kind::members(order, [&](const char* name, auto& member) {
    is_plain = is_plain && read_plain(members[name], member);
    ++count;
  });
  return is_plain && members.size() == count;
}

/// Only classic orders are read here.
bool read_plain(const dom::element& from, Order& order) {
  dom::object members;
  std::string_view type;
  if (!is_read(from, members) || !is_read(members["type"], type)) return false;
  bool is_plain = false;
  for_each_kind<ClassicOrder>([&]<class Kind>(const Kind& /*empty*/) {
    if (type == Kind::type) is_plain = read_plain(members, order.emplace<Kind>());
  });
  return is_plain;
}

}  // namespace

std::optional<SubmittedList> read_plain_save(std::string_view body) {
  dom::parser parser;
  dom::object members;
  dom::array orders;
  SubmittedList list;
  if (!is_read(parser.parse(body.data(), body.size()), members)) return {};
  const std::size_t expected = is_read(members["ready"], list.ready) ? 2 : 1;
  if (members.size() != expected || !is_read(members["orders"], orders)) return {};
  if (orders.size() > max_orders) return {};

  list.orders.reserve(orders.size());
  for (const dom::element order : orders) {
    if (!read_plain(order, list.orders.emplace_back())) return {};
  }
  return list;
}

}  // namespace hexmarch::server
