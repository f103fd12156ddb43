#pragma once

#include <string>

#include "hexmarch/json/orders.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/record.hpp"

namespace hexmarch {

inline constexpr int record_format = 1;

namespace detail {

inline void require_version(const Reader& version, int newest) {
  if (version.integer() > newest) version.fail(Text("server.input.versionTooNew"));
  if (version.integer() < 1) version.fail(Text("server.input.versionTooLow"));
}

}  // namespace detail

/// Ignores members that it does not know, such as the players' names.
inline Record read_record(const Reader& from) {
  detail::require_version(from["format"], record_format);
  detail::require_version(from["rules_version"], rules_version);
  Record record{.map = read_map_file(from["map"]).map, .rules = read_ruleset(from["rules"])};
  const Reader start = from["start"];
  record.start = read_holdings(start, record.map.grid());
  start.blame([&] { starting_position(record.map, record.rules, record.start); });

  for (Turn turn{1}; const Reader& item : from["turns"].items()) {
    if (item["turn"].integer() != turn.number) {
      item["turn"].fail(Text("server.record.turnOutOfOrder", {{"turn", turn}}));
    }
    record.turns.push_back({read_turn_orders(item), read_seed(item["seed"]),
                            item["seed_hash"].text(), item["position_hash"].text()});
    turn = turn.next();
  }
  if (const auto result = from.find("result")) record.result = read_result(*result);
  return record;
}

inline Json write_recorded_turn(Turn number, const RecordedTurn& turn) {
  Json lists = Json::object();
  for (const auto& [seat, list] : turn.orders.lists) {
    lists[std::to_string(seat.number)] = write_order_list(list);
  }
  return {{"turn", number.number},
          {"orders", std::move(lists)},
          {"resignations", write_seats(turn.orders.resignations)},
          {"seed", to_hex(turn.seed.bytes)},
          {"seed_hash", turn.seed_hash},
          {"position_hash", turn.position_hash}};
}

inline Json write_record(const Record& record) {
  Json turns = Json::array();
  for (Turn number{1}; const RecordedTurn& turn : record.turns) {
    turns.push_back(write_recorded_turn(number, turn));
    number = number.next();
  }
  return {{"format", record_format},
          {"rules_version", rules_version},
          {"rules", write_ruleset(record.rules)},
          {"map", write_map(record.map)},
          {"start", write_holdings(record.map.grid(), record.start)},
          {"turns", std::move(turns)},
          {"result", record.result ? write_result(*record.result) : Json()}};
}

}  // namespace hexmarch
