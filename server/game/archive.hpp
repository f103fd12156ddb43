#pragma once

#include <map>
#include <memory>
#include <vector>

#include "game/board.hpp"
#include "game/games.hpp"
#include "hexmarch/record.hpp"

// Reading a game's turns, each as one seat may know it. `nobody` is an onlooker.
namespace hexmarch::server {

struct Sight {
  GameRef game;
  MapRef map;
  std::shared_ptr<const View> view;
  Seat seat;

  [[nodiscard]] Situation situation() const { return {*map, game->setup->rules, *view, seat}; }
};

struct SeenTurn {
  MapRef map;
  Seed seed;
  Instant resolved_at;
  SeenReport seen;
};

/// Each refuses a turn that the game has not reached, or not resolved.
void require_reached(const Game& game, Turn turn);
void require_resolved(const Game& game, Turn turn);

Task<MapRef> map_of(Games& games, GameRef game);
Task<Sight> sight_of_turn(Games& games, GameRef game, Turn turn, Seat seat);
Task<SeenTurn> report_of_turn(Games& games, GameRef game, Turn turn, Seat seat);

/// Under fog, places are 0 and rivals are left out.
Task<std::map<Turn, std::vector<Standing>>> history_of(Games& games, GameRef game, Seat seat);
Task<std::map<Turn, std::vector<Snapshot>>> intel_of(Games& games, GameRef game, Seat seat);

/// Refuses while fog lasts.
Task<Record> record_of(Games& games, GameRef game);

/// For this folder alone. The map is loaded too, unless it is given.
Task<BoardRef> load_board(Games& games, GameRef game, Turn turn, std::vector<Seat> viewers,
                          MapRef map);

}  // namespace hexmarch::server
