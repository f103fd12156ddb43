#include "api/turns/turn_wire.hpp"

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "game/odds_tables.hpp"
#include "hexmarch/battle_odds.hpp"
#include "hexmarch/dangers.hpp"
#include "hexmarch/json/record.hpp"
#include "hexmarch/preview.hpp"
#include "hexmarch/truce.hpp"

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
bool knows_blocks_of(const SeatView& seat_view, Seat owner) {
  return !seat_view.view->sight || seat_view.game->setup->rules.allied(seat_view.seat, owner);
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

void write_by_expansion(JsonWriter& out, const ByExpansion& values) {
  for (const auto& [name, value] : values) out.add(name, write_plain(value));
}

}  // namespace

void write_game_map(JsonWriter& out, const Map& map) {
  out.add_all(write_map(map));
  out.open_array("lanes");
  for (const Hex from : map.land()) {
    for (const Hex to : map.landings(from)) out.add({}, write_lane(map.grid(), from, to));
  }
  out.close();
}

void write_view(JsonWriter& out, const SeatView& seat_view) {
  const View& view = *seat_view.view;
  const Grid& grid = seat_view.map->grid();
  std::vector<const Block*> shown;
  std::vector<std::optional<std::size_t>> shown_as;
  for (const Block& block : view.blocks.all()) {
    const bool is_shown = knows_blocks_of(seat_view, block.owner);
    shown_as.push_back(is_shown ? std::optional(shown.size()) : std::nullopt);
    if (is_shown) shown.push_back(&block);
  }
  const auto add_where_seen = [&](std::string_view name, auto read) {
    out.open_array(name);
    for (Hex hex; hex.index < grid.size(); ++hex.index)
      view.sees(hex) ? out.add_value({}, read(hex)) : out.add_value({}, std::nullopt);
    out.close();
  };
  out.add_value("turn", view.turn);
  out.add_value("standings", view.standings);
  out.add_value("stalemate_in", view.stalemate_in);
  out.add_value("sea_opens_in", turns_until_sea_opens(seat_view.game->setup->rules, view.turn));
  out.add_value("starved", view.starved, grid);
  add_where_seen("owners", [&](Hex hex) { return view.owners[hex]; });
  add_where_seen("armies", [&](Hex hex) { return view.armies[hex]; });
  add_where_seen("block_of", [&](Hex hex) {
    const int number = view.blocks.number_of(hex);
    return number == Blocks::none ? std::nullopt : shown_as.at(static_cast<std::size_t>(number));
  });
  out.add_each("blocks", shown, [&](const Block* block) { return write_block(grid, *block); });
  out.add_value("remembered", view.remembered, grid);
  if (!view.added_supply.empty()) out.add("added_supply", write_value(view.added_supply, grid));
  if (!view.effects.all().empty()) out.add("effects", write_value(view.effects.all(), grid));
  write_by_expansion(out, view.expansions);
}

void write_survey(JsonWriter& out, const SeatView& seat_view) {
  const Situation at = seat_view.situation();
  const Grid& grid = at.map.grid();
  out.open_array("reach");
  for (const Block& block : at.view.blocks.all()) {
    if (block.owner != at.seat) continue;
    out.open_object();
    out.add("block", write_hex(grid, block.name()));
    out.add_each("frontier", frontier_of(at, block), [&](Hex hex) { return write_hex(grid, hex); });
    out.add_each("crossings", crossings_of(at, block),
                 [&](Crossing lane) { return write_lane(grid, lane.from, lane.to); });
    out.close();
  }
  out.close();

  std::vector<WeakHex> weak_hexes = find_weak_hexes(at.map, at.rules, at.view);
  std::erase_if(weak_hexes,
                [&](const WeakHex& weak) { return !knows_blocks_of(seat_view, weak.owner); });
  out.add_each("weak", weak_hexes, [&](const WeakHex& weak) {
    return Json{{"hex", write_hex(grid, weak.hex)},
                {"owner", weak.owner.number},
                {"perish", weak.perish},
                {"cuts", weak.cuts}};
  });
  out.add("threats", write_up_to(grid.size(), [&](int index) {
            return at.map.passable({index}) ? threat_to(at, {index}) : 0;
          }));
}

