#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/map.hpp"
#include "hexmarch/ruleset.hpp"

namespace hexmarch {

struct Holding {
  Hex hex;
  Seat owner;
  int armies = 0;
  bool operator==(const Holding&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("owner", it.owner);
    each("armies", it.armies);
  }
};

/// Whether what stands on a shore keeps a seat from landing there.
inline bool shuts_lane(const Holding& shore, Seat seat) {
  return shore.owner != nobody && shore.owner != seat && shore.armies > 0;
}

/// A hex as it was at the start of a turn.
struct Sighting {
  Hex hex;
  Seat owner;
  int armies = 0;
  bool starved = false;
  Turn turn;
  bool operator==(const Sighting&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("owner", it.owner);
    each("armies", it.armies);
    each("starved", it.starved);
    each("turn", it.turn);
  }
};

/// What the endings need to remember of one player.
struct Career {
  Seat seat;
  int record_hexes = 0;
  std::optional<Turn> out_on;  ///< The turn in which it lost its last hex, or resigned.
  bool operator==(const Career&) const = default;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("record_hexes", it.record_hexes);
    each("out_on", it.out_on);
  }
};

/// Supply that effects have added to a hex, for good.
struct AddedSupply {
  Hex hex;
  int amount = 0;

  bool operator==(const AddedSupply&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("amount", it.amount);
  }
};

/// `added` is by index.
inline int supply_of(const Map& map, const Ruleset& rules, std::span<const AddedSupply> added,
                     Hex hex) {
  const int usual = rules.supply[map.terrain(hex)];
  if (added.empty()) return usual;
  const auto more = std::ranges::lower_bound(added, hex, {}, &AddedSupply::hex);
  return more != added.end() && more->hex == hex ? usual + more->amount : usual;
}

/// A hex that an effect shows to a seat for one turn, under fog.
struct RevealedHex {
  Hex hex;
  Seat seat;

  auto operator<=>(const RevealedHex&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("seat", it.seat);
  }
};

/// What seats chose before the start, such as their decks. A seat need not have chosen.
using Setups = std::map<Seat, ByExpansion>;

/// Everything that changes in a game, at the start of a turn.
struct Position {
  Turn turn{1};
  ByHex<Seat> owners;
  ByHex<int> armies;
  std::vector<Hex> starved;     ///< By index.
  std::vector<Career> careers;  ///< By seat.
  int turns_without_record = 0;
  std::vector<AddedSupply> added_supply;  ///< By index.
  std::vector<RevealedHex> revealed;      ///< By index, then seat.
  ByExpansion expansions;                 ///< The state of each, with its secrets.

  bool operator==(const Position&) const = default;

  static void members(auto& it, auto each) {
    each("turn", it.turn);
    each("owners", it.owners);
    each("armies", it.armies);
    each("starved", it.starved);
    each("careers", it.careers);
    each("turns_without_record", it.turns_without_record);
    each("added_supply", it.added_supply, Since{2});
    each("revealed", it.revealed, Since{2});
    each("expansions", it.expansions, Since{2});
  }
};

inline Sighting look_at(const Position& position, Hex hex) {
  return {hex, position.owners[hex], position.armies[hex],
          std::ranges::binary_search(position.starved, hex), position.turn};
}

inline BySeat<int> count_hexes(const Position& position) {
  BySeat<int> hexes;
  for (const Seat owner : position.owners) ++hexes[owner];
  return hexes;
}

inline std::vector<Seat> seats_still_in(const Position& position) {
  std::vector<Seat> seats;
  for (const Career& career : position.careers) {
    if (!career.out_on) seats.push_back(career.seat);
  }
  return seats;
}

/// Each hex with an owner or armies, by index.
inline std::vector<Holding> holdings_of(const Position& position) {
  std::vector<Holding> holdings;
  for (Hex hex; hex.index < position.owners.size(); ++hex.index) {
    if (position.owners[hex] == nobody && position.armies[hex] == 0) continue;
    holdings.push_back({hex, position.owners[hex], position.armies[hex]});
  }
  return holdings;
}

/// Throws InvalidInput, naming the hex, unless the rules allow this position.
inline void validate(const Map& map, const Ruleset& rules, const Position& position) {
  const auto place = [&](Hex hex) { return to_string(map.grid().coord(hex)); };
  for (const auto& [hex, owner, armies] : holdings_of(position)) {
    if (!map.passable(hex))
      throw InvalidInput(Text("server.position.impassable", {{"hex", place(hex)}}));
    if (owner < nobody || owner.number > max_seats)
      throw InvalidInput(Text("server.position.badOwner", {{"hex", place(hex)}}));
    if (armies < 0 || armies > rules.cap) {
      throw InvalidInput(Text("server.position.badArmies",
                              {{"hex", place(hex)}, {"armies", armies}, {"cap", rules.cap}}));
    }
  }
  for (const Hex hex : position.starved) {
    if (position.owners[hex] == nobody)
      throw InvalidInput(Text("server.position.starvedWithoutOwner", {{"hex", place(hex)}}));
  }
}

/// The position on turn 1. The players are the seats that hold something.
inline Position starting_position(const Map& map, const Ruleset& rules,
                                  std::span<const Holding> holdings) {
  Position position;
  position.owners = ByHex<Seat>(map.size());
  position.armies = ByHex<int>(map.size());
  ByHex<char> listed(map.size());
  for (const auto& [hex, owner, armies] : holdings) {
    if (std::exchange(listed[hex], 1) != 0) {
      throw InvalidInput(
          Text("server.position.listedTwice", {{"hex", to_string(map.grid().coord(hex))}}));
    }
    position.owners[hex] = owner;
    position.armies[hex] = armies;
  }
  validate(map, rules, position);

  const BySeat<int> hexes = count_hexes(position);
  for (Seat seat{1}; seat.number <= max_seats; ++seat.number) {
    if (hexes[seat] > 0) position.careers.push_back({seat, hexes[seat], std::nullopt});
  }
  return position;
}

/// The same for any rules. A game without war has no holdings, and goes by its number of seats.
inline Position starting_position(const Map& map, const Ruleset& rules,
                                  std::span<const Holding> holdings, int seats) {
  if (rules.has_war) return starting_position(map, rules, holdings);
  detail::require_between("seats", seats, rules.least_seats(), rules.most_seats());
  Position position = starting_position(map, rules, {});
  for (Seat seat{1}; seat.number <= seats; ++seat.number)
    position.careers.push_back({seat, 0, std::nullopt});
  return position;
}

}  // namespace hexmarch
