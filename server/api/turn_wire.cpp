#include "api/turn_wire.hpp"

#include "api/call.hpp"
#include "base/crypto.hpp"
#include "hexmarch/battle_odds.hpp"
#include "hexmarch/dangers.hpp"
#include "hexmarch/json/record.hpp"
#include "hexmarch/preview.hpp"

namespace hexmarch::server {
namespace {

double to_four_places(double number) { return std::round(number * 10'000) / 10'000; }

/// An array of what `write` makes of each number from 0 to `count - 1`.
template <class Write>
Json write_up_to(int count, Write write) {
  Json::array_t array;
  array.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) array.emplace_back(write(index));
  return array;
}

Json write_lane(const Grid& grid, Hex from, Hex to) {
  return {{"from", write_hex(grid, from)}, {"to", write_hex(grid, to)}};
}

/// Under fog only part of a rival's block is in sight, so what is worked out from it would mislead.
bool knows_blocks_of(const Sight& sight, Seat owner) {
  return !sight.view->sight || sight.game->setup->rules.allied(sight.seat, owner);
}

Json write_forecast(const Grid& grid, const Forecast& block) {
  Json worst_case;
  if (const auto& worst = block.worst_case) {
    worst_case = {{"hex", write_hex(grid, worst->hex)},
                  {"hexes_lost", worst->hexes_lost},
                  {"perish", worst->perish}};
  }
  return {{"hex", write_hex(grid, block.hex)},
          {"size", block.size},
          {"supply", block.supply},
          {"armies", block.armies},
          {"starves", block.starves()},
          {"safe", block.safe()},
          {"worst_case", std::move(worst_case)}};
}

Json write_prospects(const std::optional<std::vector<Prospect>>& prospects) {
  if (!prospects) return {};
  return write_each(*prospects, [](const Prospect& side) {
    return Json{{"seat", side.seat.number},
                {"win", to_four_places(side.win)},
                {"survivors", to_four_places(side.survivors)}};
  });
}

}  // namespace

std::string write_game_map(const Map& map) {
  Json json = write_map(map);
  Json& lanes = json["lanes"] = Json::array();
  for (const Hex from : map.land()) {
    for (const Hex to : map.landings(from)) lanes.push_back(write_lane(map.grid(), from, to));
  }
  return to_text(json);
}

std::string write_view(const Sight& sight) {
  const View& view = *sight.view;
  const Grid& grid = sight.map->grid();
  Json blocks = Json::array();
  std::vector<Json> shown_as;
  for (const Block& block : view.blocks.all()) {
    const bool shown = knows_blocks_of(sight, block.owner);
    shown_as.push_back(shown ? Json(blocks.size()) : Json());
    if (shown) blocks.push_back(write_block(grid, block));
  }
  const auto where_seen = [&](auto read) {
    return write_up_to(grid.size(),
                       [&](int at) { return view.sees({at}) ? Json(read({at})) : Json(); });
  };
  Json json{{"turn", view.turn.number},
            {"starved", write_hexes(grid, view.starved)},
            {"standings", write_standings(view.standings)}};
  json["owners"] = where_seen([&](Hex hex) { return view.owners[hex].number; });
  json["armies"] = where_seen([&](Hex hex) { return view.armies[hex]; });
  json["block_of"] = where_seen([&](Hex hex) {
    const int number = view.blocks.number_of(hex);
    return number == Blocks::none ? Json() : shown_as.at(static_cast<std::size_t>(number));
  });
  json["blocks"] = std::move(blocks);
  json["remembered"] = write_sightings(grid, view.remembered);
  return to_text(json);
}

std::string write_survey(const Sight& sight) {
  const Situation at = sight.situation();
  const Grid& grid = at.map.grid();
  Json json{{"reach", Json::array()}, {"weak", Json::array()}};
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner != at.seat) continue;
    const auto write_crossing = [&](Crossing lane) { return write_lane(grid, lane.from, lane.to); };
    json["reach"].push_back({{"block", write_hex(grid, block.name())},
                             {"frontier", write_hexes(grid, frontier_of(at, block))},
                             {"crossings", write_each(crossings_of(at, block), write_crossing)}});
  }
  for (const WeakHex& weak : find_weak_hexes(at.map, at.rules, at.view)) {
    if (!knows_blocks_of(sight, weak.owner)) continue;
    json["weak"].push_back({{"hex", write_hex(grid, weak.hex)},
                            {"owner", weak.owner.number},
                            {"perish", weak.perish},
                            {"cuts", weak.cuts}});
  }
  json["threats"] = write_up_to(grid.size(), [&](int index) {
    return at.map.passable({index}) ? threat_to(at, {index}) : 0;
  });
  return to_text(json);
}

