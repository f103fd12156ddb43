#pragma once

#include <array>
#include <span>
#include <string_view>

#include "hexmarch/blocks.hpp"
#include "hexmarch/ending.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/report.hpp"

namespace hexmarch {

inline constexpr std::array<std::string_view, 7> ending_names{
    "last_standing", "conquest", "turn_limit", "stalemate", "draw", "abandoned", "agreed"};

inline Json write_block(const Grid& grid, const Block& block) {
  return {{"hex", write_hex(grid, block.name())},
          {"owner", block.owner.number},
          {"size", block.size()},
          {"supply", block.supply},
          {"armies", block.armies},
          {"reinforcements", block.reinforcements()}};
}

inline Json write_battle(const Grid& grid, const Battle& battle) {
  const auto write_side = [](const SideInRound& side) {
    return Json{{"seat", side.seat.number},
                {"armies", side.armies},
                {"chance", side.chance},
                {"lost", side.lost}};
  };
  return {{"hexes", write_hexes(grid, battle.hexes)},
          {"rounds", write_each(battle.rounds, [&](const Round& round) {
             return write_each(round, write_side);
           })}};
}

inline Json write_counts(const Grid& grid, std::span<const Count> counts) {
  return write_each(counts, [&](const Count& count) {
    return Json{
        {"hex", write_hex(grid, count.hex)}, {"seat", count.seat.number}, {"armies", count.armies}};
  });
}

inline Json write_sightings(const Grid& grid, std::span<const Sighting> sightings) {
  return write_each(sightings, [&](const Sighting& seen) {
    return Json{{"hex", write_hex(grid, seen.hex)},
                {"owner", seen.owner.number},
                {"armies", seen.armies},
                {"starved", seen.starved},
                {"turn", seen.turn.number}};
  });
}

inline Json write_snapshot(const Grid& grid, const Snapshot& snapshot) {
  return {{"seat", snapshot.seat.number},
          {"from", write_hex(grid, snapshot.from)},
          {"to", write_hex(grid, snapshot.to)},
          {"hexes", write_sightings(grid, snapshot.hexes)}};
}

inline Json write_report(const Grid& grid, const Report& report) {
  const auto write_move = [&](const Column& move) {
    return Json{{"seat", move.seat.number},
                {"from", write_hex(grid, move.from)},
                {"to", write_hex(grid, move.to)},
                {"armies", move.armies},
                {"by_sea", move.by_sea}};
  };
  const auto write_capture = [&](const Capture& capture) {
    return Json{{"hex", write_hex(grid, capture.hex)},
                {"seat", capture.seat.number},
                {"previous_owner", capture.previous_owner.number}};
  };
  const auto write_calamity = [&](const Calamity& calamity) {
    return Json{{"hex", write_hex(grid, calamity.hex)},
                {"seat", calamity.seat.number},
                {"lost", calamity.lost},
                {"supply", calamity.supply}};
  };
  return {{"deployments", write_counts(grid, report.deployments)},
          {"moves", write_each(report.moves, write_move)},
          {"tolls", write_counts(grid, report.tolls)},
          {"disbanded", write_counts(grid, report.disbanded)},
          {"battles",
           write_each(report.battles, [&](const Battle& one) { return write_battle(grid, one); })},
          {"captures", write_each(report.captures, write_capture)},
          {"calamities", write_each(report.calamities, write_calamity)},
          {"snapshots", write_each(report.snapshots,
                                   [&](const Snapshot& one) { return write_snapshot(grid, one); })},
          {"resigned", write_seats(report.resigned)},
          {"out", write_seats(report.out)}};
}

inline Json write_standings(std::span<const Standing> standings) {
  return write_each(standings, [](const Standing& standing) {
    return Json{{"place", standing.place},
                {"seat", standing.seat.number},
                {"hexes", standing.hexes},
                {"supply", standing.supply},
                {"armies", standing.armies},
                {"out_on", standing.out_on ? Json(standing.out_on->number) : Json()}};
  });
}

inline Json write_result(const Result& result) {
  return {{"reason", ending_names.at(static_cast<std::size_t>(result.reason))},
          {"winners", write_seats(result.winners)},
          {"standings", write_standings(result.standings)}};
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
