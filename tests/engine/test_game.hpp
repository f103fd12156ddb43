#pragma once

#include <hexmarch/expansions/hooks.hpp>
#include <hexmarch/fog.hpp>
#include <hexmarch/odds.hpp>
#include <hexmarch/resolve.hpp>
#include <initializer_list>
#include <ostream>
#include <string>
#include <vector>

#include "catch.hpp"

namespace hexmarch::testing {

inline constexpr Seat red{1};
inline constexpr Seat blue{2};
inline constexpr Seat green{3};

struct Held {
  Seat owner;
  int armies = 0;
  bool operator==(const Held&) const = default;
};

inline std::ostream& operator<<(std::ostream& out, const Held& held) {
  return out << "seat " << held.owner.number << " with " << held.armies;
}

using Codes = std::vector<std::string>;
using Seats = std::vector<Seat>;

inline Seed seed_from(std::uint64_t number) {
  Seed seed;
  for (std::size_t at = 8; at-- > 0; number >>= 8U) {
    seed.bytes.at(at) = static_cast<std::uint8_t>(number);
  }
  return seed;
}

inline const OddsTable& classic_odds() {
  static const OddsTable table{Ruleset{}};
  return table;
}

/// A small game, drawn as rows and played by hand.
class TestGame {
 public:
  TestGame(std::initializer_list<std::string> rows)
      : map(Layout::odd_r, std::vector(rows)), position(starting_position(map, {}, {})) {}

  Map map;
  Ruleset rules;
  Position position;
  TurnOrders orders;
  Report report;
  std::optional<Result> result;
  Seed seed = seed_from(1);
  Seed secret_seed = seed_from(2);

  [[nodiscard]] Hex hex(Coord at) const { return map.grid().at(at); }

  void give(Seat seat, std::initializer_list<Coord> places) {
    for (const Coord place : places) position.owners[hex(place)] = seat;
    position = starting_position(map, rules, holdings_of(position));
  }

  /// Gives the hexes from `first` to `last` by index.
  void give_span(Seat seat, Coord first, Coord last) {
    for (Hex at = hex(first); at <= hex(last); ++at.index) give(seat, {map.grid().coord(at)});
  }

  void station(Coord at, int armies) { position.armies[hex(at)] = armies; }

  /// Every shot hits, so that a battle can be worked out by hand.
  void never_miss() { rules.chances = {100, 100, 100}; }

  /// Call it when the land has been given.
  template <class E>
  void start_with(const typename E::Rules& own = {}) {
    turn_on<E>(rules, own);
    start_expansions(map, rules, secret_seed, position);
  }

  void deploy(Seat seat, Coord at, int armies) {
    orders.lists[seat].emplace_back(Deploy{at, armies});
  }
  void move(Seat seat, Coord from, Coord to, int armies) {
    orders.lists[seat].emplace_back(Move{from, to, armies});
  }
  void scout(Seat seat, Coord from, Coord to) { orders.lists[seat].emplace_back(Scout{from, to}); }
  void resign(Seat seat) { orders.resignations.insert(seat); }

  void play() {
    const Outcome outcome =
        resolve(map, rules, position, std::exchange(orders, {}), seed, secret_seed);
    validate(map, rules, outcome.position);
    before_ = std::exchange(position, outcome.position);
    report = outcome.report;
    result = outcome.result;
    for (const Career& career : position.careers) {
      memories_[career.seat] =
          remember(map, rules, before_, position, report, career.seat, memories_[career.seat]);
    }
  }

  [[nodiscard]] Held at(Coord place) const {
    return {position.owners[hex(place)], position.armies[hex(place)]};
  }
  [[nodiscard]] int reinforcements(Coord place) const {
    return Blocks(map, rules, position).of(hex(place)).reinforcements();
  }
  [[nodiscard]] View view(Seat seat) const {
    return view_for(map, rules, position, seat, memories_[seat]);
  }
  [[nodiscard]] SeenReport seen_by(Seat seat) const {
    return report_for(map, rules, before_, position, report, seat);
  }

  /// Valid until the next call.
  Situation situation(Seat seat) {
    view_ = view(seat);
    return {map, rules, view_, seat};
  }

  /// The codes that a seat's list is refused with. The list is then dropped.
  Codes refusals(Seat seat) {
    Codes codes;
    for (const Problem& problem : check_orders(situation(seat), orders.lists[seat])) {
      codes.emplace_back(problem.code);
    }
    orders.lists.erase(seat);
    return codes;
  }

 private:
  Position before_;
  BySeat<Memory> memories_;
  View view_;
};

}  // namespace hexmarch::testing
