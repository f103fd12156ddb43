#pragma once

#include "hexmarch/json/map.hpp"

namespace hexmarch {

namespace detail {

inline void read_if_set(const Reader& from, const char* name, int& value) {
  if (const auto member = from.find(name)) value = member->integer();
}

inline void read_if_set(const Reader& from, const char* name, ByTerrain& values) {
  const auto member = from.find(name);
  if (!member) return;
  member->allow_only({"open", "town", "city"});
  read_if_set(*member, "open", values.open);
  read_if_set(*member, "town", values.town);
  read_if_set(*member, "city", values.city);
}

inline Json write_by_terrain(const ByTerrain& values) {
  return {{"open", values.open}, {"town", values.town}, {"city", values.city}};
}

}  // namespace detail

/// Missing members mean the classic rules.
inline Ruleset read_ruleset(const Reader& from) {
  using detail::read_if_set;
  from.allow_only({"cap", "toll", "supply", "chances", "conquest_percent", "turn_limit",
                   "stalemate_turns", "fog", "scouts", "teams"});
  Ruleset rules;
  read_if_set(from, "cap", rules.cap);
  read_if_set(from, "toll", rules.toll);
  read_if_set(from, "supply", rules.supply);
  read_if_set(from, "conquest_percent", rules.conquest_percent);
  read_if_set(from, "stalemate_turns", rules.stalemate_turns);
  if (const auto limit = from.find("turn_limit")) rules.turn_limit = limit->integer();
  if (const auto chances = from.find("chances")) {
    chances->allow_only({"even", "two_to_one", "three_to_one"});
    read_if_set(*chances, "even", rules.chances.even);
    read_if_set(*chances, "two_to_one", rules.chances.two_to_one);
    read_if_set(*chances, "three_to_one", rules.chances.three_to_one);
  }
  rules.fog = from.flag("fog");
  if (const auto scouts = from.find("scouts")) {
    scouts->allow_only({"range", "radius", "per_turn"});
    read_if_set(*scouts, "range", rules.scouts.range);
    read_if_set(*scouts, "radius", rules.scouts.radius);
    read_if_set(*scouts, "per_turn", rules.scouts.per_turn);
  }
  if (const auto teams = from.find("teams")) {
    for (const Reader& team : teams->items(max_seats)) {
      auto& seats = rules.teams.emplace_back();
      for (const Reader& seat : team.items(max_seats)) seats.push_back(read_seat(seat));
    }
  }
  from.blame([&] { validate(rules); });
  return rules;
}

inline Json write_ruleset(const Ruleset& rules) {
  return {{"cap", rules.cap},
          {"toll", detail::write_by_terrain(rules.toll)},
          {"supply", detail::write_by_terrain(rules.supply)},
          {"chances",
           {{"even", rules.chances.even},
            {"two_to_one", rules.chances.two_to_one},
            {"three_to_one", rules.chances.three_to_one}}},
          {"conquest_percent", rules.conquest_percent},
          {"turn_limit", rules.turn_limit ? Json(*rules.turn_limit) : Json()},
          {"stalemate_turns", rules.stalemate_turns},
          {"fog", rules.fog},
          {"scouts",
           {{"range", rules.scouts.range},
            {"radius", rules.scouts.radius},
            {"per_turn", rules.scouts.per_turn}}},
          {"teams", write_each(rules.teams, write_seats<std::vector<Seat>>)}};
}

}  // namespace hexmarch
