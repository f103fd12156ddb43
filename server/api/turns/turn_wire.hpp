#pragma once

#include "api/http/json_writer.hpp"
#include "game/turn_reader.hpp"

// What is seen of turns, as schema/turns.yaml describes it. Large maps make these slow, so they
// are called on a worker. Each adds the members of its reply to the object that is open.
namespace hexmarch::server {

void write_game_map(JsonWriter& out, const Map& map);
void write_view(JsonWriter& out, const SeatView& seat_view);
void write_survey(JsonWriter& out, const SeatView& seat_view);
void write_preview(JsonWriter& out, const SeatView& seat_view, const OrderList& orders,
                   Language language, bool wants_trial);
void write_odds_table(JsonWriter& out, const Ruleset& rules);
void write_seen_turn(JsonWriter& out, const Game& game, Turn turn, const SeenTurn& seen);
void write_orders(JsonWriter& out, std::string_view name, const OrderList& orders);

/// All but its turns.
void write_game_record(JsonWriter& out, const Game& game, Record record);

// These each add one item to an array of turns.
void write_turn_of_history(JsonWriter& out, Turn turn, const std::vector<Standing>& totals);
void write_turn_of_intel(JsonWriter& out, const Grid& grid, Turn turn,
                         const std::vector<Snapshot>& snapshots);
void write_turn_of_record(JsonWriter& out, Turn number, RecordedTurn turn);

}  // namespace hexmarch::server
