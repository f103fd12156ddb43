#pragma once

#include <array>
#include <span>
#include <string_view>

#include "hexmarch/blocks.hpp"
#include "hexmarch/ending.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/report.hpp"

namespace hexmarch {

inline Json write_block(const Grid& grid, const Block& block) {
  return {{"hex", write_hex(grid, block.name())},
          {"owner", block.owner.number},
          {"size", block.size()},
          {"supply", block.supply},
          {"armies", block.armies},
          {"reinforcements", block.reinforcements()}};
}

/// Calls `visit(name, list)` for each of a report's lists that JSON shows under its own name.
template <class Visit>
void for_each_list(const Report& report, Visit visit) {
  Report::members(report, [&]<class List>(const char* name, const List& list, Since since = {}) {
    if constexpr (!std::is_same_v<List, std::vector<ExpansionEvent>>) {
      if (!is_left_out(list, since)) visit(name, list);
    }
  });
}

/// An object with a member for each of the game's expansions, which holds its `events`.
inline Json write_expansion_events(const Ruleset& rules, const Report& report) {
  Json json = Json::object();
  for (const auto& [name, own] : rules.expansions) json[name]["events"] = Json::array();
  for (const ExpansionEvent& event : report.events)
    json[event.expansion]["events"].push_back(write_plain(event.values));
  return json;
}

inline Json write_report(const Grid& grid, const Ruleset& rules, const Report& report) {
  Json json = write_expansion_events(rules, report);
  for_each_list(report,
                [&](const char* name, const auto& list) { json[name] = write_value(list, grid); });
  return json;
}

inline Result read_result(const Reader& from) {
  Result result{static_cast<Ending>(from["reason"].choice(ending_names)), {}, {}};
  for (const Reader& seat : from["winners"].items()) result.winners.push_back(read_seat(seat));
  for (const Reader& item : from["standings"].items()) {
    const auto out_on = item.find("out_on");
    result.standings.push_back({item["place"].integer(), read_seat(item["seat"]),
                                item["hexes"].integer(), item["supply"].integer(),
                                item["armies"].integer(),
                                out_on ? std::optional(Turn{out_on->integer()}) : std::nullopt});
  }
  return result;
}

}  // namespace hexmarch