std::string write_preview(const Sight& sight, const OrderList& orders) {
  const Situation at = sight.situation();
  const Grid& grid = at.map.grid();
  const auto write_attack = [&](const Attack& attack) {
    const Odds& odds = attack.odds;
    return Json{
        {"hex", write_hex(grid, attack.hex)},
        {"armies", attack.armies},
        {"toll", attack.toll},
        {"defenders", attack.defenders},
        {"odds",
         {{"attacker", odds.attacker}, {"defender", odds.defender}, {"neither", odds.neither}}},
        {"survivors", odds.attacker_survivors}};
  };
  const auto write_warning = [&](const Warning& warning) {
    return Json{{"risk", warning.risk == Risk::starves ? "starves" : "toll_unpaid"},
                {"hex", write_hex(grid, warning.hex)},
                {"send", warning.send},
                {"message", warning.message}};
  };
  const Preview outlook = preview(at, *odds_for(at.rules), orders);
  return to_text({{"problems", write_problems(outlook.problems)},
                  {"attacks", write_each(outlook.attacks, write_attack)},
                  {"warnings", write_each(outlook.warnings, write_warning)},
                  {"blocks", write_each(outlook.blocks, [&](const Forecast& block) {
                     return write_forecast(grid, block);
                   })}});
}

std::string write_odds_table(const Ruleset& rules) {
  const auto table = odds_for(rules);
  const int side = table->most() + 1;
  const auto square = [&](double Odds::* member) {
    return write_up_to(side, [&](int attackers) {
      return write_up_to(side, [&](int defenders) {
        return to_four_places(table->at(attackers, defenders).*member);
      });
    });
  };
  return to_text({{"win", square(&Odds::attacker)},
                  {"survivors", square(&Odds::attacker_survivors)},
                  {"enough", write_up_to(side, [&](int defenders) {
                     return table->enough_against(defenders);
                   })}});
}

std::string write_seen_turn(const Game& game, Turn turn, const SeenTurn& seen) {
  const Grid& grid = seen.map->grid();
  const Ruleset& rules = game.setup->rules;
  const auto table = odds_for(rules);
  Json json = write_report(grid, seen.seen.report);
  for (std::size_t index = 0; const Battle& battle : seen.seen.report.battles) {
    json["battles"][index++]["prospects"] =
        write_prospects(prospects_of(battle, rules.chances, *table));
  }
  json["arrivals"] = write_counts(grid, seen.seen.arrivals);
  json["turn"] = turn.number;
  json["seed"] = to_hex(seen.seed.bytes);
  json["seed_hash"] = sha256_of_bytes(seen.seed.bytes);
  json["resolved_at"] = format_time(seen.resolved_at);
  return to_text(json);
}

std::string write_history(const std::map<Turn, std::vector<Standing>>& history) {
  const auto write_total = [](const Standing& total) {
    return Json{{"seat", total.seat.number},
                {"hexes", total.hexes},
                {"supply", total.supply},
                {"armies", total.armies}};
  };
  return to_text({{"turns", write_each(history, [&](const auto& turn) {
                     return Json{{"turn", turn.first.number},
                                 {"totals", write_each(turn.second, write_total)}};
                   })}});
}

std::string write_intel(const Grid& grid, const std::map<Turn, std::vector<Snapshot>>& intel) {
  const auto write_one = [&](const Snapshot& snapshot) { return write_snapshot(grid, snapshot); };
  return to_text({{"turns", write_each(intel, [&](const auto& turn) {
                     return Json{{"turn", turn.first.number},
                                 {"snapshots", write_each(turn.second, write_one)}};
                   })}});
}

std::string write_game_record(const Game& game, const Record& record) {
  Json json = write_record(record);
  json["name"] = game.setup->name;
  json["players"] = write_each(game.players, [&](const Player& player) {
    return Json{{"seat", player.seat.number}, {"name", game.name_of(player)}};
  });
  return to_text(json);
}

}  // namespace hexmarch::server
