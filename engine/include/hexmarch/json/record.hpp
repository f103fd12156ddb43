#pragma once

#include <string>

#include "hexmarch/json/orders.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/record.hpp"

namespace hexmarch {

/// Format 2 adds expansions. A record without any is still written in format 1.
inline constexpr int record_format = 2;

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
  record.rules.version = from["rules_version"].integer();
  // A game that was cancelled before its start has drawn nothing.
  const bool needs_secret_seeds = has_secrets(record.rules) && !from["turns"].items().empty();
  if (needs_secret_seeds) record.start_secret_seed = read_seed(from["start_secret_seed"]);

  if (const auto setups = from.find("setups")) {
    read_by_seat(*setups, [&](Seat seat, const Reader& setup) {
      record.setups[seat] = read_setup(setup, record.rules);
    });
  }

  if (!record.rules.has_war) {
    record.seats = from["seats"].integer(record.rules.least_seats(), record.rules.most_seats());
    from["map"].blame([&] { validate_map_for_expansions(record.map, record.rules); });
  }
  const Reader start = from["start"];
  record.start = read_holdings(start, record.map.grid());
  start.blame([&] { starting_position(record.map, record.rules, record.start); });

  for (Turn turn{1}; const Reader& item : from["turns"].items()) {
    if (item["turn"].integer() != turn.number) {
      item["turn"].fail(Text("server.record.turnOutOfOrder", {{"turn", turn}}));
    }
    record.turns.push_back({read_turn_orders(item), read_seed(item["seed"]),
                            item["seed_hash"].text(), item["position_hash"].text()});
    if (needs_secret_seeds) {
      record.turns.back().secret_seed = read_seed(item["secret_seed"]);
      record.turns.back().secret_seed_hash = item["secret_seed_hash"].text();
    }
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
  Json json{{"turn", number.number},
            {"orders", std::move(lists)},
            {"resignations", write_value(turn.orders.resignations)},
            {"seed", to_hex(turn.seed.bytes)},
            {"seed_hash", turn.seed_hash},
            {"position_hash", turn.position_hash}};
  if (turn.secret_seed) {
    json["secret_seed"] = to_hex(turn.secret_seed->bytes);
    json["secret_seed_hash"] = turn.secret_seed_hash;
  }
  return json;
}

inline Json write_record(const Record& record) {
  Json turns = Json::array();
  for (Turn number{1}; const RecordedTurn& turn : record.turns) {
    turns.push_back(write_recorded_turn(number, turn));
    number = number.next();
  }
  Json json{{"format", record.rules.expansions.empty() ? 1 : record_format},
            {"rules_version", record.rules.version},
            {"rules", write_ruleset(record.rules)},
            {"map", write_map(record.map)},
            {"start", write_value(record.start, record.map.grid())},
            {"turns", std::move(turns)},
            {"result", write_value(record.result)}};
  if (!record.rules.has_war) json["seats"] = record.seats;
  if (record.start_secret_seed) json["start_secret_seed"] = to_hex(record.start_secret_seed->bytes);
  for (const auto& [seat, setup] : record.setups)
    json["setups"][std::to_string(seat.number)] = write_setup(setup);
  return json;
}

}  // namespace hexmarch
