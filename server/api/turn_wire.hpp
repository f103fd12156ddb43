#pragma once

#include <map>
#include <string>

#include "game/archive.hpp"
#include "hexmarch/json/reader.hpp"

// What is seen of turns, as schema/turns.yaml describes it. Large maps make these slow, so they
// are called on a worker.
namespace hexmarch::server {

std::string write_game_map(const Map& map);
std::string write_view(const Sight& sight);
std::string write_survey(const Sight& sight);
std::string write_preview(const Sight& sight, const OrderList& orders);
std::string write_odds_table(const Ruleset& rules);
std::string write_seen_turn(const Game& game, Turn turn, const SeenTurn& seen);
std::string write_history(const std::map<Turn, std::vector<Standing>>& history);
std::string write_intel(const Grid& grid, const std::map<Turn, std::vector<Snapshot>>& intel);
std::string write_game_record(const Game& game, const Record& record);

}  // namespace hexmarch::server