void write_preview(JsonWriter& out, const SeatView& seat_view, const OrderList& orders,
                   Language language, bool wants_trial) {
  Situation at = seat_view.situation();
  at.wants_trial = wants_trial;
  const Grid& grid = at.map.grid();
  const Preview outlook = preview(at, *odds_for(at.rules), orders);
  out.add("problems", write_problems(outlook.problems, in_language(language, format_text)));
  out.add_each("attacks", outlook.attacks, [&](const Attack& attack) {
    const Odds& odds = attack.odds;
    return Json{
        {"hex", write_hex(grid, attack.hex)},
        {"armies", attack.armies},
        {"toll", attack.toll},
        {"defenders", attack.defenders},
        {"odds",
         {{"attacker", odds.attacker}, {"defender", odds.defender}, {"neither", odds.neither}}},
        {"survivors", odds.attacker_survivors}};
  });
  out.add_each("warnings", outlook.warnings, [&](const Warning& warning) {
    return Json{{"risk", warning.risk == Risk::starves ? "starves" : "toll_unpaid"},
                {"hex", write_hex(grid, warning.hex)},
                {"send", warning.send},
                {"message", format_text(warning.message, language)}};
  });
  out.add_each("blocks", outlook.blocks,
               [&](const Forecast& block) { return write_forecast(grid, block); });
  if (const auto breaches = find_breaches(at, orders); !breaches.empty())
    out.add("breaches", write_value(breaches, grid));
  if (!outlook.crossings.empty()) {
    out.add_each("crossings", outlook.crossings,
                 [&](Crossing lane) { return write_lane(grid, lane.from, lane.to); });
  }
  if (has_secrets(at.rules)) out.add("hidden_effects", true);
  write_by_expansion(out, outlook.expansions);
}

void write_odds_table(JsonWriter& out, const Ruleset& rules) {
  const auto table = odds_for(rules);
  const int side = table->most() + 1;
  const auto square = [&](double Odds::* member) {
    return write_up_to(side, [&](int attackers) {
      return write_up_to(side, [&](int defenders) {
        return to_four_places(table->at(attackers, defenders).*member);
      });
    });
  };
  out.add("win", square(&Odds::attacker));
  out.add("survivors", square(&Odds::attacker_survivors));
  out.add("enough",
          write_up_to(side, [&](int defenders) { return table->enough_against(defenders); }));
}

void write_seen_turn(JsonWriter& out, const Game& game, Turn turn, const SeenTurn& seen) {
  const Grid& grid = seen.map->grid();
  const Ruleset& rules = game.setup->rules;
  const Report& report = seen.seen.report;
  const auto prospects = prospects_of_all(report.battles, rules.chances, *odds_for(rules));
  auto next_prospects = prospects.begin();
  const Overloaded add_list{
      [&](const char* name, const std::vector<Battle>& battles) {
        out.open_array(name);
        for (const Battle& battle : battles) {
          out.open_object();
          out.add_members(battle, grid);
          out.add("prospects", write_prospects(*next_prospects++));
          out.close();
        }
        out.close();
      },
      [&](const char* name, const auto& list) { out.add_value(name, list, grid); }};
  for_each_list(report, add_list);
  out.add_all(write_expansion_events(rules, report));
  if (seen.secret_seed_hash) out.add("secret_seed_hash", *seen.secret_seed_hash);
  if (seen.secret_seed) out.add("secret_seed", to_hex(seen.secret_seed->bytes));
  out.add_value("arrivals", seen.seen.arrivals, grid);
  out.add_all({{"turn", turn.number},
               {"seed", to_hex(seen.seed.bytes)},
               {"seed_hash", sha256_of_bytes(seen.seed.bytes)},
               {"resolved_at", format_time(seen.resolved_at)}});
}

void write_orders(JsonWriter& out, std::string_view name, const OrderList& orders) {
  out.add_each(name, orders, write_order);
}

void write_game_record(JsonWriter& out, const Game& game, Record record) {
  const std::vector<Holding> start = std::exchange(record.start, {});
  Json rest = write_record(record);
  rest.erase("start");
  rest.erase("turns");
  out.add_all(rest);
  out.add_value("start", start, record.map.grid());
  out.add("name", game.setup->name);
  out.add_each("players", game.players, [&](const Player& player) {
    return Json{{"seat", player.seat.number}, {"name", format_text(game.name_of(player), english)}};
  });
}

void write_turn_of_history(JsonWriter& out, Turn turn, const std::vector<Standing>& totals) {
  const auto write_total = [](const Standing& total) {
    return Json{{"seat", total.seat.number},
                {"hexes", total.hexes},
                {"supply", total.supply},
                {"armies", total.armies}};
  };
  out.add({}, {{"turn", turn.number}, {"totals", write_each(totals, write_total)}});
}

void write_turn_of_intel(JsonWriter& out, const Grid& grid, Turn turn,
                         const std::vector<Snapshot>& snapshots) {
  out.open_object();
  out.add("turn", turn.number);
  out.add_each("snapshots", snapshots, [&](const Snapshot& one) { return write_value(one, grid); });
  out.close();
}

void write_turn_of_record(JsonWriter& out, Turn number, RecordedTurn turn) {
  const auto lists = std::exchange(turn.orders.lists, {});
  Json rest = write_recorded_turn(number, turn);
  rest.erase("orders");
  out.open_object();
  out.add_all(rest);
  out.open_object("orders");
  for (const auto& [seat, list] : lists) write_orders(out, std::to_string(seat.number), list);
  out.close();
  out.close();
}

}  // namespace hexmarch::server
