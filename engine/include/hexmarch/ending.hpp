#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "hexmarch/position.hpp"

namespace hexmarch {

struct Standing {
  int place = 0;
  Seat seat;
  int hexes = 0;
  int supply = 0;
  int armies = 0;
  std::optional<Turn> out_on;
  bool operator==(const Standing&) const = default;

  static void members(auto& it, auto each) {
    each("place", it.place);
    each("seat", it.seat);
    each("hexes", it.hexes);
    each("supply", it.supply);
    each("armies", it.armies);
    each("out_on", it.out_on);
  }
};

enum class Ending : std::uint8_t {
  last_standing,
  conquest,
  turn_limit,
  stalemate,
  draw,
  abandoned,
  agreed,  ///< All voted to end on the standings.
  held,    ///< This and the next are for a game without war, which all win or lose together.
  fallen
};

inline constexpr std::array<std::string_view, 9> ending_names{
    "last_standing", "conquest", "turn_limit", "stalemate", "draw",
    "abandoned",     "agreed",   "held",       "fallen"};
constexpr const auto& names_of(Ending /*any*/) { return ending_names; }

struct Result {
  Ending reason = Ending::last_standing;
  std::vector<Seat> winners;
  std::vector<Standing> standings;
  bool operator==(const Result&) const = default;

  static void members(auto& it, auto each) {
    each("reason", it.reason);
    each("winners", it.winners);
    each("standings", it.standings);
  }
};

/// Players still in by supply, then the others by how late they went out. Equals share a place,
/// and so do teammates, who are ranked as if they were one player.
inline std::vector<Standing> standings_of(const Map& map, const Ruleset& rules,
                                          const Position& position) {
  BySeat<Standing> totals;
  for (const Hex hex : map.land()) {
    Standing& total = totals[position.owners[hex]];
    ++total.hexes;
    total.supply += rules.supply[map.terrain(hex)];
    total.armies += position.armies[hex];
  }
  for (const auto& [hex, amount] : position.added_supply)
    totals[position.owners[hex]].supply += amount;

  std::vector<Standing> standings;
  for (const Career& career : position.careers) {
    Standing& standing = standings.emplace_back(totals[career.seat]);
    standing.seat = career.seat;
    standing.out_on = career.out_on;
  }

  BySeat<std::pair<int, Turn>> team_merit;
  for (const Standing& standing : standings) {
    auto& [supply, out_on] = team_merit[rules.team_of(standing.seat)];
    supply += standing.supply;
    out_on = supply > 0 ? Turn{} : std::max(out_on, standing.out_on.value_or(Turn{}));
  }
  const auto merit = [&](const Standing& one) { return team_merit[rules.team_of(one.seat)]; };
  for (Standing& standing : standings) {
    const auto is_ahead = [&](const Standing& other) { return merit(other) > merit(standing); };
    standing.place = 1 + static_cast<int>(std::ranges::count_if(standings, is_ahead));
  }
  std::ranges::stable_sort(standings, {}, &Standing::place);
  return standings;
}

namespace detail {

inline std::vector<Seat> with_teammates(const Ruleset& rules, const Position& position,
                                        const std::vector<Seat>& seats) {
  std::vector<Seat> all;
  for (const Career& career : position.careers) {
    const auto is_ally = [&](Seat seat) { return rules.allied(seat, career.seat); };
    if (std::ranges::any_of(seats, is_ally)) all.push_back(career.seat);
  }
  return all;
}

}  // namespace detail

/// Whether these seats have no rival among them.
inline bool are_one_side(const Ruleset& rules, const std::vector<Seat>& seats) {
  return std::ranges::all_of(seats, [&](Seat seat) { return rules.allied(seat, seats.front()); });
}

/// Throws InvalidInput unless the teams suit a game of so many seats.
inline void check_teams(const Ruleset& rules, int seat_count) {
  if (!rules.has_war) return;
  for (const auto& team : rules.teams) {
    if (std::ranges::max(team).number > seat_count)
      throw InvalidInput(Text("server.rules.teamSeatMissing"));
  }
  std::vector<Seat> seats;
  for (Seat seat{1}; seat.number <= seat_count; ++seat.number) seats.push_back(seat);
  if (are_one_side(rules, seats)) throw InvalidInput(Text("server.rules.oneSideOnly"));
}

/// The fewest hexes that win by conquest.
inline int hexes_to_win(const Map& map, const Ruleset& rules) {
  return ((static_cast<int>(map.land().size()) * rules.conquest_percent) + 99) / 100;
}

/// Ends the game in favour of whoever is first in the standings. Without war, only `held` is a win.
inline Result end_on_standings(const Map& map, const Ruleset& rules, const Position& position,
                               Ending reason) {
  Result result{reason, {}, standings_of(map, rules, position)};
  if (!rules.has_war && reason != Ending::held) return result;
  for (const Standing& standing : result.standings) {
    if (standing.place == 1 || !rules.has_war) result.winners.push_back(standing.seat);
  }
  return result;
}

inline Result end_in_draw(const Map& map, const Ruleset& rules, const Position& position) {
  return {Ending::draw, detail::with_teammates(rules, position, seats_still_in(position)),
          standings_of(map, rules, position)};
}

/// Whether an ending stands even when the players chose another in the same turn.
inline bool outranks_choice(Ending ending) {
  return ending == Ending::last_standing || ending == Ending::conquest || ending == Ending::held ||
         ending == Ending::fallen;
}

inline bool computer_agrees_to_draw(const Standing& standing) { return standing.place != 1; }

/// How many more turns may pass with no player beating its record of hexes.
inline std::optional<int> turns_to_stalemate(const Ruleset& rules, const Position& position) {
  if (rules.stalemate_turns == 0 || !rules.has_war) return std::nullopt;
  return std::max(0, rules.stalemate_turns - position.turns_without_record);
}

}  // namespace hexmarch
