#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/expansions/plain.hpp"
#include "hexmarch/resolve.hpp"

namespace hexmarch {

struct RecordedTurn {
  TurnOrders orders;
  Seed seed;
  std::string seed_hash;
  std::string position_hash;        ///< Of the position that the turn led to.
  std::optional<Seed> secret_seed;  ///< In a game with secrets.
  std::string secret_seed_hash;
};

/// All that is needed to play a game again, die for die.
struct Record {
  Map map;
  Ruleset rules;
  std::vector<Holding> start;
  std::vector<RecordedTurn> turns;  ///< From turn 1.
  std::optional<Result> result;
  std::optional<Seed> start_secret_seed;  ///< Turn 1 has another if it was rolled back to.
  Setups setups;
  int seats = 0;  ///< Needed only in a game without war, which has no start.
};

/// Returns SHA-256 as lower-case hex digits. The engine has no cryptography of its own.
using Sha256 = std::function<std::string(std::span<const std::uint8_t>)>;

/// Hashes three bytes for each hex, by index: its owner, its armies, and 1 if it is starved. With
/// expansions, their states and what their effects have left follow.
inline std::string hash_position(const Position& position, const Sha256& sha256) {
  ByHex<std::uint8_t> starved(position.owners.size());
  for (const Hex hex : position.starved) starved[hex] = 1;

  std::vector<std::uint8_t> bytes;
  for (Hex hex; hex.index < starved.size(); ++hex.index) {
    bytes.push_back(static_cast<std::uint8_t>(position.owners[hex].number));
    bytes.push_back(static_cast<std::uint8_t>(position.armies[hex]));
    bytes.push_back(starved[hex]);
  }
  if (position.expansions.empty()) return sha256(bytes);

  for (const auto& [name, state] : position.expansions) {
    detail::append_for_hash({name}, bytes);
    detail::append_for_hash(state, bytes);
  }
  detail::append_for_hash(to_plain(position.added_supply), bytes);
  detail::append_for_hash(to_plain(position.revealed), bytes);
  return sha256(bytes);
}

namespace detail {

/// Players or their absence can end a game that the rules would carry on.
inline std::optional<Result> ending_by_choice(const Record& record, const Position& last) {
  if (!record.result) return std::nullopt;
  const Ending reason = record.result->reason;
  if (reason == Ending::draw) return end_in_draw(record.map, record.rules, last);
  if (reason != Ending::abandoned && reason != Ending::agreed) return std::nullopt;
  return end_on_standings(record.map, record.rules, last, reason);
}

}  // namespace detail

/// Told of a turn that has been replayed: the position before it, and what came of it.
using OnReplayedTurn = std::function<void(const Position&, const RecordedTurn&, const Outcome&)>;

/// Replays a record. Returns the first difference, or nothing if the record is true.
inline std::optional<Text> find_difference(const Record& record, const Sha256& sha256,
                                           const OnReplayedTurn& on_turn = {}) {
  Outcome last{
      starting_position(record.map, record.rules, record.start, record.seats), {}, std::nullopt};
  if (!record.turns.empty())
    start_expansions(record.map, record.rules, record.start_secret_seed, last.position,
                     record.setups);
  for (const RecordedTurn& turn : record.turns) {
    const Turn when = last.position.turn;
    if (last.result) return Text("server.record.afterEnd", {{"turn", when}});
    if (sha256(turn.seed.bytes) != turn.seed_hash)
      return Text("server.record.wrongSeed", {{"turn", when}});
    if (turn.secret_seed && sha256(turn.secret_seed->bytes) != turn.secret_seed_hash) {
      return Text("server.record.wrongSecretSeed", {{"turn", when}});
    }
    try {
      Outcome next = resolve(record.map, record.rules, last.position, turn.orders, turn.seed,
                             turn.secret_seed);
      if (on_turn) on_turn(last.position, turn, next);
      last = std::move(next);
    } catch (const IllegalOrders& illegal) {
      return Text(
          "server.record.illegalOrders",
          {{"turn", when}, {"seat", illegal.problems().front().seat}, {"cause", illegal.text()}});
    }
    if (hash_position(last.position, sha256) != turn.position_hash) {
      return Text("server.record.wrongPosition", {{"turn", when}});
    }
  }
  if (!last.result || !outranks_choice(last.result->reason)) {
    if (auto chosen = detail::ending_by_choice(record, last.position)) last.result = chosen;
  }
  if (last.result != record.result) return Text("server.record.wrongResult");
  return std::nullopt;
}

}  // namespace hexmarch
