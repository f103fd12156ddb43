#pragma once

#include <vector>

#include "hexmarch/battle.hpp"
#include "hexmarch/position.hpp"

namespace hexmarch {

/// All of a seat's moves with the same `from` and `to`.
struct Column {
  Seat seat;
  Hex from;
  Hex to;
  int armies = 0;
  bool by_sea = false;
  bool operator==(const Column&) const = default;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("from", it.from);
    each("to", it.to);
    each("armies", it.armies);
    each("by_sea", it.by_sea);
  }
};

struct Capture {
  Hex hex;
  Seat seat;
  Seat previous_owner;
  bool operator==(const Capture&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("seat", it.seat);
    each("previous_owner", it.previous_owner);
  }
};

struct Calamity {
  Hex hex;  ///< The block's name.
  Seat seat;
  int lost = 0;
  int supply = 0;
  bool operator==(const Calamity&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("seat", it.seat);
    each("lost", it.lost);
    each("supply", it.supply);
  }
};

/// Armies that one seat gained or gave up on one hex.
struct Count {
  Hex hex;
  Seat seat;
  int armies = 0;
  bool operator==(const Count&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("seat", it.seat);
    each("armies", it.armies);
  }
};

/// What a scout saw when the turn was over.
struct Snapshot {
  Seat seat;
  Hex from;
  Hex to;
  std::vector<Sighting> hexes;
  bool operator==(const Snapshot&) const = default;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("from", it.from);
    each("to", it.to);
    each("hexes", it.hexes);
  }
};

/// All the shots that strikes fired at one side on one hex.
struct Strike {
  Hex hex;
  Seat seat;  ///< The side that was fired at.
  int shots = 0;
  int lost = 0;
  int stopped = 0;  ///< Further shots, which wards kept from being rolled.

  bool operator==(const Strike&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("seat", it.seat);
    each("shots", it.shots);
    each("lost", it.lost);
    each("stopped", it.stopped, Since{3});
  }
};

/// Who learns of an event before the game is over. By default nobody does.
struct Witnesses {
  bool all = false;
  std::vector<Seat> seats;
  std::vector<Hex> hexes;  ///< Whoever sees one of these.

  bool operator==(const Witnesses&) const = default;

  static void members(auto& it, auto each) {
    each("all", it.all);
    each("seats", it.seats);
    each("hexes", it.hexes);
  }
};

struct ExpansionEvent {
  std::string expansion;
  Witnesses witnesses;
  PlainValue values;

  bool operator==(const ExpansionEvent&) const = default;

  static void members(auto& it, auto each) {
    each("expansion", it.expansion);
    each("witnesses", it.witnesses);
    each("values", it.values);
  }
};

/// What happened in a turn. Each list is by hex index; `moves` by `from`, then `to`.
struct Report {
  std::vector<Count> deployments;
  std::vector<Column> moves;
  std::vector<Count> tolls;
  std::vector<Count> disbanded;  ///< Teammates' armies left over, under the seat that they helped.
  std::vector<Battle> battles;   ///< Border battles first.
  std::vector<Capture> captures;
  std::vector<Calamity> calamities;
  std::vector<Snapshot> snapshots;
  std::vector<Seat> resigned;
  std::vector<Seat> out;  ///< Those who went out in this turn, by defeat or by resigning.
  std::vector<Strike> strikes;
  std::vector<ExpansionEvent> events;  ///< In the order in which they happened.
  bool operator==(const Report&) const = default;

  static void members(auto& it, auto each) {
    each("deployments", it.deployments);
    each("moves", it.moves);
    each("tolls", it.tolls);
    each("disbanded", it.disbanded);
    each("battles", it.battles);
    each("captures", it.captures);
    each("calamities", it.calamities);
    each("snapshots", it.snapshots);
    each("resigned", it.resigned);
    each("out", it.out);
    each("strikes", it.strikes, Since{2});
    each("events", it.events, Since{2});
  }
};

}  // namespace hexmarch
